"""What templates may know of a pairs game. No face-down card's face gets in here.

Cards, flips and the status are plain values that say nothing of the game they are in, so that
templates can reuse what they have drawn.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from ...decks.sides import Side
from .child import NextLevel, Place, next_level, shelf
from .halves import side_by_side
from .lesson import Lesson, lesson
from .practice import Round
from .review import Review, review
from .setup import Setup
from .state import Phase, State

COMPUTER_PAUSE = 900  # milliseconds; with a round trip, about a second
TAP_GUARD = 400  # milliseconds in which a double tap must not close a miss or a first look, or start a turn
CLOSING_GUARD = 800  # milliseconds in which a tap that was meant to close a card must not turn it again
COMPUTER_MISS = 2  # seconds, where people's misses wait for a tap


class Card(NamedTuple):
    number: int
    state: str = "down"
    face: str = ""
    side: Side | None = None
    second: bool = False  # which of two unlike sides it is, so that the device can deal the other
    latest: bool = False  # turned last
    owner: int = 0  # from 1
    closes: int = 0  # seconds until a miss closes; 0 waits for a tap
    showing: int = 0  # alternates with the moves, so that a second miss gets a new timer
    forgotten: bool = False
    lock: int = 0  # milliseconds in which taps on it are dropped
    tap_closes: bool = False  # it is part of a miss that a tap on it only closes
    must_answer: bool = False  # a board of practice opened with it, and no other can be chosen yet
    found: str = ""  # on a face-up board: "leaving", then "gone", and "paired" beside its partner at the end


class Status(NamedTuple):
    moves: int
    turn: int  # from 1
    shown_turn: int  # it stays with whoever missed until a tap has closed their cards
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
    score: int = 0  # the pairs that whoever turned the card has by now
    closes: int = 0
    ending: Status | None = None  # if this flip ended the game


@dataclass(slots=True, kw_only=True)
class View:
    cards: list[Card]
    flips: list[Flip]  # one per action
    status: Status
    prompt: str  # below the board: the buttons "step", "look" and "end-look", the hint "tap", or none
    review: Review | None
    lesson: Lesson | None
    round: Round | None  # of practice, with what this board has shown so far
    dealt: list[tuple[str, int]]  # face up, each card's pair and side, so that the device can play on
    shelf: list[Place]  # in the child's view
    next_level: NextLevel | None  # there, once the board is finished

    @property
    def latest_card(self) -> Card | None:
        """Where the focus belongs after a page load, unless the prompt takes it."""
        if self.prompt not in ("", "tap"):
            return None
        in_play = (card for card in self.cards if not card.owner)
        return next((card for card in self.cards if card.latest), None) or next(in_play)

    @property
    def forgotten_sides(self) -> list[Side]:
        return [card.side for card in self.cards if card.forgotten and card.side]


def show(setup: Setup, trail: Sequence[State], whole: bool) -> View:
    state = trail[-1]
    closes = _seconds_open(setup, state)
    status = _status(setup, state, closes)
    notes = review(state, face_up=setup.face_up) if status.winners and setup.solo else None
    forgotten = notes.forgotten if notes else frozenset()
    numbers = range(len(state.owners)) if whole else sorted(_changed(trail) | forgotten)
    pairs, slots = state.deal
    flips = [_flip(before, after, state, closes, status) for before, after in pairwise(trail)]
    if setup.face_up and state.over:
        # The buttons stay where they are, and so does the focus. Only their faces change places.
        order = side_by_side(state.deal)
        paired = [_card(setup, trail, number, forgotten=number in forgotten) for number in order]
        cards = [card._replace(number=place) for place, card in enumerate(paired)]
        flips = [flip._replace(number=order.index(flip.number)) for flip in flips]
    else:
        cards = [_card(setup, trail, number, forgotten=number in forgotten) for number in numbers]
    return View(
        cards=cards,
        flips=flips,
        status=status,
        prompt=_prompt(state, status, closes),
        review=notes,
        lesson=lesson(state, setup.theme) if status.winners and setup.theme.teaches else None,
        round=setup.round and setup.round.after(proved=state.proved, missed=state.slipped_on),
        dealt=[(pairs[slot >> 1].id, slot & 1) for slot in slots] if setup.face_up and whole else [],
        shelf=shelf(state) if setup.appearance.child else [],
        next_level=next_level(setup, state) if setup.appearance.child and state.over else None,
    )


def _seconds_open(setup: Setup, state: State) -> int:
    """How long a miss shows; 0 if there is none, or if it waits for a tap."""
    if not state.missed:
        return 0
    return setup.reveal or (COMPUTER_MISS if setup.follows_computer(state.turn) else 0)


def _changed(trail: Sequence[State]) -> set[int]:
    """The page may already show any step of the trail, so this is every card that one of them touched."""
    changed: set[int] = set()
    for before, after in pairwise(trail):
        if after is before:
            continue
        if Phase.LOOKING in (before.phase, after.phase):
            return set(range(len(after.owners)))
        changed.update(after.turned, (card for card in before.turned if not before.owners[card]))
    return changed


def _is_second(setup: Setup, state: State, card: int) -> bool:
    """Face up, even alike sides have a half each."""
    return state.deal.slots[card] % 2 == 1 if setup.face_up else state.deal.is_second(card)


def _card(setup: Setup, trail: Sequence[State], number: int, forgotten: bool) -> Card:
    state = trail[-1]
    owner = state.owners[number]
    if not (owner or number in state.turned or state.phase == Phase.LOOKING):
        if setup.face_up:
            return Card(number, side=state.deal.face(number)[1], second=_is_second(setup, state, number))
        just_closed = setup.solo and not state.turned and any(number in earlier.turned for earlier in trail)
        return Card(number, lock=CLOSING_GUARD if just_closed else 0)
    face, side = state.deal.face(number)
    missed, latest = state.missed and not owner, number in state.turned[-1:]
    return Card(
        number=number,
        state="matched" if owner else "missed" if missed else "up",
        face=face,
        side=side,
        second=_is_second(setup, state, number),
        latest=latest,
        owner=owner,
        closes=_seconds_open(setup, state) if missed else 0,
        showing=state.moves % 2 if missed else 0,
        forgotten=forgotten,
        lock=TAP_GUARD if setup.solo and missed and latest else 0,
        tap_closes=setup.solo and missed and not setup.reveal,
        must_answer=setup.must_answer(state, number),
        found=_found(setup, state, number),
    )


def _found(setup: Setup, state: State, card: int) -> str:
    """Says what has become of a found card. Left on a face-up board, it would seem to match its neighbour."""
    if not (setup.face_up and state.owners[card]):
        return ""
    if state.over:
        return "paired"
    return "leaving" if card in state.turned else "gone"


def _flip(before: State, after: State, last: State, closes: int, status: Status) -> Flip:
    if after is before:
        return Flip("idle")
    if not after.turned:
        return Flip("looking" if after.phase == Phase.LOOKING else "closed")
    number = after.turned[-1]
    still_turned = number in last.turned
    return Flip(
        outcome="up" if len(after.turned) == 1 else "matched" if after.owners[number] else "missed",
        number=number,
        side=last.deal.face(number)[1] if still_turned or last.owners[number] else None,
        seat=before.turn + 1,
        turn=after.turn + 1,
        score=after.owners.count(before.turn + 1) // 2,
        closes=closes if still_turned else 0,
        ending=status if after.over else None,
    )


def _status(setup: Setup, state: State, closes: int) -> Status:
    """With what guards the next player's turn and drives the computer."""
    scores = tuple(state.owners.count(seat) // 2 for seat in range(1, setup.seats + 1))
    taps_left, lock, step_after, winners = 1 if len(state.turned) == 1 else 2, 0, None, []
    if state.over:
        taps_left, winners = 0, [seat for seat, score in enumerate(scores, 1) if score == max(scores)]
    elif state.phase == Phase.LOOKING:
        lock = TAP_GUARD
    elif not setup.solo:
        if state.missed:
            lock, taps_left = (closes * 1000, 2) if closes else (TAP_GUARD, 1)
        elif state.moves and not state.turned:  # a tap has just closed the miss
            lock = TAP_GUARD
        if state.turn == setup.computer:
            taps_left, step_after = 0, closes * 1000 if state.missed else COMPUTER_PAUSE
    return Status(
        moves=state.moves,
        turn=state.turn + 1,
        shown_turn=(state.turn - (state.missed and not closes)) % setup.seats + 1,
        scores=scores,
        taps_left=taps_left,
        lock=lock,
        step_after=step_after,
        winners=tuple(winners),
    )


def _prompt(state: State, status: Status, closes: int) -> str:
    if status.step_after is not None:
        return "step"
    if state.missed and not closes:
        return "tap"
    return {Phase.BEFORE_LOOK: "look", Phase.LOOKING: "end-look"}.get(state.phase, "")
