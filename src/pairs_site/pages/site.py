"""The whole site at one address. The service and the export both draw from it."""

from collections.abc import Callable
from functools import partial

from .assets import HTML, Resource
from .content import Page
from .device.files import FOLDER, MANIFEST, PLAN, WORKER
from .language import DEFAULT
from .renderer import Renderer
from .site_data import SiteData
from .urls import Urls, route_beside_pages

_INDEXES = {"/sitemap.xml": "application/xml", "/robots.txt": "text/plain; charset=utf-8"}


class Site:
    def __init__(
        self, data: SiteData, base_url: str, play_url: str | None = None, *, has_rooms: bool = True
    ) -> None:
        self.data = data
        self.urls = Urls(base_url, play_url, data.assets, has_rooms=has_rooms)
        self.renderers: dict[str, Renderer] = {}
        for lang in data.languages:
            self.renderers[lang] = Renderer(data, self.urls, lang, self.renderers)

        makers: dict[str, Callable[[], Resource]] = {
            **{route: partial(self._page, page) for route, page in data.routes.items()},
            **{route: partial(self._index, route) for route in _INDEXES},
            WORKER: partial(data.assets.named, "js/offline-worker.js"),
        }
        for lang, renderer in self.renderers.items():
            makers[route_beside_pages(lang, MANIFEST)] = renderer.device.manifest
            makers[route_beside_pages(lang, PLAN)] = renderer.device.plan
        self._makers = makers
        self._made: dict[str, Resource] = {}
        self._assets = {f"/static/{name}": resource for name, resource in data.assets.resources.items()}

    @property
    def routes(self) -> list[str]:
        """Every address, below the base path, that needs no query and no post."""
        device_files = (route for renderer in self.renderers.values() for route in renderer.device.hashed)
        return [*self._makers, *device_files, *self._assets]

    def serves(self, route: str) -> bool:
        return route in self._makers or route in self._assets or route in self._device_files(route)

    def is_unmade(self, route: str) -> bool:
        """Whether it has yet to be rendered for the first time."""
        return route in self._makers and route not in self._made

    def resource(self, route: str) -> Resource:
        """For a route that it serves."""
        if self.is_unmade(route):
            self._made[route] = self._makers[route]()
        return self._made.get(route) or self._assets.get(route) or self._device_files(route)[route]

    def renderer_at(self, route: str) -> Renderer:
        """The language of any address, a mistyped one too."""
        return self.renderers.get(route[1:].partition("/")[0]) or self.renderers[DEFAULT]

    def _device_files(self, route: str) -> dict[str, Resource]:
        return (
            self.renderer_at(f"/{route.removeprefix(FOLDER)}").device.hashed
            if route.startswith(FOLDER)
            else {}
        )

    def _page(self, page: Page) -> Resource:
        return Resource(self.renderers[page.lang].page(page).encode(), HTML)

    def _index(self, route: str) -> Resource:
        entries = [
            (page, self.data.updated(page), self.data.versions(page)) for page in self.data.routes.values()
        ]
        text = self.renderers[DEFAULT].env.get_template(route[1:]).render(entries=entries)
        return Resource(f"{text}\n".encode(), _INDEXES[route])
