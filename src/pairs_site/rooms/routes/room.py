"""Requests from inside a room. Its script gets the parts that changed, and anyone else a whole page."""

from functools import partial
from typing import NamedTuple
from urllib.parse import quote

from starlette.responses import Response

from ...engine.game import Refused
from ...games.pairs.state import State
from ...web.forms import read_fields
from ...web.responses import bare_headers, fragments, redirect
from ...web.visit import Visit
from ..actions.attendance import note_request
from ..actions.changes import change_requests, run_command
from ..actions.moves import go_on_after_removal, play_taps, skip_turn
from ..actions.opening import enter_room
from ..commands import COMMANDS
from ..pages.parts import RoomParts, to_first_miss
from ..pages.results import results_csv
from ..pages.whole import absent_room_html, entrance_html, room_address, room_html
from ..room_view import RoomView
from ..seat_requests import Answer, after_answering
from ..store import RoomStore
from ..tokens import RoomKey
from .causes import MAY_PASS, status_of
from .entrance import entrance_page
from .form import ANSWERS, MAX_BODY, RoomForm, is_by_script
from .private import private_page
from .returning import ask_for_seat, wait_for_seat
from .service import room_service
from .stream import stream


class Acted(NamedTuple):
    view: RoomView
    trail: list[State] | None = None  # These are the states that the taps led through.
    cause: str = ""  # It is set if an action was refused.


async def room_page(visit: Visit) -> Response:
    service = room_service(visit)
    if service is None:
        return await entrance_page(visit)
    try:
        key = service.key_of(visit.request.query_params["room"].strip(), visit.request)
        fields = await read_fields(visit.request, MAX_BODY) if visit.posted else []
        form = RoomForm(visit, key, fields)
    except Refused as refusal:
        return _refuse(visit, refusal.cause)
    store = RoomStore(service.relay, key, visit.site.data.pairs)
    try:
        view = await _arrive(store, form)
        if not form.by_script:
            return await _answer_plainly(visit, store, view, form)
        if "listen" in visit.request.query_params:
            return stream(visit, service, store, view, None if view.race else form.shown_game())
        return _answer_script(visit, await _act(store, view, form), form)
    except Refused as refusal:
        if refusal.cause in MAY_PASS and not form.by_script:
            return _wait_for_room(visit, key, form.viewer, refusal.cause)
        return _refuse(visit, refusal.cause)


async def _arrive(store: RoomStore, form: RoomForm) -> RoomView:
    view = await enter_room(store, form.viewer, form.held)
    if form.seen > view.room.seq:  # The room was built again from an older token than this browser's.
        raise Refused("lost")
    if form.by_script and not form.held and view.awaits_hosts_tokens:
        raise Refused("lost")  # An answer would replace the rows that hold the only copy of some games.
    return await note_request(store, view, plain=not form.by_script)


async def _act(store: RoomStore, view: RoomView, form: RoomForm) -> Acted:
    """Carries out the form's buttons in their order, and then its taps."""
    try:
        for name, value in form.buttons:
            view = await _press(store, view, name, value, plain=not form.by_script)
        if not form.taps:
            return Acted(view)
        base = store.key.read_game(form.values.get("token", ""))
        played = await play_taps(store, view, base, form.taps)
        return Acted(played.view, played.trail)
    except Refused as refusal:
        if refusal.cause in MAY_PASS:
            raise
        return Acted(await store.read_again(view), cause=refusal.cause)


async def _press(store: RoomStore, view: RoomView, name: str, value: str, *, plain: bool) -> RoomView:
    if name == "skip":
        return await skip_turn(store, view, value)
    if name in ANSWERS:
        return await change_requests(
            store, view, partial(after_answering, request_id=value, answer=Answer(name))
        )
    view = await run_command(store, view, name, value, plain=plain)
    if name == "remove":
        return await go_on_after_removal(store, view)
    return view


