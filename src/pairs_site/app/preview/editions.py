"""Reads the site again whenever one of its files is saved. That takes a fraction of a restart's time."""

import logging
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from secrets import token_hex

from anyio import Event, to_thread
from watchfiles import Change, awatch

from ...brand.site_file import SITE_FILE
from ...pages.site import Site
from ...pages.site_data import SiteData
from ...settings import Settings
from ...sources.overlay import BUNDLED, KINDS, Problem, Sources
from ...themes.file_names import PICTURE_SUFFIX
from ...web.service import Service
from ..factory import shared_by_routes
from ..features import FEATURES

_QUIET_MS = 30  # An editor saves in several steps, so the watcher waits for this much silence.
_IDLE_MS = 250  # After this long without a change the watcher reports all the same.


@dataclass(kw_only=True)
class Edition:
    """The site as its files were at one moment. It has no service if a mistake stops the whole site."""

    service: Service | None = None
    data: SiteData | None = None
    failure: Problem | None = None  # It says why the files could not be read at all.
    id: str = field(default_factory=lambda: token_hex(8))

    @property
    def mistakes(self) -> list[Problem]:
        """The list grows as pages are opened, since a dead link shows only when its page is rendered."""
        found = [self.failure] if self.failure else []
        if self.data:
            found += [*self.data.problems, *self.data.sources.left_out]
        return list(dict.fromkeys(found))


class Editions:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._shared = shared_by_routes(settings)  # Rooms outlast an edit.
        self._roots = [root.resolve() for root in Sources(settings.site_dir).roots]
        self._latest: Edition | None = None
        self._next_is_read = Event()

    async def latest(self, other_than: str = "") -> Edition:
        """Waits until there is an edition, and its id is not the given one."""
        while self._latest is None or self._latest.id == other_than:
            await self._next_is_read.wait()
        return self._latest

    async def follow_files(self) -> None:
        """Reads the first edition only once the watcher runs, so that no edit falls between the two."""
        async for changes in awatch(
            *self._roots,
            watch_filter=self._is_of_the_site,
            step=_QUIET_MS,
            rust_timeout=_IDLE_MS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        ):
            if self._latest and not changes:
                continue
            self._latest = await to_thread.run_sync(self._read, {Path(path) for _, path in changes})
            self._next_is_read.set()
            self._next_is_read = Event()
            for mistake in self._latest.mistakes:
                logging.getLogger(__name__).warning("%s", mistake)

    def _is_of_the_site(self, change: Change, changed: str) -> bool:
        """Her folder may also hold an export, a log and an editor's backups, which must refresh nothing."""
        path = Path(changed)
        for root in self._roots:
            if path == root or not path.is_relative_to(root):
                continue
            parts = path.relative_to(root).parts
            if path.name.endswith("~") or any(part.startswith((".", "~$")) for part in parts):
                return False
            may_be_the_logo = len(parts) <= 2 and PICTURE_SUFFIX.search(path.name)
            if parts[0] in (*KINDS, SITE_FILE) or may_be_the_logo or root == (BUNDLED / "locales").resolve():
                return True
        return False

    def _read(self, saved: Collection[Path]) -> Edition:
        site_dir = self._settings.site_dir
        try:
            data = SiteData(FEATURES, site_dir, cache_dir=self._settings.cache_dir)
        except Exception as error:  # A file may vanish while it is read, and the next edit must still show.
            return Edition(failure=Problem(site_dir or BUNDLED, f"cannot be read: {error!r}"))
        if data.problems:
            return Edition(data=data)
        service = Service(self._settings, data, self._shared)
        _find_mistakes_in(saved, service.likeliest_site())
        return Edition(service=service, data=data)


def _find_mistakes_in(saved: Collection[Path], site: Site) -> None:
    """Renders the text of each saved page, so that its mistakes show whichever page the browser has open."""
    names = {path.name for path in saved}
    for page in site.data.routes.values():
        if page.file.name in names and page.lang == page.text_lang and not page.theme:
            try:
                site.renderers[page.lang].prose(page, 0)
            except Exception as error:  # An owner's partial can raise anything.
                site.data.problems.append(site.data.blame(error, page.file))
