"""The site in one language: renders its pages."""

import re
from collections.abc import Callable, Mapping
from functools import cache, cached_property, partial
from types import SimpleNamespace
from typing import Any, TypeVar

from jinja2 import TemplateNotFound
from markupsafe import Markup

from ..sources.language_codes import DEFAULT
from ..sources.overlay import Problem
from ..sources.stamps import stamp_of
from . import conditions
from .content import Page, Tool
from .links import Links
from .metadata import structured_data
from .prose import Prose, render_prose
from .site_data import SiteData
from .templating import environment
from .urls import Urls

FRONT_PAGE = "pairs"

_Made = TypeVar("_Made")


class Renderer:
    def __init__(self, data: SiteData, urls: Urls, lang: str, renderers: Mapping[str, "Renderer"]) -> None:
        self.language = data.languages[lang]
        self.pages = data.pages[lang]
        self.data, self.urls, self._renderers = data, urls, renderers
        self.links = Links(data, urls, lang)
        self.prose = cache(self._prose)
        self.files = {name: make(self) for name, make in data.features.files.items()}
        names = {
            **self.files,
            "views": SimpleNamespace(**data.views),  # Jinja finds an attribute sooner than a key.
            "urls": urls,
            "release": data.release,
            "palette": data.brand.palette,
            "dyes_tools": data.brand.dyes_tools,
            "static": urls.static,
            "url": self.url,
            "home": lambda lang: renderers[lang].url(FRONT_PAGE),
            "pages": self.pages,
            "languages": data.languages,
            "figures": data.figures,
            "themes": data.themes,
            "leading_themes": data.leading_themes,
            "games": data.games,
            "usual_theme": data.usual_theme,
            "published": list(data.pages),
            "assets": data.assets.hashed,
            "navigation": sorted(
                (page for page in self.pages.values() if page.nav),
                key=lambda page: (page.nav, not page.is_added),
            ),
        }
        self.env = environment(data.template_loader, self.language, names, data.cache)

    def url(self, key: str, query: str = "") -> str:
        return self.urls.page(self.pages[key], query)

    def versions(self, key: str) -> dict[str, Page]:
        return self.data.versions(self.pages[key])

    def page(self, page: Page, query: str = "", **context: Any) -> str:
        """A whole page: the exported one, unless `context` says more. The language menu keeps `query`."""
        plain_context = self.data.features.plain_contexts.get(page.layout)
        if plain_context and not context:
            context = dict(plain_context(self, page))
        sections = [(self.pages[key], self.prose(self.pages[key], 1)) for key in page.include]
        prose = self.prose(page, 0)
        updated = self.data.updated(page)
        return self.env.get_template(self.data.template_of(page)).render(
            page=page,
            query=query,
            prose=prose.html,
            sections=sections,
            updated=updated,
            versions=self.data.versions(page),
            translations=self.data.translations(page),
            tools=self.tools(page),
            structured_data=structured_data(page, self.urls, updated, prose.questions),
            **{"play": None, "noindex": False} | context,
        )

    def plain_page(self, page: Page) -> str:
        """Returns the exported page, and renders it only if the cache does not have it."""
        texts = [page.body, *(self.pages[key].body for key in page.include)]
        return self.reuse(("page", page.key, texts), partial(self.page, page))

    def reuse(self, inputs: tuple[object, ...], make: Callable[[], _Made]) -> _Made:
        """Asks the cache for something rendered. `inputs` name it, and hold any page's text in it."""
        return self.data.cache.reuse((self._stamp, *inputs), make)

    @cached_property
    def _stamp(self) -> str:
        """The addresses bring in the build's options, and the digest of the logo and of each static file."""
        return stamp_of([self.data.stamp, vars(self.urls), sorted(self.data.left_out), self.language.code])

    def error(self, cause: str, new_game: str | None = None, *, fragment: bool = False) -> str:
        """`new_game` is the address of one, where the visitor was playing one."""
        if fragment:
            return self.macro("shared/trouble.html", "trouble")(cause, new_game)
        homes = self.versions(FRONT_PAGE)
        template = self.env.get_template("pages/error.html")
        return template.render(page=None, query="", versions=homes, cause=cause, new_game=new_game)

    def tools(self, current: Page | None = None) -> list[Tool]:
        games = sorted(
            (page for page in self.pages.values() if page.game and not page.theme),
            key=lambda page: (page.order, page.key),
        )
        links = self.data.links
        return [
            Tool(
                page.label or page.title,
                page.description,
                self.urls.page(page),
                page.picture,
                page.text_lang,
            )
            for page in games
            if page is not current
        ] + links.get(self.language.code, links.get(DEFAULT, []))

    def macro(self, template: str, name: str) -> Callable[..., Markup]:
        macro: Callable[..., Markup] = getattr(self.env.get_template(template).module, name)
        return macro

    def _prose(self, page: Page, demote: int) -> Prose:
        return render_prose(
            self._true_text(page, included=bool(demote)),
            demote=demote,
            figure=partial(self._figure, page),
            partial=partial(self._partial, page),
            address=partial(self.links.address, page),
        )

    def _true_text(self, page: Page, *, included: bool) -> str:
        """An owner's own sentences stay, though a link in them may lead to a page that is left out."""
        states = {
            "service": self.urls.has_service,
            "rooms": self.urls.has_rooms,
            "device": self.urls.has_device,
            "offline": self.urls.has_device and self.urls.is_secure,
            "all-themes": len(self.data.themes) == len(self.data.every_theme),
            "included": included,
        }
        left_out = self.links.left_out
        for name in conditions.conditions_in(page.body) - {*states, *self.pages, *left_out}:
            self._report(page, name, f"{name!r} is neither a page nor one of {', '.join(states)}")
        text = conditions.where_true(page.body, {*self.pages, *(name for name in states if states[name])})
        return conditions.without_sentences_on(text, left_out) if page.bundled else text

    def _report(self, page: Page, placeholder: str, cause: str) -> str:
        found = re.search(r"\{\{[#^>\s]*" + re.escape(placeholder) + r"\s*\}\}", page.body)
        line = page.first_line + page.body.count("\n", 0, found.start() if found else 0)
        self.data.problems.append(Problem(page.file, f"line {line}: wrong placeholder: {cause}"))
        return ""

    def _figure(self, page: Page, name: str) -> str:
        value = self.data.figures.get(name)
        if not isinstance(value, int | float):
            return self._report(page, name, f"no figure {name!r}")
        return self.data.languages[page.text_lang].number(value)

    def _partial(self, page: Page, name: str) -> str:
        try:
            template = self._renderers[page.text_lang].env.get_template(f"partials/{name}.html")
        except TemplateNotFound:
            return self._report(page, name, f"no template partials/{name}.html")
        return template.render(tools=self.tools(), url=self.url)
