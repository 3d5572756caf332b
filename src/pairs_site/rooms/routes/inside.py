"""Requests from inside a room. Its script gets the parts that changed, and anyone else a whole page."""

from contextlib import suppress
from urllib.parse import quote

from starlette.responses import Response

from ...engine.game import Refused
from ...games.pairs.state import State
from ...web.forms import Fields, read_fields
from ...web.responses import PRIVATE, bare_headers, fragments, html, redirect
from ...web.visit import Visit
from .. import limits
from ..commands import COMMANDS
from ..desk import Desk
from ..names import looks_alike
from ..pages.parts import RoomParts, to_first_miss
from ..pages.results import results_csv
from ..pages.whole import absent_room_html, entrance_html, room_address, room_html
from ..records import Progress
from ..tokens import new_seat_id
from .causes import MAY_PASS, status_of
from .office import office_of
from .stream import stream

_MAX_BODY = 320 * 1024  # a host's tokens: the longest deck, and a full class's games and results
_MOST_TOKENS = limits.ROSTER + limits.ROUNDS_KEPT + 4
_MOST_ACTIONS = 64


def names_a_room(visit: Visit) -> bool:
    return visit.layout == "rooms" and office_of(visit) is not None and "room" in visit.request.query_params


async def room_page(visit: Visit) -> Response:
    office, asked = office_of(visit), visit.request.query_params
    assert office
    by_script = visit.posted and visit.request.headers.get("hx-request") == "true"
    desk = None
    try:
        seal = office.seal_of(asked["room"].strip(), visit.request)
        fields = await read_fields(visit.request, _MAX_BODY) if visit.posted else []
        seat = dict(fields).get("seat") or asked.get("seat")
        viewer = seal.read_seat(seat) if seat else new_seat_id()
        desk = Desk(office.relay, seal, visit.site.data.pairs, viewer)
        await _arrive(visit, desk, fields, plain=not by_script)
        if by_script and "listen" in asked:
            return stream(visit, office, desk, None if desk.scene.race else _shown(desk, fields))
        return await (_answer_script if by_script else _answer_plainly)(visit, desk, fields)
    except Refused as refusal:
        return _refusal(visit, desk, refusal.cause, by_script)


async def _arrive(visit: Visit, desk: Desk, fields: Fields, plain: bool) -> None:
    held = [value for name, value in fields if name in ("held", "token")]
    held += visit.request.query_params.getlist("held")
    if len(held) > 2 * _MOST_TOKENS:  # those that were saved, and those on the page
        raise Refused("size")
    await desk.restore(held)
    if _seen(fields) > desk.scene.room.seq:  # it was built again from an older token than this browser's
        raise Refused("lost")
    await desk.attend(plain=plain)


def _seen(fields: Fields) -> int:
    """The room's sequence number as the script last saw it."""
    with suppress(ValueError):
        return int(dict(fields).get("seen", ""))
    return -1


def _shown(desk: Desk, fields: Fields) -> Progress | None:
    token = dict(fields).get("token")
    return desk.seal.read_game(token) if token else None


async def _act(desk: Desk, fields: Fields) -> tuple[list[State] | None, str]:
    """The states that the taps led through, and the cause if something was refused."""
    actions = [(name, value) for name, value in fields if name in COMMANDS or name in ("card", "skip")]
    if len(actions) > _MOST_ACTIONS:
        raise Refused("size")
    try:
        for name, value in actions:
            if name != "card":
                await (desk.skip(value) if name == "skip" else desk.command(name, value))
        if taps := [value for name, value in actions if name == "card"]:
            return await desk.flip(desk.seal.read_game(dict(fields).get("token", "")), taps), ""
    except Refused as refusal:
        if refusal.cause in MAY_PASS:
            raise
        return None, refusal.cause
    return None, ""


