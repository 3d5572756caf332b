"""The playing cards, and what is left of them. A deck's order is part of the token format."""

from collections import Counter
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import NamedTuple

JOKER = "joker"
COLOURS = {"spades": "black", "hearts": "red", "diamonds": "red", "clubs": "black"}
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


class Card(NamedTuple):
    """A joker is its own rank, suit and colour, so each table of chances adds up to 1."""

    rank: str
    suit: str
    colour: str


class Left(NamedTuple):
    """How many undrawn cards there are of each kind, the kinds that have run out included."""

    suits: dict[str, int]
    colours: dict[str, int]
    ranks: dict[str, int]


def _deck(ranks: Sequence[str], jokers: int = 0) -> tuple[Card, ...]:
    suited = [Card(rank, suit, colour) for suit, colour in COLOURS.items() for rank in ranks]
    return (*suited, *[Card(JOKER, JOKER, JOKER)] * jokers)


DECKS = {"52": _deck(RANKS), "32": _deck((*RANKS[6:], "A")), "54": _deck(RANKS, jokers=2)}


def count_left(deck: Sequence[Card], drawn: Sequence[Card]) -> Left:
    def count(kind: Callable[[Card], str]) -> dict[str, int]:
        counts = Counter(map(kind, deck))
        counts.subtract(map(kind, drawn))
        return dict(counts)

    return Left(count(attrgetter("suit")), count(attrgetter("colour")), count(attrgetter("rank")))
