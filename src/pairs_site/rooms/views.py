"""What the templates of rooms may call."""

from collections.abc import Sequence
from typing import NamedTuple

from ..games.pairs.setup import Appearance
from ..games.pairs.state import State
from ..games.pairs.view import View
from .projector import (
    animal_picture,
    class_progress,
    is_counting_down,
    layout_for,
    pairs_by_pupil,
    podium,
    shown_name,
    track_step,
)
from .records import Kind, Removal
from .room_view import RoomView
from .seat_requests import may_agree, requests_to_answer
from .standings import class_round, hard_pairs, outcome_tokens, ranking, standing_of

__all__ = [
    "animal_picture",
    "board_view",
    "class_progress",
    "class_round",
    "hard_pairs",
    "is_counting_down",
    "layout_for",
    "may_agree",
    "outcome_tokens",
    "pairs_by_pupil",
    "podium",
    "ranking",
    "removal_to_undo",
    "requests_to_answer",
    "shown_name",
    "standing_of",
    "track_step",
]

# Milliseconds for which a page without script still shows a miss that has closed: it arrives late.
# In a race nothing but a tap reloads it soon, so it can wait for a slow line.
_LATE_BY = {Kind.TURNS: 2000, Kind.RACE: 20_000}


class Board(NamedTuple):
    view: View
    named: Appearance  # with the names of the seats
    token: str
    on_turn: bool  # whether the viewer is


def board_view(view: RoomView, trail: Sequence[State] | None, *, unseen: bool = False) -> Board:
    """What changed along the trail, or else all of it. `unseen` shows the last miss however old it is."""
    state = trail[-1] if trail else view.state
    late_by = _LATE_BY[view.plan.kind] if view.presence(view.viewer).plain else 0
    if not (trail or unseen) and state.missed and not view.shows_a_miss(for_another=late_by):
        state = state._replace(turned=b"")
    drawn = view.game.view(trail or [state], whole=not trail)
    on_turn = view.on_turn(state) and not state.over
    if not on_turn:
        drawn.status = drawn.status._replace(taps_left=0)
    named = view.game.setup.appearance
    if not view.race:
        named = named._replace(names=tuple("" if seat.removed else seat.name for seat in view.room.players))
    return Board(drawn, named, view.key.write_game(view.progress), on_turn)


def removal_to_undo(view: RoomView) -> Removal | None:
    """Returns the latest removal, if the viewer can still undo it."""
    room = view.room
    if not (view.hosting and room.removed):
        return None
    removal = room.removed[-1]
    if not removal.was_seated:
        return removal if removal.seat._replace(removed=True) in room.roster else None
    if room.has_come_back(removal) or view.why_no_seat(removal.id):
        return None
    return removal