async def _answer_script(visit: Visit, desk: Desk, fields: Fields) -> Response:
    trail, cause = await _act(desk, fields)
    scene, parts = desk.scene, RoomParts(visit.renderer)
    shown = None if trail else _shown(desk, fields)
    has_no_stream = "polls" in dict(fields)
    text = parts.refusal(cause) if cause else ""
    if has_no_stream or _seen(fields) != scene.room.seq:
        text += parts.frame(scene) + str(parts.draw("turns", "absence", scene))
    text += parts.board_since(to_first_miss(scene, shown), shown, trail)
    return _for_script(text, "ok", status_of(cause) if cause else 200)


async def _answer_plainly(visit: Visit, desk: Desk, fields: Fields) -> Response:
    form, still = dict(fields), "still" in visit.request.query_params
    if visit.posted and "ask" in visit.request.query_params:  # as the script would, before it acts
        question = next((field for field in fields if field[0] in COMMANDS), None)
        return _private_page(visit, room_html(visit.renderer, desk.scene, still=True, question=question), 200)
    cause = await _claim(desk, form["claim"]) if "claim" in form else (await _act(desk, fields))[1]
    if "results" in form and not cause:
        return _results(visit, desk, form["results"])
    if visit.posted and not cause:
        return redirect(room_address(visit.renderer, desk.scene, still=still), 303)

    def whole_page() -> Response:
        text = room_html(visit.renderer, desk.scene, cause=cause, typed=form.get("name", ""), still=still)
        return _private_page(visit, text, status_of(cause) if cause else 200)

    # A player without script sees her move on this page, so she does not queue behind those who arrive.
    lane = visit.service.plain_move_lane if desk.scene.member else visit.service.page_lane
    return await visit.aside(whole_page, lane)


async def _claim(desk: Desk, name: str) -> str:
    """Gives a seat back to somebody without script who has closed their page. Returns why not."""
    await desk.look(everything=True)
    scene = desk.scene
    seat = next(
        (seat for seat in scene.stranded if name == seat.id or looks_alike(name[:200], seat.name or seat.id)),
        None,
    )
    if not (seat and scene.may_claim(seat)):
        return "claim"
    desk.viewer = seat.id
    await desk.look()
    await desk.attend(plain=True)
    return ""


def _results(visit: Visit, desk: Desk, separator: str) -> Response:
    if not (desk.scene.hosting and desk.scene.race):
        raise Refused("host")
    name, text = results_csv(visit.renderer, desk.scene, ";" if separator == ";" else ",")
    disposition = f"attachment; filename=\"{desk.seal.code}.csv\"; filename*=UTF-8''{quote(name)}"
    return Response(text, 200, bare_headers() | {"content-disposition": disposition}, "text/csv")


def _refusal(visit: Visit, desk: Desk | None, cause: str, by_script: bool) -> Response:
    may_pass, parts = cause in MAY_PASS, RoomParts(visit.renderer)
    if by_script and may_pass:
        return _for_script(parts.explanation(cause).unescape(), "wait", status_of(cause))
    if by_script:
        return _for_script(parts.refusal(cause), "stop", status_of(cause))
    if desk and may_pass:
        held = visit.request.query_params.getlist("held")
        text = absent_room_html(visit.renderer, desk.seal, desk.viewer, held, cause)
    else:
        text = entrance_html(visit.renderer, None, cause)
    return _private_page(visit, text, status_of(cause))


def _for_script(text: str, verdict: str, status: int) -> Response:
    """By the header it knows our answer from a proxy's or a portal's."""
    response = fragments(text, status)
    response.headers["room-answer"] = verdict
    if verdict == "wait":
        response.headers["content-type"] = "text/plain; charset=utf-8"
    return response


def _private_page(visit: Visit, text: str, status: int) -> Response:
    """It holds a seat, which no shared cache may keep. Back must show the same seat, not a new one."""
    response = html(visit.request, text, status)
    response.headers["cache-control"] = PRIVATE
    return response
