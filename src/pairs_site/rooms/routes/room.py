"""Requests from inside a room. Its script gets the parts that changed, and anyone else a whole page."""

from contextlib import suppress
from urllib.parse import quote

from starlette.responses import Response

from ...engine.game import Refused
from ...games.pairs.state import State
from ...web.forms import Fields, read_fields
from ...web.responses import bare_headers, fragments, redirect
from ...web.visit import Visit
from .. import limits
from ..commands import COMMANDS
from ..desk import Desk
from ..pages.parts import RoomParts, to_first_miss
from ..pages.results import results_csv
from ..pages.whole import absent_room_html, entrance_html, room_address, room_html
from ..records import Progress
from ..seat_requests import Answer
from ..tokens import new_seat_id
from .causes import MAY_PASS, status_of
from .entrance import entrance_page
from .private import private_page
from .returning import ask_for_seat, wait_for_seat
from .service import room_service
from .stream import stream

_MAX_BODY = 320 * 1024  # a host's tokens: the longest deck, and a full class's games and results
_MOST_TOKENS = limits.ROSTER + limits.ROUNDS_KEPT + 4
_MOST_ACTIONS = 64
_ANSWERS = (Answer.AGREE, Answer.REFUSE)
_ACTIONS = {*COMMANDS, *_ANSWERS, "card", "skip"}


async def room_page(visit: Visit) -> Response:
    service, asked = room_service(visit), visit.request.query_params
    if service is None:
        return await entrance_page(visit)
    by_script = visit.posted and visit.request.headers.get("hx-request") == "true"
    desk = None
    try:
        key = service.key_of(asked["room"].strip(), visit.request)
        fields = await read_fields(visit.request, _MAX_BODY) if visit.posted else []
        seat = dict(fields).get("seat") or asked.get("seat")
        viewer = key.read_seat(seat) if seat else new_seat_id()
        desk = Desk(service.relay, key, visit.site.data.pairs, viewer)
        await _arrive(visit, desk, fields, plain=not by_script)
        if by_script and "listen" in asked:
            return stream(visit, service, desk, None if desk.view.race else _shown(desk, fields))
        return await (_answer_script if by_script else _answer_plainly)(visit, desk, fields)
    except Refused as refusal:
        return _refusal(visit, desk, refusal.cause, by_script)


async def _arrive(visit: Visit, desk: Desk, fields: Fields, plain: bool) -> None:
    held = [value for name, value in fields if name in ("held", "token")]
    held += visit.request.query_params.getlist("held")
    if len(held) > 2 * _MOST_TOKENS:  # those that were saved, and those on the page
        raise Refused("size")
    await desk.restore(held)
    if _seen(fields) > desk.view.room.seq:  # it was built again from an older token than this browser's
        raise Refused("lost")
    if not (plain or held) and desk.view.awaits_hosts_tokens:
        raise Refused("lost")  # an answer would replace the rows that hold the only copy of some games
    await desk.attend(plain=plain)


def _seen(fields: Fields) -> int:
    """The room's sequence number as the script last saw it."""
    with suppress(ValueError):
        return int(dict(fields).get("seen", ""))
    return -1


def _shown(desk: Desk, fields: Fields) -> Progress | None:
    token = dict(fields).get("token")
    return desk.key.read_game(token) if token else None


async def _act(desk: Desk, fields: Fields) -> tuple[list[State] | None, str]:
    """The states that the taps led through, and the cause if something was refused."""
    actions = [(name, value) for name, value in fields if name in _ACTIONS]
    if len(actions) > _MOST_ACTIONS:
        raise Refused("size")
    try:
        for name, value in actions:
            if name in COMMANDS:
                await desk.command(name, value)
            elif name in _ANSWERS:
                await desk.answer_request(value, Answer(name))
            elif name == "skip":
                await desk.skip(value)
        if taps := [value for name, value in actions if name == "card"]:
            return await desk.flip(desk.key.read_game(dict(fields).get("token", "")), taps), ""
    except Refused as refusal:
        if refusal.cause in MAY_PASS:
            raise
        return None, refusal.cause
    return None, ""


