"""The site in one language: renders its pages and its boards."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any
from urllib.parse import unquote, urlsplit

from jinja2 import TemplateNotFound
from markupsafe import Markup

from ..engine.link import read_link
from ..engine.play import Play, preview
from ..games import GAMES
from .content import Page, Tool
from .language import DEFAULT
from .library import Library
from .metadata import structured_data
from .prose import Prose, render_prose
from .sources import Problem
from .templating import environment
from .urls import Urls

HOME = "pairs"


class Edition:
    def __init__(self, library: Library, urls: Urls, lang: str, editions: Mapping[str, "Edition"]) -> None:
        self.language = library.languages[lang]
        self.pages = library.pages[lang]
        self._library, self._urls, self._editions = library, urls, editions
        self.prose = cache(self._prose)
        self.macro = cache(self._macro)
        names = {
            "urls": urls,
            "static": urls.static,
            "url": self.url,
            "home": lambda lang: editions[lang].url(HOME),
            "pages": self.pages,
            "languages": library.languages,
            "figures": library.figures,
            "assets": library.assets.hashed,
            "navigation": sorted(
                (page for page in self.pages.values() if page.nav), key=lambda page: page.nav
            ),
        }
        self.env = environment(library.templates, self.language, names)

    def url(self, key: str, query: str = "") -> str:
        return self._urls.page(self.pages[key], query)

    def page(self, page: Page, query: str = "", play: Play | None = None, **context: Any) -> str:
        """A whole page. `query` is what the language switcher keeps; a game also reads it as settings."""
        if page.game:
            play = play or preview(read_link(GAMES[page.game], query))
            query = play.game.query()
        sections = [(self.pages[key], self.prose(self.pages[key], 1)) for key in page.include]
        prose = self.prose(page, 0)
        updated = self._library.updated(page)
        return self.env.get_template(f"pages/{page.layout}.html").render(
            page=page,
            query=query,
            play=play,
            prose=prose.html,
            sections=sections,
            updated=updated,
            versions=self._library.versions(page),
            tools=self.tools(page),
            structured_data=structured_data(page, self._urls, updated, prose.questions),
            **context,
        )

    def update(self, play: Play) -> str:
        """What changed on the board, for the script."""
        own = f"games/{play.game.name}.html"
        marks = self.macro("shared/game.html", "marks")(play, self.macro(own, "say")(play))
        return "".join((self.macro(own, "update")(play), marks))

    def error(self, cause: str, retry: str | None = None, *, fragment: bool = False) -> str:
        """`retry` is the address of a new game, where the visitor was playing one."""
        if fragment:
            return self.macro("shared/trouble.html", "trouble")(cause, retry)
        homes = self._library.versions(self.pages[HOME])
        template = self.env.get_template("pages/error.html")
        return template.render(page=None, query="", versions=homes, cause=cause, retry=retry)

    def tools(self, current: Page | None = None) -> list[Tool]:
        games = sorted(
            (page for page in self.pages.values() if page.game), key=lambda page: (page.order, page.key)
        )
        links = self._library.links
        return [
            Tool(
                page.label or page.title,
                page.description,
                self._urls.page(page),
                page.picture,
                page.text_lang,
            )
            for page in games
            if page is not current
        ] + links.get(self.language.code, links.get(DEFAULT, []))

    def _macro(self, template: str, name: str) -> Callable[..., Markup]:
        macro: Callable[..., Markup] = getattr(self.env.get_template(template).module, name)
        return macro

    def _prose(self, page: Page, demote: int) -> Prose:
        return render_prose(
            page.body,
            demote=demote,
            figure=partial(self._figure, page),
            partial=partial(self._partial, page),
            address=partial(self._address, page),
        )

    def _report(self, page: Page, cause: str) -> str:
        self._library.problems.append(Problem(page.file, cause))
        return ""

    def _figure(self, page: Page, name: str) -> str:
        value = self._library.figures.get(name)
        if not isinstance(value, int | float):
            return self._report(page, f"wrong placeholder: no figure {name!r}")
        return self._library.languages[page.text_lang].number(value)

    def _partial(self, page: Page, name: str) -> str:
        try:
            template = self._editions[page.text_lang].env.get_template(f"partials/{name}.html")
        except TemplateNotFound:
            return self._report(page, f"wrong placeholder: no template partials/{name}.html")
        return template.render(tools=self.tools(), url=self.url)

    def _address(self, page: Page, written: str) -> str:
        if written.startswith("page:"):
            link = urlsplit(written)
            if unquote(link.path) not in self.pages:
                return self._report(page, f"dead link {written}")
            return self.url(unquote(link.path), link.query) + (link.fragment and f"#{link.fragment}")
        if written.startswith("/static/"):
            name = unquote(written.removeprefix("/static/"))
            known = name in self._library.assets.hashed
            return self._urls.static(name) if known else self._report(page, f"dead link {written}")
        if written.startswith("/") and not written.startswith("//"):
            has_query = "?" in written
            return ((has_query and self._urls.play_url) or self._urls.prefix) + written
        return written
