"""The whole site at one address. The service and the export both draw from it."""

from collections.abc import Callable, Mapping
from functools import partial

from ..sources.language_codes import DEFAULT
from ..sources.resource import HTML, Resource
from .content import Page
from .features import Files
from .renderer import Renderer
from .site_data import SiteData
from .urls import Urls
from .xml_text import xml_safe

_INDEXES = {"/sitemap.xml": "application/xml", "/robots.txt": "text/plain; charset=utf-8"}


class Site:
    def __init__(
        self,
        data: SiteData,
        base_url: str,
        play_url: str | None = None,
        *,
        has_rooms: bool = True,
        has_service: bool = True,
    ) -> None:
        self.data = data
        self.urls = Urls(
            base_url,
            play_url,
            data.assets,
            has_rooms=has_rooms and "join-a-room" not in data.left_out,
            has_service=has_service,
            has_device=data.has_device,
        )
        self.renderers: dict[str, Renderer] = {}
        for lang in data.pages:
            self.renderers[lang] = Renderer(data, self.urls, lang, self.renderers)

        makers: dict[str, Callable[[], Resource]] = {
            **{route: partial(self._page, page) for route, page in data.routes.items()},
            **{route: partial(self._index, route) for route in _INDEXES},
        }
        for files in self.files_of_features:
            makers |= files.makers
        self._makers = makers
        self._made: dict[str, Resource] = {}
        self._assets = {f"/static/{name}": resource for name, resource in data.assets.resources.items()}

    @property
    def files_of_features(self) -> list[Files]:
        return [files for renderer in self.renderers.values() for files in renderer.files.values()]

    @property
    def routes(self) -> list[str]:
        """Every address, below the base path, that needs no query and no post."""
        hashed = (route for files in self.files_of_features for route in files.hashed)
        return [*self._makers, *hashed, *self._assets]

    def serves(self, route: str) -> bool:
        return route in self._makers or route in self._assets or route in self._hashed_beside(route)

    def already_made(self, route: str) -> Resource | None:
        """Returns the route's resource if that takes no work."""
        return self._made.get(route) or self._assets.get(route)

    def resource(self, route: str) -> Resource:
        """Returns the resource of a route that the site serves, and makes it the first time."""
        if made := self.already_made(route):
            return made
        maker = self._makers.get(route)
        self._made[route] = maker() if maker else self._hashed_beside(route)[route]
        return self._made[route]

    def renderer_at(self, route: str) -> Renderer:
        """The language of any address, a mistyped one too."""
        return self.renderers.get(route[1:].partition("/")[0]) or self.renderers[DEFAULT]

    def _hashed_beside(self, route: str) -> Mapping[str, Resource]:
        """The files of the feature and the language that the route names, if it does."""
        match route.split("/"):
            case ["", "static", feature, lang, *_] if lang in self.renderers:
                files = self.renderers[lang].files.get(feature)
                return files.hashed if files else {}
        return {}

    def _page(self, page: Page) -> Resource:
        return Resource(self.renderers[page.lang].plain_page(page).encode(), HTML)

    def _index(self, route: str) -> Resource:
        return self.renderers[DEFAULT].reuse(("index", route), partial(self._make_index, route))

    def _make_index(self, route: str) -> Resource:
        entries = [
            (page, self.data.updated(page), self.data.translations(page))
            for page in self.data.routes.values()
            if page.text_lang == page.lang
        ]
        text = self.renderers[DEFAULT].env.get_template(route[1:]).render(entries=entries)
        if route.endswith(".xml"):
            text = xml_safe(text)
        return Resource(f"{text}\n".encode(), _INDEXES[route])
