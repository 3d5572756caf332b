"""A request, with the part of the site that it is for."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from anyio import CapacityLimiter, to_thread
from starlette.requests import ClientDisconnect, Request

from ..pages.content import Page
from ..pages.renderer import Renderer
from ..pages.site import Site
from .service import Service

_Result = TypeVar("_Result")


@dataclass(slots=True, kw_only=True)
class Visit:
    request: Request
    service: Service
    site: Site
    route: str  # the address below the base path
    layout: str  # of the page at that address; empty if there is none

    @classmethod
    def of(cls, request: Request, service: Service) -> "Visit":
        site, route = service.locate(request.scope)
        page = site.data.routes.get(route)
        return cls(
            request=request, service=service, site=site, route=route, layout=page.layout if page else ""
        )

    @property
    def page(self) -> Page:
        return self.site.data.routes[self.route]

    @property
    def renderer(self) -> Renderer:
        return self.site.renderer_at(self.route)

    @property
    def query(self) -> str:
        query: bytes = self.request.scope["query_string"]
        return query.decode(errors="replace")

    @property
    def posted(self) -> bool:
        return self.request.method == "POST"

    @property
    def plain(self) -> bool:
        """Whether it asks only for what the export holds too."""
        return not (self.posted or self.request.scope["query_string"])

    async def aside(self, work: Callable[[], _Result], queue: CapacityLimiter | None = None) -> _Result:
        """Does slow work in a thread, so that other players' moves are answered meanwhile.

        It is dropped if the visitor has left by the time of its turn. Read the request's body first.
        """
        async with queue or self.service.slow_queue:
            if await self.request.is_disconnected():
                raise ClientDisconnect
            return await to_thread.run_sync(work)
