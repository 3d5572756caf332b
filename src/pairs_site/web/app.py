"""The Starlette app."""

from collections.abc import Awaitable, Callable
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from ..pages.assets import Resource
from ..pages.content import Page
from ..pages.edition import Edition
from ..settings import Settings
from .board import FlipShortcut, game_page
from .deck_editor import deck_page
from .printing import print_page
from .responses import IMMUTABLE, NO_STORE, REVALIDATE, html, redirect, respond
from .service import Service

Handler = Callable[[Service, Edition, Page, Request], Awaitable[Response]]

# Pages that read a query or a post, by their template.
_HANDLERS: dict[str, Handler] = {
    "game": game_page,
    "deck": deck_page,
    "print": print_page,
}
_HEALTHY = Resource(b"ok\n", "text/plain; charset=utf-8")


def create_app(settings: Settings) -> Starlette:
    service = Service(settings)

    async def dispatch(request: Request) -> Response:
        site, route = service.locate(request.scope)
        query = request.scope["query_string"]
        page = site.library.routes.get(route)
        if page and (query or request.method == "POST") and (handler := _HANDLERS.get(page.layout)):
            return await handler(service, site.editions[page.lang], page, request)
        if f"{route}/" in site.library.routes:
            return redirect(site.urls.page(site.library.routes[f"{route}/"], quote(query, safe="%&=+")))
        resource = _HEALTHY if route == "/healthz" else site.resource(route)
        if resource is None:
            raise HTTPException(404)
        if request.method == "POST":
            raise HTTPException(405, headers={"Allow": "GET, HEAD"})
        cache = (
            IMMUTABLE if route.startswith("/static/") else NO_STORE if resource is _HEALTHY else REVALIDATE
        )
        return respond(request, resource, cache)

    async def error_page(request: Request, error: Exception) -> Response:
        status = error.status_code if isinstance(error, HTTPException) else 500
        site, route = service.locate(request.scope)
        cause = {404: "missing", 500: "fault"}.get(status, "action")
        response = html(request, site.edition_at(route).error(cause), status)
        response.headers.update(getattr(error, "headers", None) or {})
        return response

    async def nobody_listening(request: Request, error: Exception) -> Response:
        return Response(status_code=400)

    app = Starlette(
        routes=[Route("/{route:path}", dispatch, methods=["GET", "HEAD", "POST"])],
        middleware=[Middleware(FlipShortcut, service)],
        exception_handlers={HTTPException: error_page, ClientDisconnect: nobody_listening, 500: error_page},
    )
    app.router.redirect_slashes = False  # it would build the address from the Host header
    return app
