"""Everything that the site is made of, read once. It does not depend on the site's address."""

import logging
from datetime import date
from functools import cached_property
from pathlib import Path
from traceback import extract_tb
from typing import Any

from jinja2 import TemplateError

from ..games import load_games
from ..games.pairs.rules import Pairs
from ..rooms import limits
from ..settings import ConfigError
from .assets import Assets
from .content import Page, load_links, load_pages
from .language import load_languages
from .owner.brand import load_brand
from .owner.folders import load_folders
from .sources import Problem, Sources
from .theme_files import load_themes
from .theme_pages import GALLERY, theme_pages

_RESERVED_SLUGS = {"static", "healthz"}


class SiteData:
    """A file that cannot be used is left out and named in `problems`."""

    def __init__(self, site_dir: Path | None = None) -> None:
        self.sources = Sources(site_dir)
        self.problems = self.sources.problems
        self.languages = load_languages(self.sources)
        self.pages = load_pages(self.sources, list(self.languages))
        self.brand = load_brand(self.sources, self.languages)
        self.brand.rename(self.languages, self.pages)
        self.assets = Assets(self.sources, paint=self.brand.paint)
        self.brand.add_logo(self.assets, self.sources)
        self.folders = load_folders(self.sources, self.assets)
        self.links = load_links(self.sources, self.languages, self.assets.hashed)
        self.themes = load_themes(self.sources, self.languages, self.assets.hashed, self.folders.values())
        self.games = load_games(self.themes)
        for lang, own in self.pages.items():
            if GALLERY in own:
                own |= {
                    page.key: page for page in theme_pages(own[GALLERY], self.themes, self.languages[lang])
                }
        self.templates = self.sources.files("templates", "**/*")
        self.routes: dict[str, Page] = {}
        for own in self.pages.values():
            for page in own.values():
                if cause := self._fault(page):
                    self.problems.append(Problem(page.file, cause))
                else:
                    self.routes[page.route] = page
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
    def figures(self) -> dict[str, Any]:
        """By the name that content uses, such as `pairs.mean_4x4`."""
        topics = {game.name: game.figures() for game in self.games.values()} | {"rooms": limits.figures()}
        return {f"{topic}.{name}": value for topic, own in topics.items() for name, value in own.items()}

    def versions(self, page: Page) -> dict[str, Page]:
        """The page in each language that has it."""
        return {lang: own[page.key] for lang, own in self.pages.items() if page.key in own}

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

    def _fault(self, page: Page) -> str | None:
        if other := self.routes.get(page.route):
            return f"duplicate slug {page.slug!r}: also in {other.file}"
        if page.slug in _RESERVED_SLUGS or page.slug in self.languages:
            return f"the slug {page.slug!r} is reserved"
        if page.game and page.game not in self.games:
            return f"bad front matter: no game {page.game!r}; the games are {', '.join(self.games)}"
        if page.template and f"pages/{page.template}.html" not in self.templates:
            return f"bad front matter: no template pages/{page.template}.html"
        if page.picture and page.picture not in self.assets.hashed:
            return f"bad front matter: no static file {page.picture!r}"
        for key in page.include:
            if not isinstance(key, str) or key not in self.pages[page.lang]:
                return f"bad front matter: no page {key!r} to include"
        return None
