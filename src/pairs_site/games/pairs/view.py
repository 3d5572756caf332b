"""What templates may know of a pairs game. No closed card's face gets in here.

Cards, flips and the status are plain values that say nothing of the game they are in, so that
templates can reuse what they have drawn.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from .review import Review, review
from .state import Phase, State
from .table import Table
from .themes import Side

COMPUTER_PAUSE = 900  # milliseconds; with a round trip, about a second
TAP_GUARD = 400  # milliseconds in which a double tap must not close a miss or a first look, or start a turn
COMPUTER_MISS = 2  # seconds, where people's misses wait for a tap


class Card(NamedTuple):
    number: int
    state: str = "down"
    face: str = ""
    side: Side | None = None
    latest: bool = False  # turned last
    owner: int = 0  # from 1
    closes: int = 0  # seconds until a miss closes; 0 waits for a tap
    showing: int = 0  # alternates with the moves, so that a second miss gets a new timer
    forgotten: bool = False


class Status(NamedTuple):
    moves: int
    turn: int  # from 1
    scores: tuple[int, ...]
    taps_left: int  # in this move
    lock: int = 0  # milliseconds in which taps are dropped
    step_after: int | None = None  # milliseconds until the computer's flip; 0 waits for a tap
    winners: tuple[int, ...] = ()


class Flip(NamedTuple):
    """What one action did, for the announcement."""

    outcome: str  # up, matched, missed, closed, looking or idle
    number: int = 0
    side: Side | None = None  # none if the card has closed since
    seat: int = 0  # who turned the card, from 1
    turn: int = 0  # who moves next, from 1
    closes: int = 0
    ending: Status | None = None  # if this flip ended the game


@dataclass(slots=True)
class View:
    cards: list[Card]
    flips: list[Flip]  # one per action
    status: Status
    phase: int
    review: Review | None


_CLOSED = [Card(number) for number in range(64)]
_LOOKING = int(Phase.LOOKING)


def show(table: Table, trail: Sequence[State], whole: bool) -> View:
    state = trail[-1]
    owners, turned, missed, face = state.owners, state.turned, state.missed, state.deal.face
    closes = (table.reveal or COMPUTER_MISS * table.follows_computer(state.turn)) if missed else 0
    status = _status(table, state, closes)
    notes = review(state) if status.winners and table.seats == 1 else None
    forgotten = notes.forgotten if notes else ()

    # The page may already show any step of the trail, so every card that one of them touched is sent.
    changed, flips = set(forgotten), []
    for before, after in pairwise(trail):
        flips.append(_flip(before, after, state, closes, status))
        if after is not before:
            changed.update(after.turned, before.turned if before.missed else b"")
            whole = whole or _LOOKING in (before.phase, after.phase)

    cards = []
    for number in range(len(owners)) if whole else sorted(changed):
        if not (owners[number] or number in turned or state.phase == _LOOKING):
            cards.append(_CLOSED[number])
            continue
        (pair, side), latest = face(number), number in turned[-1:]
        if owner := owners[number]:
            cards.append(Card(number, "matched", pair, side, latest, owner, 0, 0, number in forgotten))
        elif missed:
            cards.append(Card(number, "missed", pair, side, latest, 0, closes, state.moves % 2))
        else:
            cards.append(Card(number, "up", pair, side, latest))
    return View(cards, flips, status, state.phase, notes)


def _flip(before: State, after: State, last: State, closes: int, status: Status) -> Flip:
    if after is before:
        return Flip("idle")
    if not after.turned:
        return Flip("looking" if after.phase == _LOOKING else "closed")
    number = after.turned[-1]
    outcome = "up" if len(after.turned) == 1 else "matched" if after.owners[number] else "missed"
    shows = number in last.turned
    side = last.deal.face(number)[1] if shows or last.owners[number] else None
    ending = status if after.over else None
    return Flip(outcome, number, side, before.turn + 1, after.turn + 1, closes * shows, ending)


def _status(table: Table, state: State, closes: int) -> Status:
    """With the marks that guard the next player's turn and drive the computer."""
    scores = tuple([state.owners.count(seat) // 2 for seat in range(1, table.seats + 1)])
    if state.over:
        winners = tuple(seat for seat, score in enumerate(scores, 1) if score == max(scores))
        return Status(state.moves, state.turn + 1, scores, 0, winners=winners)
    taps_left, lock, step_after = 1 if len(state.turned) == 1 else 2, 0, None
    if state.phase == _LOOKING:
        lock = TAP_GUARD
    elif table.seats > 1:
        if state.missed:
            lock, taps_left = (closes * 1000, 2) if closes else (TAP_GUARD, 1)
        elif state.moves and not state.turned:  # a tap has just closed the miss
            lock = TAP_GUARD
        if state.turn == table.computer:
            taps_left, step_after = 0, closes * 1000 if state.missed else COMPUTER_PAUSE
    return Status(state.moves, state.turn + 1, scores, taps_left, lock, step_after)
