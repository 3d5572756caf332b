"""What people can do to a room, as pure functions.

Each command names the round, door or seat that it was meant for, so a repeated one changes nothing.
"""

from collections.abc import Callable

from ..engine.game import Refused
from . import limits
from .names import distinct, looks_alike, read_name
from .records import UNKNOWN, Phase, Removal, Room, Seat
from .room_view import RoomView
from .standings import class_round, hard_pairs

_REMOVED_KEPT = 10


def _join(view: RoomView, typed: str) -> Room:
    """Also gives a seat its name, or between games another."""
    room, own = view.room, view.seat
    if (view.race and view.hosting) or (own and (room.phase is Phase.PLAYING or not typed.strip())):
        return room
    if cause := not own and view.why_no_entry:
        raise Refused(cause)
    name = read_name(typed)
    if any(looks_alike(name, gone.name) and _is_barred(view, gone) for gone in room.removed):
        raise Refused("barred")
    return _seated(view, Seat(view.viewer, name))


def _is_barred(view: RoomView, removal: Removal) -> bool:
    if removal.epoch != view.epoch and view.now >= view.epoch + 1000 * limits.BARRED:
        return False  # it was removed before this epoch, whatever the clock said then
    return view.now < removal.barred_until


def _seated(view: RoomView, wanted: Seat) -> Room:
    room = view.room
    racing = view.race and room.phase is Phase.PLAYING
    others = (seat.name for seat in (*room.seats, *room.roster * racing) if seat.id != wanted.id)
    seat = wanted._replace(name=distinct(wanted.name, others))
    return room._replace(
        seats=_with(room.seats, seat),
        roster=_with(room.roster, seat) if racing else room.roster,
        removed=tuple(gone for gone in room.removed if gone.id != seat.id or gone.name != wanted.name),
    )


def _with(seats: tuple[Seat, ...], seat: Seat) -> tuple[Seat, ...]:
    """In its old place, if it had one."""
    return tuple({each.id: each for each in (*seats, seat)}.values())


def _remove(view: RoomView, seat_id: str) -> Room:
    room, leaving = view.room, seat_id == view.viewer
    if not (gone := room.seat(seat_id)):
        return room
    if not view.may_remove(gone):
        _require(view.hosting)
        return room
    room = room._replace(seats=tuple(seat for seat in room.seats if seat != gone))
    if view.taking_turns and not room.seats:
        return room._replace(phase=Phase.LOBBY, players=())
    if leaving:
        return room
    # Whoever was only offline may be coming back on another phone.
    barred_until = 0 if view.is_away(gone) else view.now + 1000 * limits.BARRED
    removal = Removal(gone.id, gone.name, barred_until, view.epoch)
    return room._replace(removed=(*room.removed, removal)[-_REMOVED_KEPT:])


def _readmit(view: RoomView, seat_id: str) -> Room:
    _require(view.hosting)
    gone = view.room.removal(seat_id)
    if not gone or view.room.seat(seat_id):
        return view.room
    if cause := view.why_no_seat(seat_id):
        raise Refused(cause)
    return _seated(view, Seat(gone.id, gone.name))


def _door(view: RoomView, seen: str) -> Room:
    _require(view.hosting)
    room = view.room
    return room._replace(door=room.door + 1) if seen == str(room.door) else room


def _start(view: RoomView, after_round: str) -> Room:
    """The first round, a rematch, or the next board of a whole deck."""
    room = view.room
    _require(view.may_start)
    if after_round != str(room.round) or room.phase is Phase.PLAYING:
        return room
    if not view.has_enough_seats:
        raise Refused("few")
    practice = class_round(view)
    return room._replace(
        round=room.round + 1,
        phase=Phase.PLAYING,
        started=view.now,
        epoch=view.epoch,
        only="",
        practice=practice.code if practice and room.round and not practice.over else "",
        players=() if view.race else room.seats,
        roster=room.seats if view.race else (),
        reached=(),
    )


def _replay_hard_pairs(view: RoomView, after_round: str) -> Room:
    _require(view.hosting and view.race)
    room = _start(view, after_round)
    if room is view.room:
        return room
    return room._replace(only=view.game.setup.theme.selection([hard.pair for hard in hard_pairs(view)]))


def _end(view: RoomView, this_round: str) -> Room:
    _require(view.hosting and view.race)
    room = view.room
    running = this_round == str(room.round) and room.phase is Phase.PLAYING
    return ended(view) if running else room


def ended(view: RoomView) -> Room:
    """It notes how far each game had come, so that a room which is built again knows what it lacks."""
    missing = view.missing
    reached = (UNKNOWN if seat in missing else view.progress_of(seat.id).seq for seat in view.room.roster)
    return view.room._replace(phase=Phase.ENDED, reached=tuple(reached))


def _require(allowed: bool) -> None:
    if not allowed:
        raise Refused("host")


COMMANDS: dict[str, Callable[[RoomView, str], Room]] = {
    "name": _join,
    "remove": _remove,
    "readmit": _readmit,
    "door": _door,
    "start": _start,
    "hard": _replay_hard_pairs,
    "end": _end,
}