async def _answer_script(visit: Visit, desk: Desk, fields: Fields) -> Response:
    trail, cause = await _act(desk, fields)
    view, parts = desk.view, RoomParts(visit.renderer)
    shown = None if trail else _shown(desk, fields)
    has_no_stream = "polls" in dict(fields)
    text = parts.refusal(cause) if cause else ""
    if has_no_stream or _seen(fields) != view.room.seq:
        text += parts.frame(view) + str(parts.draw("turns", "absence", view))
    if has_no_stream or any(name in _ANSWERS for name, _ in fields):
        text += parts.seat_requests(view)
    text += parts.board_since(to_first_miss(view, shown), shown, trail)
    return _for_script(text, "ok", status_of(cause) if cause else 200)


async def _answer_plainly(visit: Visit, desk: Desk, fields: Fields) -> Response:
    form, asked = dict(fields), visit.request.query_params
    still = "still" in asked
    if "claim" in form and desk.view.member:  # she has joined meanwhile, and gone back to the form
        return redirect(room_address(visit.renderer, desk.view), 303)
    if "claim" in form:
        return await ask_for_seat(visit, desk, form["claim"] or form.get("name", ""))
    if "waiting" in asked and not desk.view.member:
        return await wait_for_seat(visit, desk)
    if visit.posted and "ask" in asked:  # as the script would, before it acts
        question = next((field for field in fields if field[0] in COMMANDS), None)
        return private_page(visit, room_html(visit.renderer, desk.view, still=True, question=question), 200)
    _, cause = await _act(desk, fields)
    if "results" in form and not cause:
        return _results(visit, desk, form["results"])
    if visit.posted and not cause:
        return redirect(room_address(visit.renderer, desk.view, still=still), 303)
    typed, watching = form.get("name", ""), "watch" in asked

    def whole_page() -> Response:
        text = room_html(visit.renderer, desk.view, cause=cause, typed=typed, still=still, watching=watching)
        return private_page(visit, text, status_of(cause) if cause else 200)

    # A player without script sees her move on this page, so she does not queue behind those who arrive.
    queue = visit.service.plain_move_queue if desk.view.member else visit.service.page_queue
    return await visit.aside(whole_page, queue)


def _results(visit: Visit, desk: Desk, separator: str) -> Response:
    if not (desk.view.hosting and desk.view.race):
        raise Refused("host")
    name, text = results_csv(visit.renderer, desk.view, ";" if separator == ";" else ",")
    disposition = f"attachment; filename=\"{desk.key.code}.csv\"; filename*=UTF-8''{quote(name)}"
    return Response(text, 200, bare_headers() | {"content-disposition": disposition}, "text/csv")


def _refusal(visit: Visit, desk: Desk | None, cause: str, by_script: bool) -> Response:
    may_pass, parts = cause in MAY_PASS, RoomParts(visit.renderer)
    if by_script and may_pass:
        return _for_script(parts.explanation(cause).unescape(), "wait", status_of(cause))
    if by_script:
        return _for_script(parts.refusal(cause), "stop", status_of(cause))
    if desk and may_pass:
        held = visit.request.query_params.getlist("held")
        text = absent_room_html(visit.renderer, desk.key, desk.viewer, held, cause)
    else:
        text = entrance_html(visit.renderer, None, cause)
    return private_page(visit, text, status_of(cause))


def _for_script(text: str, verdict: str, status: int) -> Response:
    """By the header it knows our answer from a proxy's or a portal's."""
    response = fragments(text, status)
    response.headers["room-answer"] = verdict
    if verdict == "wait":
        response.headers["content-type"] = "text/plain; charset=utf-8"
    return response
