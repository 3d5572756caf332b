"""Which handler answers which request."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.responses import Response

from ..device import routes as device
from ..device.files import DECK_CARDS
from ..editor import routes as editor
from ..pages.urls import route_beside_pages
from ..play import board, gallery, homework, sharing
from ..printing import routes as printing
from ..rooms.routes import entrance, health, room
from ..web import files
from ..web.responses import RELEASE, other_release
from ..web.visit import Visit

# This holds the path and the query, and is twice the longest link that the site makes.
MAX_ADDRESS = 16 * 1024
MAX_QUERY_FIELDS = 100

READ = ("GET", "HEAD")
READ_OR_POST = (*READ, "POST")


class Route(NamedTuple):
    address: str
    asks: str  # It is a field that the query must have, or a field with its value.
    methods: tuple[str, ...]
    handler: Callable[[Visit], Awaitable[Response]]


# Content files choose the address of each page in each language, so a page stands here by its kind.
# The first row that fits answers.
# fmt: off
ROUTES = (
    Route("<pairs>",            "download=1",     READ,         device.download),
    Route("<pairs>",            "download=scorm", READ,         device.download),
    Route("<game>",             "together=1",     READ,         entrance.offer_rooms),
    Route("<game>",             "share=1",        READ,         sharing.share_page),
    Route("<pairs>",            "homework=1",     READ,         homework.homework_page),
    Route("<game>",             "",               READ_OR_POST, board.game_page),
    Route("<rooms>",            "room",           READ_OR_POST, room.room_page),
    Route("<rooms>",            "",               READ_OR_POST, entrance.entrance_page),
    Route("<deck>",             "",               READ_OR_POST, editor.deck_page),
    Route("<print>",            "",               READ,         printing.print_page),
    Route("<gallery>",          "q",              READ,         gallery.search_page),
    Route("<deck.json>",        "",               READ,         device.deck_cards),
    Route("/healthz",           "",               READ,         health.health),
    Route("<page without />",   "",               READ_OR_POST, files.add_final_slash),
    Route("<exported>",         "",               READ,         files.exported),
)
# fmt: on


async def answer(visit: Visit) -> Response:
    query = visit.request.scope["query_string"]
    if len(visit.route) + len(query) > MAX_ADDRESS or query.count(b"&") >= MAX_QUERY_FIELDS:
        raise HTTPException(414)
    release = visit.site.data.release
    if visit.request.headers.get(RELEASE, release) != release:
        return other_release(release)
    return await _route_for(visit).handler(visit)


def _route_for(visit: Visit) -> Route:
    addresses = _addresses_of(visit)
    allowed: tuple[str, ...] = ()
    for route in ROUTES:
        if route.address not in addresses or not _is_asked(route.asks, visit):
            continue
        if visit.request.method in route.methods:
            return route
        allowed = max(allowed, route.methods, key=len)
    if allowed:
        raise HTTPException(405, headers={"Allow": ", ".join(allowed)})
    raise HTTPException(404)


def _addresses_of(visit: Visit) -> set[str]:
    """Returns the names by which the table knows the visit's address."""
    if visit.layout == "game" and visit.page.game == "pairs":
        return {"<pairs>", "<game>"}
    if visit.layout:
        return {f"<{visit.layout}>", "<exported>"}
    if f"{visit.route}/" in visit.site.data.routes:
        return {"<page without />"}
    if visit.route == route_beside_pages(visit.renderer.language.code, DECK_CARDS):
        return {"<deck.json>"}
    # Any static address counts, since the device knows its files' names only once it has made them.
    if visit.route.startswith("/static/") or visit.site.serves(visit.route):
        return {"<exported>"}
    return {visit.route}


def _is_asked(asks: str, visit: Visit) -> bool:
    if not asks:
        return True
    field, _, value = asks.partition("=")
    given = visit.request.query_params.get(field)
    return given == value if value else given is not None
