"""What people can do to a room, as pure functions.

Each command names the round, door or seat that it was meant for, so a repeated one changes nothing.
"""

from collections.abc import Callable

from ..engine.game import Refused
from .names import distinct, read_name
from .records import Phase, Room, Seat
from .scene import Scene
from .standings import hard_pairs

_REMOVED_KEPT = 10


def _join(scene: Scene, typed: str) -> Room:
    room, own = scene.room, scene.seat
    if (own and own.name) or (scene.race and scene.hosting):
        return room
    if cause := not own and scene.why_no_entry:
        raise Refused(cause)
    seat = Seat(scene.viewer, distinct(read_name(typed), (other.name for other in room.seats)))
    if own:
        return room._replace(seats=tuple(seat if other == own else other for other in room.seats))
    removed = tuple(other for other in room.removed if other != seat.id)
    return room._replace(seats=(*room.seats, seat), removed=removed)


def _remove(scene: Scene, seat_id: str) -> Room:
    room, leaving = scene.room, seat_id == scene.viewer
    if not (gone := room.seat(seat_id)):
        return room
    if not scene.may_remove(gone):
        _require(scene.hosting or leaving)
        return room
    return room._replace(
        seats=tuple(seat for seat in room.seats if seat != gone),
        removed=room.removed if leaving else (*room.removed, seat_id)[-_REMOVED_KEPT:],
    )


def _door(scene: Scene, seen: str) -> Room:
    _require(scene.hosting)
    room = scene.room
    return room._replace(door=room.door + 1) if seen == str(room.door) else room


def _start(scene: Scene, after_round: str) -> Room:
    """The first round, or a rematch."""
    room = scene.room
    _require(scene.may_start)
    if after_round != str(room.round) or room.phase is Phase.PLAYING:
        return room
    if not scene.has_enough_seats:
        raise Refused("few")
    players = () if scene.race else room.seats
    return room._replace(
        round=room.round + 1, phase=Phase.PLAYING, started=scene.now, only="", players=players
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
    return room._replace(phase=Phase.ENDED) if running else room


def _require(allowed: bool) -> None:
    if not allowed:
        raise Refused("host")


COMMANDS: dict[str, Callable[[Scene, str], Room]] = {
    "name": _join,
    "remove": _remove,
    "door": _door,
    "start": _start,
    "hard": _replay_hard_pairs,
    "end": _end,
}
