"""Everything that the site is made of, read once. It does not depend on the site's address."""

import logging
from collections.abc import Collection
from dataclasses import replace
from datetime import date
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from traceback import extract_tb
from typing import Any

from jinja2 import TemplateError

from ..brand.offer import Offer
from ..brand.site_file import SITE_FILE, load_brand
from ..games import load_games
from ..games.pairs.rules import Pairs
from ..settings import ConfigError
from ..sources.cache import Cache
from ..sources.fields import line_of
from ..sources.overlay import BadFile, Problem, Sources
from ..sources.resource import digest_of
from ..themes import drawings
from ..themes.files import added_by_owner, load_themes
from ..themes.folders import load_folders
from . import views
from .assets import Assets
from .content import Page, load_links, load_pages
from .features import Features, modules_in
from .language import load_languages
from .page_files import PageFiles
from .reuse import stamp_of_files, stamp_of_pages
from .template_files import TemplateLoader
from .theme_pages import GALLERY, theme_page_key, theme_pages

_RESERVED_SLUGS = {"static", "healthz"}


class SiteData:
    """A file that cannot be used is left out and named in `problems`."""

    def __init__(
        self,
        features: Features[Any],
        site_dir: Path | None = None,
        *,
        without: Collection[str] = (),
        cache_dir: Path | None = None,
    ) -> None:
        self.features = features
        self.views = modules_in(views) | {"drawings": drawings, **features.views}
        self.cache = Cache(cache_dir, site_dir)
        self.sources = Sources(site_dir, cache=self.cache)
        self._stamp_of_files = stamp_of_files(self.sources) if self.cache.folder else ""
        self.problems = self.sources.problems
        with self.cache.section("catalogs"):
            self.languages = load_languages(self.sources)
        self.pages = load_pages(self.sources, list(self.languages))
        self.brand = load_brand(self.sources, self.languages)
        self._rename()
        self.assets = Assets(self.sources, paint=self.brand.paint)
        with self.cache.section("pictures"):
            self.folders = load_folders(self.sources)
        self._add_logo()
        pictures_of_folders = self._add_pictures_of_folders()
        self.links = load_links(self.sources, self.languages, self.assets.hashed)
        with self.cache.section("themes"):
            self.every_theme = load_themes(
                self.sources, self.languages, self.assets.hashed, self.folders.values()
            )
        offer = self._offer()
        self.leading_themes = offer.themes or added_by_owner(self.every_theme)  # They head the gallery.
        offered = offer.themes or (*self.leading_themes, *self.every_theme)
        self.themes = {name: self.every_theme[name] for name in offered}
        self._withhold_unshown(pictures_of_folders)
        self.usual_theme = offer.theme
        withheld = [theme_page_key(name) for name in self.every_theme if name not in self.themes]
        self.left_out = frozenset((*offer.without, *without, *withheld))
        self.has_device = offer.on_device
        if not self.has_device:
            self.assets.remove_by_name(features.device_scripts)
        self.games = load_games(self.themes, self.usual_theme)
        self.pages = {
            lang: {key: self._without_includes(page) for key, page in own.items() if key not in self.left_out}
            for lang, own in self.pages.items()
            if lang in (offer.languages or self.pages)
        }
        with self.cache.section("page-files"):
            published = (page for own in self.pages.values() for page in own.values())
            self.page_files = PageFiles(self.sources, published, self.assets)
        for lang, own in self.pages.items():
            if GALLERY in own:
                own |= {
                    page.key: page for page in theme_pages(own[GALLERY], self.themes, self.languages[lang])
                }
        self.templates = self.sources.files("templates", "**/*")
        self.template_loader = TemplateLoader(self.templates, self.problems)
        self.routes: dict[str, Page] = {}
        for own in self.pages.values():
            for page in own.values():
                try:
                    self._check_fields(page)
                    self.routes[page.route] = page
                except BadFile as error:
                    self.problems.append(
                        Problem(page.file, f"{line_of(error.field, page.front_matter)}{error}")
                    )
        for lang, own in self.pages.items():
            self.pages[lang] = {key: page for key, page in own.items() if self.routes.get(page.route) is page}

    def require_sound(self) -> None:
        if self.problems:
            raise ConfigError("\n".join(map(str, dict.fromkeys(self.problems))))

    def warn_of_left_out(self) -> None:
        for problem in self.sources.left_out:
            logging.getLogger(__name__).warning("%s", problem)

    @property
    def pairs(self) -> type[Pairs]:
        """The game that rooms play."""
        game = self.games["pairs"]
        assert issubclass(game, Pairs)
        return game

    @cached_property
    def release(self) -> str:
        """Changes with anything that an open page and the answers to its posts must agree on."""
        themes = (theme.digest.hex() for theme in self.themes.values())
        parts = [version("pairs-site"), self.template_loader.digest, *self.assets.hashed.values(), *themes]
        return digest_of(" ".join(parts).encode())

    @cached_property
    def stamp(self) -> str:
        """Changes with anything in the site but the texts of its pages."""
        pages = (page for own in self.pages.values() for page in own.values())
        templates = self.template_loader.contents.values()
        return self.release + self._stamp_of_files + stamp_of_pages(pages, templates)

    @cached_property
    def figures(self) -> dict[str, Any]:
        """By the name that content uses, such as `pairs.mean_4x4`."""
        figures = dict[str, Any](self.features.figures)
        for game in self.games.values():
            own = self.cache.reuse(("figures", game.name), game.figures)  # Exact odds are slow to work out.
            figures |= {f"{game.name}.{name}": value for name, value in own.items()}
        return figures

    def template_of(self, page: Page) -> str:
        games_own = f"games/{page.game}/page.html"
        if page.layout == "game" and games_own in self.templates:
            return games_own
        return self.features.templates.get(page.layout, f"pages/{page.layout}.html")

    def versions(self, page: Page) -> dict[str, Page]:
        """The page in each language that has it."""
        return {lang: own[page.key] for lang, own in self.pages.items() if page.key in own}

    def translations(self, page: Page) -> dict[str, Page]:
        """The versions that search engines are told of: none that only shows the default language's text."""
        return {lang: version for lang, version in self.versions(page).items() if version.text_lang == lang}

    def updated(self, page: Page) -> date | None:
        """The newest date among the page and those that it includes."""
        parts = [page, *(self.pages[page.lang][key] for key in page.include)]
        return max((part.updated for part in parts if part.updated), default=None)

    def blame(self, error: Exception, otherwise: Path) -> Problem:
        """The template in which rendering failed."""
        cause = error.message if isinstance(error, TemplateError) else repr(error)
        templates = {str(path) for path in self.templates.values()}
        for frame in reversed(extract_tb(error.__traceback__)):
            if frame.filename in templates:
                return Problem(Path(frame.filename), f"line {frame.lineno}: {cause}")
        return Problem(otherwise, f"its template fails: {cause}")

    def _offer(self) -> Offer:
        keys = sorted({key for own in self.pages.values() for key in own} - {"pairs"})
        try:
            self.brand.offer.check(themes=self.every_theme, languages=self.languages, pages=keys)
        except BadFile as error:
            self.problems.append(Problem(Path(self.sources.site_dir or "", SITE_FILE), str(error)))
            return Offer()
        return self.brand.offer

    def _without_includes(self, page: Page) -> Page:
        return replace(page, include=[key for key in page.include if str(key) not in self.left_out])

    def _rename(self) -> None:
        """The site's name heads the front page and joins its title. A catalog's spares an owner's page."""
        for code, language in self.languages.items():
            if name := self.brand.name_in(code):
                language.rename(name)
            front = self.pages[code].get("pairs")
            if front and language.own_site_name and (name or front.bundled):
                label = front.label or front.title
                self.pages[code]["pairs"] = replace(
                    front,
                    title=language.own_site_name,
                    search_title=f"{front.title} · {language.own_site_name}",
                    label=label,
                )

    def _add_logo(self) -> None:
        for name, resource in self.brand.logo_files(self.sources).items():
            if name == "pictures/logo.svg" or self.assets.is_bundled(name):
                self.assets.add(resource, names=[name], stem=name.rpartition(".")[0])

    def _add_pictures_of_folders(self) -> set[str]:
        """Returns their addresses. Those leave out the names, which not every file host could serve."""
        return {
            self.assets.add(resource, names=names, stem=folder.static_folder)
            for folder in self.folders.values()
            for resource, names in folder.pictures.items()
        }

    def _withhold_unshown(self, addresses: set[str]) -> None:
        """A photo that no offered theme shows may be private, so it is neither served nor exported."""
        if not addresses:
            return
        shown = {picture for theme in self.themes.values() for picture in theme.pictures}
        shown |= {link.picture for links in self.links.values() for link in links if link.picture}
        self.assets.remove(addresses - {self.assets.hashed[name] for name in shown})

    def _check_fields(self, page: Page) -> None:
        if other := self.routes.get(page.route):
            raise BadFile(f"duplicate slug {page.slug!r}: also in {other.file}", "slug")
        if page.slug in _RESERVED_SLUGS or page.slug in self.languages:
            raise BadFile(f"the slug {page.slug!r} is reserved", "slug")
        if page.game and page.game not in self.games:
            raise BadFile(
                f"bad front matter: no game {page.game!r}; the games are {', '.join(self.games)}", "game"
            )
        if page.template and self.template_of(page) not in self.templates:
            raise BadFile(f"bad front matter: no template pages/{page.template}.html", "template")
        if page.picture and page.picture not in self.assets.hashed:
            raise BadFile(f"bad front matter: no static file {page.picture!r}", "picture")
        for key in page.include:
            if not isinstance(key, str) or key not in self.pages[page.lang]:
                raise BadFile(f"bad front matter: no page {key!r} to include", "include")
