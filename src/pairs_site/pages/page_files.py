"""Publishes the pictures and other files that lie beside an owner's pages, if a page links to them."""

import posixpath
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from ..sources.language_codes import DEFAULT
from ..sources.overlay import BadFile, Sources, read_bytes
from ..sources.pictures import read_picture
from ..sources.resource import Resource
from ..sources.stamps import file_stamp
from .assets import Assets, media_type
from .content import Page
from .prose import links_in

_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".svg", ".heic", ".heif")
_COPY_PIXELS = 1024  # A picture in a page is shown much larger than one on a card.


def path_of(address: str) -> str:
    """Returns a link's address without its query and its anchor, as a file's name is written."""
    return unquote(address.partition("#")[0].partition("?")[0])


def names_meant(page: Page, address: str) -> list[str]:
    """Returns the files that a relative address may mean, named from the top of the owner's folder.

    A translation may use a picture that lies beside the Indonesian page.
    """
    folders = (page.file.parent.name, DEFAULT)
    return [posixpath.normpath(posixpath.join("content", folder, path_of(address))) for folder in folders]


class PageFiles:
    """A file that no page links to is not published, since it may be a draft or a private photo."""

    def __init__(self, sources: Sources, pages: Iterable[Page], assets: Assets) -> None:
        self.by_name = {
            f"content/{name}": path
            for name, path in sources.files("content", "**/*").items()
            if path.suffix not in (".md", ".toml")
        }
        self.linked: set[Path] = set()
        self.unusable: dict[str, str] = {}  # Each name has the reason.
        if not self.by_name:
            return
        for page in {page.file: page for page in pages if not page.bundled}.values():
            for link in links_in(page.body):
                name = self.find(page, link.address)
                if name and self.by_name[name] not in self.linked:
                    self._publish(name, sources, assets)

    def find(self, page: Page, address: str) -> str | None:
        return next((name for name in names_meant(page, address) if name in self.by_name), None)

    def _publish(self, name: str, sources: Sources, assets: Assets) -> None:
        path = self.by_name[name]
        self.linked.add(path)
        try:
            if path.suffix.lower() in _PICTURE_SUFFIXES:
                read = partial(read_picture, path, copy_pixels=_COPY_PIXELS)
                resource = sources.cache.reuse(("picture", file_stamp(path)), read)
                suffix = resource.suffix
            else:
                resource, suffix = Resource(read_bytes(path), media_type(path)), path.suffix or ".txt"
        except BadFile as error:
            self.unusable[name] = str(error)
            return
        assets.add(resource, names=[name], stem=f"pages/{path.stem}", suffix=suffix)
