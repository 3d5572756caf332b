"""What the child's view shows beside its cards: the pairs that she has found, and the board that follows."""

from typing import NamedTuple

from ...decks.sides import Side
from .boards import capacity
from .review import stars
from .setup import Setup
from .state import State

_STARS_TO_GROW = 2


class Place(NamedTuple):
    """Each pair of the board has a place on the shelf, which is empty until she finds it."""

    number: int = 0  # of the pair's first card
    face: str = ""
    side: Side | None = None


class NextLevel(NamedTuple):
    board: str  # It is empty if the same size is played again.
    only: str  # It selects the pairs that she has not just seen, if those fill a board.


def shelf(state: State) -> list[Place]:
    """Found pairs go by their cards' places, since the deal's order changes when the device takes over."""
    places = []
    for card, owner in enumerate(state.owners):
        if owner and card < state.deal.partner(card):
            pair = state.deal.pairs[state.deal.slots[card] >> 1]
            places.append(Place(card, pair.id, pair.sides[0]))
    return places + [Place()] * (len(state.deal.pairs) - len(places))


def next_level(setup: Setup, state: State) -> NextLevel:
    """A board that went well leads to a larger one. A hard one is played again with other pictures."""
    board, pairs_needed = "", setup.pairs
    if setup.next_board and stars(state, face_up=False) >= _STARS_TO_GROW:
        board, pairs_needed = setup.next_board, capacity(setup.next_board)

    played = set(state.deal.pairs)
    fresh = [family for family in setup.theme.families if played.isdisjoint(family)]
    if len(fresh) < pairs_needed:
        return NextLevel(board, only="")
    return NextLevel(board, only=setup.theme.selection([pair for family in fresh for pair in family]))
