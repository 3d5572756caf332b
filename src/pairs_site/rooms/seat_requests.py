"""Giving a seat back to somebody who has lost her page. She asks by name, and another must agree.

The requests are in the relay alone, in no token, so no browser can bring an old one back.
"""

import json
from collections.abc import Sequence
from enum import StrEnum, auto
from secrets import choice, token_hex
from typing import NamedTuple

from ..engine.game import Refused
from . import limits
from .records import Phase, Seat
from .room_view import RoomView
from .slots import REQUESTS_SLOT

_NUMBERS = range(10, 100)  # short enough for a child to read out


class Answer(StrEnum):
    """Each but the first is also the name of the button that gives it."""

    WAITING = auto()
    AGREE = auto()
    REFUSE = auto()


class SeatRequest(NamedTuple):
    id: str  # an answer names this, so a repeated answer cannot apply to a later request
    asker: str  # the id that she has as a guest
    seat_id: str
    number: int  # it shows on her screen and beside the buttons, and tells two askers apart
    until: int  # when it is forgotten
    answer: str = Answer.WAITING


def write_requests(requests: Sequence[SeatRequest]) -> str:
    return json.dumps(requests)


def current_requests(view: RoomView) -> list[SeatRequest]:
    """Returns the requests that have not lapsed, and whose seats are still taken."""
    entry = view.entries.get(REQUESTS_SLOT)
    if entry is None:
        return []
    requests = (SeatRequest(*fields) for fields in json.loads(entry.text))
    return [request for request in requests if view.now < request.until and view.room.seat(request.seat_id)]


def own_request(view: RoomView) -> SeatRequest | None:
    return next((request for request in current_requests(view) if request.asker == view.viewer), None)


def requests_to_answer(view: RoomView) -> list[SeatRequest]:
    """Returns the waiting requests that the viewer may answer. A player may refuse one for her own seat."""
    if not _has_a_say(view, view.viewer):
        return []
    return [request for request in current_requests(view) if request.answer == Answer.WAITING]


def may_agree(view: RoomView, member: str, seat_id: str) -> bool:
    return member != seat_id and _has_a_say(view, member)


def _has_a_say(view: RoomView, member: str) -> bool:
    room = view.room
    if view.race:
        return member == view.plan.host
    if not room.seat(member):
        return False
    if member == view.plan.host or any(player.id == member for player in room.players):
        return True
    # Anyone can join a lobby from a second window, so a guest there has a say only once the host has gone.
    host_has_gone = not room.seat(view.plan.host) or view.presence(view.plan.host).until < view.now
    return room.phase is Phase.LOBBY and host_has_gone


def after_asking(view: RoomView, seat: Seat) -> list[SeatRequest]:
    """Returns the requests with the viewer's for this seat. Each guest has only one."""
    requests, own = current_requests(view), own_request(view)
    if own and own.seat_id == seat.id and own.answer != Answer.REFUSE:
        return requests
    members = {view.plan.host, *(each.id for each in view.room.seats)}
    if not any(may_agree(view, member, seat.id) for member in members):
        raise Refused("nobody-to-agree")
    others = [request for request in requests if request != own]
    waiting = [request for request in others if request.answer == Answer.WAITING]
    if len(waiting) >= limits.SEAT_REQUESTS:
        raise Refused("seat-requests")
    taken = {request.number for request in waiting}
    number = choice([number for number in _NUMBERS if number not in taken])
    return [*others, SeatRequest(token_hex(6), view.viewer, seat.id, number, _lapse_time(view))]


def after_answering(view: RoomView, request_id: str, answer: Answer) -> list[SeatRequest]:
    """Returns the requests with the viewer's answer. Agreeing to one refuses all others for its seat."""
    requests = current_requests(view)
    waiting = [request for request in requests if request.answer == Answer.WAITING]
    answered = next((request for request in waiting if request.id == request_id), None)
    if answered is None:
        return requests
    if not _has_a_say(view, view.viewer):
        raise Refused("host")
    answers = {}
    if answer is Answer.AGREE:
        if not may_agree(view, view.viewer, answered.seat_id):
            raise Refused("host")
        answers = {rival: Answer.REFUSE for rival in waiting if rival.seat_id == answered.seat_id}
    answers[answered] = answer
    unchanged = [request for request in requests if request not in answers]
    until = _lapse_time(view)
    return unchanged + [request._replace(answer=given, until=until) for request, given in answers.items()]


def _lapse_time(view: RoomView) -> int:
    return view.now + 1000 * limits.SEAT_REQUEST_LIFE
