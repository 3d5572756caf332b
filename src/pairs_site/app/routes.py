"""Which handler answers which request."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from ..device.feature import DEVICE
from ..editor.feature import EDITOR
from ..play.feature import PLAY
from ..printing.feature import PRINTING
from ..rooms.feature import ROOMS
from ..web import files
from ..web.feature import READ, READ_OR_POST, Route
from ..web.responses import RELEASE, other_release
from ..web.visit import Visit

MAX_ADDRESS = 16 * 1024  # the path and the query; twice the longest link that the site makes
MAX_QUERY_FIELDS = 100

# The first match wins, and play takes every request to a game's page that is left.
FEATURES = (DEVICE, ROOMS, EDITOR, PRINTING, PLAY)
ROUTES = (
    *(route for feature in FEATURES for route in feature.routes),
    Route(lambda visit: visit.route == "/healthz", READ, files.health),
    Route(lambda visit: f"{visit.route}/" in visit.site.data.routes, READ_OR_POST, files.add_final_slash),
    Route(files.wants_exported, READ, files.exported),
)


async def answer(visit: Visit) -> Response:
    query = visit.request.scope["query_string"]
    if len(visit.route) + len(query) > MAX_ADDRESS or query.count(b"&") >= MAX_QUERY_FIELDS:
        raise HTTPException(414)
    release = visit.site.data.release
    if visit.request.headers.get(RELEASE, release) != release:
        return other_release(release)
    route = next((route for route in ROUTES if route.matches(visit)), None)
    if route is None:
        raise HTTPException(404)
    if visit.request.method not in route.methods:
        raise HTTPException(405, headers={"Allow": ", ".join(route.methods)})
    return await route.handler(visit)
