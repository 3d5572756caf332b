"""The Starlette app."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from ..editor.routes import new_upload_queue
from ..pages.site_data import SiteData
from ..rooms.routes.service import RoomService
from ..settings import HOW_TO_MAKE_A_SECRET, ConfigError, Settings
from ..web.responses import html
from ..web.service import Service
from ..web.visit import Visit
from . import logs, warm_up
from .features import FEATURES
from .routes import answer

_CAUSES = {404: "missing", 408: "stalled", 414: "address", 500: "fault"}  # by status


class _Endpoint:
    """Takes every method, as a function could not, so that the route table can say which are allowed."""

    def __init__(self, service: Service) -> None:
        self._service = service

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            response = await answer(Visit.of(Request(scope, receive), self._service))
            await response(scope, receive, send)
        except Exception as error:
            logs.withhold_messages(error)
            raise


def _start_service(settings: Settings) -> Service:
    if not settings.secrets:
        raise ConfigError(f"PAIRS_SECRET is not set. {HOW_TO_MAKE_A_SECRET}")
    shared = shared_by_routes(settings)
    data = SiteData(FEATURES, settings.site_dir, cache_dir=settings.cache_dir)
    data.require_sound()
    data.warn_of_left_out()
    return Service(settings, data, shared)


def shared_by_routes(settings: Settings) -> dict[str, object]:
    return {"editor": new_upload_queue(), "rooms": RoomService(settings) if settings.has_rooms else None}


def error_page(service: Service, request: Request, error: Exception) -> Response:
    status = error.status_code if isinstance(error, HTTPException) else 500
    cause = _CAUSES.get(status, "action")
    response = html(request, Visit.of(request, service).renderer.error(cause), status)
    response.headers.update(getattr(error, "headers", None) or {})
    return response


def create_app(settings: Settings) -> Starlette:
    service = _start_service(settings)
    logs.keep_queries_out_of_access_log()

    async def failed(request: Request, error: Exception) -> Response:
        return error_page(service, request, error)

    async def nobody_listening(request: Request, error: Exception) -> Response:
        return Response(status_code=400)

    app = Starlette(
        routes=[Route("/{route:path}", _Endpoint(service))],
        exception_handlers={HTTPException: failed, ClientDisconnect: nobody_listening, 500: failed},
        lifespan=lambda app: warm_up.warming_up(service),
    )
    app.router.redirect_slashes = False  # it would build the address from the Host header
    return app
