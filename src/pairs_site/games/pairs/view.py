"""What templates may know of a pairs game. No closed card's face gets in here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from .review import Review, review
from .state import Phase, State
from .table import Table
from .themes import Side

COMPUTER_PAUSE = 900  # milliseconds; with a round trip, about a second
TAP_GUARD = 400  # milliseconds in which a double tap must not close a miss or start the next turn
COMPUTER_MISS = 2  # seconds, where people's misses wait for a tap


class Card(NamedTuple):
    number: int
    state: str = "down"
    face: str = ""
    side: Side | None = None
    owner: int = 0  # from 1
    forgotten: bool = False


class Flip(NamedTuple):
    """What one action did, for the announcement."""

    outcome: str  # up, matched, missed, closed, looking or idle
    number: int = 0
    side: Side | None = None
    seat: int = 0  # who turned the card, from 1
    turn: int = 0  # who moves next, from 1


@dataclass(slots=True)
class View:
    cards: list[Card]
    flips: list[Flip]  # one per action
    moves: int
    turn: int  # from 1
    scores: list[int]
    phase: int
    latest: int | None  # the card turned last
    move: int  # the number of the move that the open cards belong to
    taps_left: int  # in this move
    closes: int = 0  # seconds until the miss closes; 0 waits for a tap
    lock: int = 0  # milliseconds in which taps are dropped
    step_after: int | None = None  # milliseconds until the computer's flip; 0 waits for a tap
    winners: Sequence[int] = ()
    review: Review | None = None


def show(table: Table, choices: Mapping[str, str], trail: Sequence[State], whole: bool) -> View:
    state = trail[-1]
    owners, turned = state.owners, state.turned
    view = View(
        [],
        [_flip(before, after) for before, after in pairwise(trail)],
        state.moves,
        state.turn + 1,
        [owners.count(seat + 1) // 2 for seat in range(table.seats)],
        state.phase,
        turned[-1] if turned else None,
        state.moves + (len(turned) == 1),
        1 if len(turned) == 1 else 2,
    )
    if state.over:
        view.winners = [seat + 1 for seat, score in enumerate(view.scores) if score == max(view.scores)]
        view.review = review(state) if table.seats == 1 else None
        view.taps_left = 0
    else:
        _pace(view, table, choices["reveal"], state)

    if whole or any(step.phase == Phase.LOOKING for step in trail):
        changed = set(range(len(owners)))
    else:
        changed = _touched(trail)
    forgotten = view.review.forgotten if view.review else ()
    changed.update(forgotten)
    for number in sorted(changed):
        if owners[number]:
            card = Card(number, "matched", *state.deal.face(number), owners[number], number in forgotten)
        elif number in turned or state.phase == Phase.LOOKING:
            card = Card(number, "missed" if len(turned) == 2 else "up", *state.deal.face(number))
        else:
            card = Card(number)
        view.cards.append(card)
    return view


def _touched(trail: Sequence[State]) -> set[int]:
    """Every card that changed at any step: the page may already show one of those steps."""
    cards: set[int] = set()
    for before, after in pairwise(trail):
        if after is not before:
            cards.update(after.turned, before.turned if before.missed else b"")
    return cards


def _flip(before: State, after: State) -> Flip:
    if after is before:
        return Flip("idle")
    if not after.turned:
        return Flip("looking" if after.phase == Phase.LOOKING else "closed", turn=after.turn + 1)
    number = after.turned[-1]
    outcome = "up" if len(after.turned) == 1 else "matched" if after.owners[number] else "missed"
    return Flip(outcome, number, after.deal.face(number)[1], before.turn + 1, after.turn + 1)


def _pace(view: View, table: Table, reveal: str, state: State) -> None:
    """Sets the marks that time a miss, guard the next player's turn and drive the computer."""
    missed = state.missed
    if missed:
        by_computer = (state.turn - 1) % table.seats == table.computer
        view.closes = int(reveal) if reveal != "tap" else COMPUTER_MISS if by_computer else 0
        if table.seats > 1 and not by_computer:
            view.lock = view.closes * 1000 or TAP_GUARD
            view.taps_left = 2 if view.closes else 1
    elif reveal == "tap" and table.seats > 1 and state.moves and not state.turned:
        view.lock = TAP_GUARD
    if state.turn == table.computer:
        view.taps_left = 0
        view.step_after = view.closes * 1000 if missed else COMPUTER_PAUSE
