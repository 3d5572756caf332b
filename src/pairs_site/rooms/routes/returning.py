"""Requests from somebody who has lost her page, and wants her seat back. They need no script."""

from functools import partial

from starlette.responses import Response

from ...engine.game import Refused
from ...web.responses import redirect
from ...web.visit import Visit
from ..actions.changes import change_requests
from ..names import looks_alike
from ..pages.parts import RoomParts
from ..pages.whole import room_address, seat_request_html, waiting_address
from ..records import Seat
from ..room_view import RoomView
from ..seat_requests import Answer, after_asking, own_request
from ..store import RoomStore
from .causes import MAY_PASS, status_of
from .private import private_page

_LONGEST_READ = 200  # characters of a name


async def ask_for_seat(visit: Visit, store: RoomStore, view: RoomView, typed: str) -> Response:
    """Notes the request, and sends the guest to the page on which she waits."""
    try:
        await change_requests(store, view, partial(after_asking, seat=_seat_named(visit, view, typed)))
    except Refused as refusal:
        if refusal.cause in MAY_PASS:
            raise
        return _ask_again(visit, view, refusal.cause, typed)
    return redirect(waiting_address(visit.renderer, view), 303)


async def wait_for_seat(visit: Visit, store: RoomStore, view: RoomView) -> Response:
    """Shows the guest her request until it is answered. If it was agreed to, she goes on to the seat."""
    request = own_request(view)
    if request is None:
        return _ask_again(visit, view, "unanswered")
    if request.answer == Answer.REFUSE:
        return _ask_again(visit, view, "seat-refused")
    if request.answer == Answer.AGREE:
        return redirect(room_address(visit.renderer, await store.read(request.seat_id)), 303)
    still = "still" in visit.request.query_params
    return private_page(visit, seat_request_html(visit.renderer, view, request, still=still), 200)


def _seat_named(visit: Visit, view: RoomView, typed: str) -> Seat:
    """Finds the seat. The typed text goes no further, so nobody can write on the projector with it."""
    if not typed.strip():
        raise Refused("no-name")
    parts = RoomParts(visit.renderer)
    for seat in view.room.seats:
        if looks_alike(typed[:_LONGEST_READ], seat.name or parts.shown_name(view, seat)):
            return seat
    raise Refused("claim")


def _ask_again(visit: Visit, view: RoomView, cause: str, typed: str = "") -> Response:
    text = seat_request_html(visit.renderer, view, None, cause=cause, typed=typed)
    return private_page(visit, text, status_of(cause))