def _answer_script(visit: Visit, acted: Acted, form: RoomForm) -> Response:
    view, parts = acted.view, RoomParts(visit.renderer)
    has_no_stream = "polls" in form.values
    frame_is_behind = form.seen != view.room.seq
    text = parts.refusal(acted.cause) if acted.cause else ""
    if has_no_stream or frame_is_behind:
        text += parts.frame(view) + parts.absence(view)
    if has_no_stream or any(name in ANSWERS for name, _ in form.buttons):
        text += parts.seat_requests(view)
    shown = None if acted.trail else form.shown_game()
    if frame_is_behind and view.shows_an_ended_board and shown == view.progress:
        text += parts.whole_board(view)
    else:
        text += parts.board_since(to_first_miss(view, shown), shown, acted.trail)
    return _for_script(text, "ok", acted.cause)


async def _answer_plainly(visit: Visit, store: RoomStore, view: RoomView, form: RoomForm) -> Response:
    values, asked = form.values, visit.request.query_params
    if "claim" in values and view.member:  # She has joined meanwhile, and gone back to the form.
        return redirect(room_address(visit.renderer, view), 303)
    if "claim" in values:
        return await ask_for_seat(visit, store, view, values["claim"] or values.get("name", ""))
    if "waiting" in asked and not view.member:
        return await wait_for_seat(visit, store, view)
    if visit.posted and "ask" in asked:  # The script would ask in a dialog before it acts.
        question = next((button for button in form.buttons if button[0] in COMMANDS), None)
        return private_page(visit, room_html(visit.renderer, view, still=True, question=question), 200)
    acted = await _act(store, view, form)
    if acted.cause or not visit.posted:
        return await _whole_page(visit, acted, typed=values.get("name", ""))
    if "results" in values:
        return _results_file(visit, acted.view, values["results"])
    return redirect(room_address(visit.renderer, acted.view, still="still" in asked), 303)


async def _whole_page(visit: Visit, acted: Acted, typed: str) -> Response:
    view, cause = acted.view, acted.cause
    still, watching = "still" in visit.request.query_params, "watch" in visit.request.query_params

    def draw() -> Response:
        text = room_html(visit.renderer, view, cause=cause, typed=typed, still=still, watching=watching)
        return private_page(visit, text, status_of(cause) if cause else 200)

    # A player without script sees her move on this page, so she does not queue behind those who arrive.
    queue = visit.service.plain_move_queue if view.member else visit.service.page_queue
    return await visit.aside(draw, queue)


def _results_file(visit: Visit, view: RoomView, separator: str) -> Response:
    if not view.hosts_a_race:
        raise Refused("host")
    name, text = results_csv(visit.renderer, view, ";" if separator == ";" else ",")
    disposition = f"attachment; filename=\"{view.key.code}.csv\"; filename*=UTF-8''{quote(name)}"
    return Response(text, 200, bare_headers() | {"content-disposition": disposition}, "text/csv")


def _wait_for_room(visit: Visit, key: RoomKey, viewer: str, cause: str) -> Response:
    held = visit.request.query_params.getlist("held")
    return private_page(visit, absent_room_html(visit.renderer, key, viewer, held, cause), status_of(cause))


def _refuse(visit: Visit, cause: str) -> Response:
    parts = RoomParts(visit.renderer)
    if not is_by_script(visit):
        return private_page(visit, entrance_html(visit.renderer, None, cause), status_of(cause))
    if cause in MAY_PASS:
        return _for_script(parts.explanation(cause).unescape(), "wait", cause)
    return _for_script(parts.refusal(cause), "stop", cause)


def _for_script(text: str, verdict: str, cause: str) -> Response:
    """The script knows our answer from a proxy's or a portal's by its header."""
    response = fragments(text, status_of(cause) if cause else 200)
    response.headers["room-answer"] = verdict
    if verdict == "wait":
        response.headers["content-type"] = "text/plain; charset=utf-8"
    return response
