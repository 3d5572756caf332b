"""What people can do to a room, as pure functions.

Each command names the round, door or seat that it was meant for, so a repeated one changes nothing.
"""

from collections.abc import Callable

from ..engine.game import Refused
from . import limits
from .names import distinct, looks_alike, read_name
from .records import UNKNOWN, Phase, Removal, Room, Seat
from .scene import Scene
from .standings import class_round, hard_pairs

_REMOVED_KEPT = 10


def _join(scene: Scene, typed: str) -> Room:
    """Also gives a seat its name, or between games another."""
    room, own = scene.room, scene.seat
    if (scene.race and scene.hosting) or (own and (room.phase is Phase.PLAYING or not typed.strip())):
        return room
    if cause := not own and scene.why_no_entry:
        raise Refused(cause)
    name = read_name(typed)
    if any(looks_alike(name, gone.name) and _is_barred(scene, gone) for gone in room.removed):
        raise Refused("barred")
    return _seated(scene, Seat(scene.viewer, name))


def _is_barred(scene: Scene, removal: Removal) -> bool:
    if removal.epoch != scene.epoch and scene.now >= scene.epoch + 1000 * limits.BARRED:
        return False  # it was removed before this epoch, whatever the clock said then
    return scene.now < removal.barred_until


def _seated(scene: Scene, wanted: Seat) -> Room:
    room = scene.room
    racing = scene.race and room.phase is Phase.PLAYING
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


def _remove(scene: Scene, seat_id: str) -> Room:
    room, leaving = scene.room, seat_id == scene.viewer
    if not (gone := room.seat(seat_id)):
        return room
    if not scene.may_remove(gone):
        _require(scene.hosting)
        return room
    room = room._replace(seats=tuple(seat for seat in room.seats if seat != gone))
    if scene.taking_turns and not room.seats:
        return room._replace(phase=Phase.LOBBY, players=())
    if leaving:
        return room
    # Whoever was only offline may be coming back on another phone.
    barred_until = 0 if scene.is_away(gone) else scene.now + 1000 * limits.BARRED
    removal = Removal(gone.id, gone.name, barred_until, scene.epoch)
    return room._replace(removed=(*room.removed, removal)[-_REMOVED_KEPT:])


def _readmit(scene: Scene, seat_id: str) -> Room:
    _require(scene.hosting)
    gone = scene.room.removal(seat_id)
    if not gone or scene.room.seat(seat_id):
        return scene.room
    if cause := scene.why_no_seat(seat_id):
        raise Refused(cause)
    return _seated(scene, Seat(gone.id, gone.name))


def _door(scene: Scene, seen: str) -> Room:
    _require(scene.hosting)
    room = scene.room
    return room._replace(door=room.door + 1) if seen == str(room.door) else room


def _start(scene: Scene, after_round: str) -> Room:
    """The first round, a rematch, or the next board of a whole deck."""
    room = scene.room
    _require(scene.may_start)
    if after_round != str(room.round) or room.phase is Phase.PLAYING:
        return room
    if not scene.has_enough_seats:
        raise Refused("few")
    practice = class_round(scene)
    return room._replace(
        round=room.round + 1,
        phase=Phase.PLAYING,
        started=scene.now,
        epoch=scene.epoch,
        only="",
        practice=practice.code if practice and room.round and not practice.over else "",
        players=() if scene.race else room.seats,
        roster=room.seats if scene.race else (),
        reached=(),
    )


def _replay_hard_pairs(scene: Scene, after_round: str) -> Room:
    _require(scene.hosting and scene.race)
    room = _start(scene, after_round)
    if room is scene.room:
        return room
    return room._replace(only=scene.game.setup.theme.selection([hard.pair for hard in hard_pairs(scene)]))


def _end(scene: Scene, this_round: str) -> Room:
    _require(scene.hosting and scene.race)
    room = scene.room
    running = this_round == str(room.round) and room.phase is Phase.PLAYING
    return ended(scene) if running else room


def ended(scene: Scene) -> Room:
    """It notes how far each game had come, so that a room which is built again knows what it lacks."""
    missing = scene.missing
    reached = (UNKNOWN if seat in missing else scene.progress_of(seat.id).seq for seat in scene.room.roster)
    return scene.room._replace(phase=Phase.ENDED, reached=tuple(reached))


def _require(allowed: bool) -> None:
    if not allowed:
        raise Refused("host")


COMMANDS: dict[str, Callable[[Scene, str], Room]] = {
    "name": _join,
    "remove": _remove,
    "readmit": _readmit,
    "door": _door,
    "start": _start,
    "hard": _replay_hard_pairs,
    "end": _end,
}
