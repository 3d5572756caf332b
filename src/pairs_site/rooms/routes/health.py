"""The health check, with figures for whoever asks for JSON."""

from importlib.metadata import version

from starlette.responses import JSONResponse, Response

from ...engine.game import Refused
from ...web import files
from ...web.responses import bare_headers
from ...web.visit import Visit
from .service import room_service

_VERSION = version("pairs-site")  # now, since an upgrade changes it under a running service


async def health(visit: Visit) -> Response:
    """It is a 200 even if the relay is down, since every other game still plays."""
    if "application/json" not in visit.request.headers.get("accept", ""):
        return await files.health(visit)
    relay, rooms, streams = "off", 0, 0
    if service := room_service(visit):
        streams = service.streams.count("all")
        try:
            relay, rooms = service.relay.name, await service.relay.count()
        except Refused:
            relay = "down"
    found = {"version": _VERSION, "relay": relay, "rooms": rooms, "streams": streams}
    return JSONResponse(found, headers=bare_headers())
