"""The whole site at one address. The service and the export both draw from it."""

from functools import cache

from .assets import HTML, Resource
from .language import DEFAULT
from .renderer import Renderer
from .site_data import SiteData
from .urls import Urls

_INDEXES = {"/sitemap.xml": "application/xml", "/robots.txt": "text/plain; charset=utf-8"}


class Site:
    def __init__(self, data: SiteData, base_url: str, play_url: str | None = None) -> None:
        self.data = data
        self.urls = Urls(base_url, play_url, data.assets)
        self.renderers: dict[str, Renderer] = {}
        for lang in data.languages:
            self.renderers[lang] = Renderer(data, self.urls, lang, self.renderers)
        self._assets = {f"/static/{name}": resource for name, resource in data.assets.resources.items()}
        self._cached = cache(self._render)

    @property
    def routes(self) -> list[str]:
        """Every address, below the base path, that needs no query and no post."""
        return [*self.data.routes, *_INDEXES, *self._assets]

    def serves(self, route: str) -> bool:
        return route in self.data.routes or route in _INDEXES or route in self._assets

    def resource(self, route: str) -> Resource:
        """For a route that it serves."""
        return self._assets.get(route) or self._cached(route)

    def renderer_at(self, route: str) -> Renderer:
        """The language of any address, a mistyped one too."""
        return self.renderers.get(route[1:].partition("/")[0]) or self.renderers[DEFAULT]

    def _render(self, route: str) -> Resource:
        if page := self.data.routes.get(route):
            return Resource(self.renderers[page.lang].page(page).encode(), HTML)
        entries = [
            (page, self.data.updated(page), self.data.versions(page)) for page in self.data.routes.values()
        ]
        text = self.renderers[DEFAULT].env.get_template(route[1:]).render(entries=entries)
        return Resource(f"{text}\n".encode(), _INDEXES[route])
