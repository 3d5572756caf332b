"""The whole site at one address. The service and the export both draw from it."""

from functools import cache

from .assets import HTML, Resource
from .edition import Edition
from .language import DEFAULT
from .library import Library
from .urls import Urls

_INDEXES = {"/sitemap.xml": "application/xml", "/robots.txt": "text/plain; charset=utf-8"}


class Site:
    def __init__(self, library: Library, base_url: str, play_url: str | None = None) -> None:
        self.library = library
        self.urls = Urls(base_url, play_url, library.assets)
        self.editions: dict[str, Edition] = {}
        for lang in library.languages:
            self.editions[lang] = Edition(library, self.urls, lang, self.editions)
        self._cached = cache(self._render)

    @property
    def routes(self) -> list[str]:
        """Every address, below the base path, that needs no query and no post."""
        return [
            *self.library.routes,
            *_INDEXES,
            *(f"/static/{name}" for name in self.library.assets.resources),
        ]

    def resource(self, route: str) -> Resource | None:
        if route in self.library.routes or route in _INDEXES:
            return self._cached(route)
        return self.library.assets.resources.get(route[8:]) if route.startswith("/static/") else None

    def edition_at(self, route: str) -> Edition:
        """The language of any address, a mistyped one too."""
        return self.editions.get(route[1:].partition("/")[0]) or self.editions[DEFAULT]

    def _render(self, route: str) -> Resource:
        if page := self.library.routes.get(route):
            return Resource(self.editions[page.lang].page(page).encode(), HTML)
        entries = [
            (page, self.library.updated(page), self.library.versions(page))
            for page in self.library.routes.values()
        ]
        text = self.editions[DEFAULT].env.get_template(route[1:]).render(entries=entries)
        return Resource(f"{text}\n".encode(), _INDEXES[route])
