"""Which handler answers which request."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.responses import Response

from . import device, files, sharing
from .board import game_page
from .deck_editor import deck_page
from .printing import print_page
from .rooms import entrance, inside
from .visit import Visit

MAX_ADDRESS = 16 * 1024  # the path and the query; twice the longest link that the site makes
MAX_QUERY_FIELDS = 100

READ = ("GET", "HEAD")
READ_OR_POST = (*READ, "POST")


class Route(NamedTuple):
    matches: Callable[[Visit], bool]
    methods: tuple[str, ...]
    handler: Callable[[Visit], Awaitable[Response]]


# The first match wins. Pages go by their template, since content files choose their addresses.
ROUTES = (
    Route(device.wants_download, READ, device.download),
    Route(sharing.wants_to_share, READ, sharing.share_page),
    Route(entrance.wants_rooms_offered, READ, entrance.entrance_page),
    Route(lambda visit: visit.layout == "game", READ_OR_POST, game_page),
    Route(lambda visit: visit.layout == "deck", READ_OR_POST, deck_page),
    Route(lambda visit: visit.layout == "print", READ, print_page),
    Route(inside.names_a_room, READ_OR_POST, inside.room_page),
    Route(lambda visit: visit.layout == "rooms", READ_OR_POST, entrance.entrance_page),
    Route(device.wants_deck_cards, READ, device.deck_cards),
    Route(lambda visit: visit.route == "/healthz", READ, files.health),
    Route(lambda visit: f"{visit.route}/" in visit.site.data.routes, READ_OR_POST, files.add_final_slash),
    Route(lambda visit: visit.site.serves(visit.route), READ, files.exported),
)


async def answer(visit: Visit) -> Response:
    query = visit.request.scope["query_string"]
    if len(visit.route) + len(query) > MAX_ADDRESS or query.count(b"&") >= MAX_QUERY_FIELDS:
        raise HTTPException(414)
    route = next((route for route in ROUTES if route.matches(visit)), None)
    if route is None:
        raise HTTPException(404)
    if visit.request.method not in route.methods:
        raise HTTPException(405, headers={"Allow": ", ".join(route.methods)})
    return await route.handler(visit)
