"""Starts and ends the rounds of a room."""

from ...engine.game import Refused
from ..records import UNKNOWN, Phase, Room
from ..room_view import RoomView
from ..standings import class_round, hard_pairs


def start(view: RoomView, after_round: str) -> Room:
    """Starts the first round, a rematch, or the next board of a whole deck."""
    room = view.room
    if not view.may_start:
        raise Refused("host")
    if after_round != str(room.round) or room.phase is Phase.PLAYING:
        return room
    if not view.has_enough_seats:
        raise Refused("few")
    seats = tuple(seat._replace(sharer=0) for seat in room.seats)
    return room._replace(
        round=room.round + 1,
        phase=Phase.PLAYING,
        started=view.now,
        epoch=view.epoch,
        only="",
        practice=_practice_to_go_on_with(view),
        seats=seats,
        players=() if view.race else seats,
        roster=seats if view.race else (),
        reached=(),
        amendments=0,
    )


def replay_hard_pairs(view: RoomView, after_round: str) -> Room:
    if not view.hosts_a_race:
        raise Refused("host")
    room = start(view, after_round)
    if room == view.room:
        return room
    return room._replace(only=view.game.setup.theme.selection([hard.pair for hard in hard_pairs(view)]))


def end(view: RoomView, this_round: str) -> Room:
    if not view.hosts_a_race:
        raise Refused("host")
    if this_round != str(view.room.round) or view.room.phase is not Phase.PLAYING:
        return view.room
    return ended(view)


def ended(view: RoomView) -> Room:
    """Notes how far each game has come, so that a room which is built again knows what it lacks."""
    missing, reached = view.missing, []
    for pupil in view.room.roster:
        reached.append(UNKNOWN if pupil in missing else view.progress_of(pupil.pupil_id).seq)
    return view.room._replace(phase=Phase.ENDED, reached=tuple(reached))


def _practice_to_go_on_with(view: RoomView) -> str:
    practice = class_round(view)
    if not practice or not view.room.round or practice.over:
        return ""
    return practice.code
