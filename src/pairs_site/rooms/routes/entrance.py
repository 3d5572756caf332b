"""Requests that open a room, or look for one by its code."""

from starlette.responses import Response

from ...engine.game import Refused
from ...games.pairs.rules import Pairs
from ...play.board import game_page
from ...web import files
from ...web.forms import read_fields
from ...web.responses import bare_headers, html, redirect
from ...web.visit import Visit
from ..actions.opening import open_room
from ..pages.whole import PAGE, entrance_html, room_address
from ..records import Kind
from ..settings import rules
from ..slots import LINK_SLOT
from ..tokens import CODE_LENGTH, read_code
from .causes import status_of
from .counting import sender
from .service import RoomService, room_service


async def offer_rooms(visit: Visit) -> Response:
    """Answers the menu's link. Without rooms, its other settings seat two players at one device."""
    if visit.site.urls.has_rooms:
        return await entrance_page(visit)
    return await game_page(visit)


async def entrance_page(visit: Visit) -> Response:
    service, asked = room_service(visit), visit.request.query_params
    if visit.plain or not (service or visit.posted):
        return await files.exported(visit)
    if "probe" in asked:  # a file host would send the page
        return Response(status_code=204, headers=bare_headers())
    game = None
    try:
        if service is None:
            raise Refused("off")
        if "code" in asked:
            return await _find(visit, service, asked["code"])
        game = rules(visit.site.data.pairs, visit.page.game_query(visit.query))
        if visit.posted:
            return await _open(visit, service, game)
    except Refused as refusal:
        text = entrance_html(visit.renderer, game, refusal.cause, asked.get("code", ""))
        return html(visit.request, text, status_of(refusal.cause))
    return await visit.aside(
        lambda: html(visit.request, entrance_html(visit.renderer, game)), visit.service.page_queue
    )


async def _open(visit: Visit, service: RoomService, game: Pairs) -> Response:
    kind = dict(await read_fields(visit.request)).get("open", "")
    if kind not in list(Kind):
        raise Refused("action")
    if not service.openings.spend(sender(visit.request)):
        raise Refused("openings")
    view = await open_room(service.relay, service.keys, service.home(visit.request), Kind(kind), game)
    return redirect(room_address(visit.renderer, view), 303)


async def _find(visit: Visit, service: RoomService, typed: str) -> Response:
    address, code = sender(visit.request), read_code(typed)
    await service.guesses.wait_turn(address)
    entries = (
        await service.relay.read(code, [LINK_SLOT]) if len(code) == CODE_LENGTH and code.isalnum() else {}
    )
    if not entries:
        service.guesses.spend(address)
        raise Refused("code")
    return redirect(visit.renderer.url(PAGE, f"room={entries[LINK_SLOT].text}"), 303)
