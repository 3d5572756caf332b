"""Lays cards out on sheets of paper."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ..decks.sides import Kind, Pair, Side
from ..decks.themes import Theme


class CardSize(NamedTuple):
    columns: int
    rows: int
    centimetres: float


SIZES = {"medium": CardSize(3, 4, 6.2), "small": CardSize(4, 5, 4.7), "large": CardSize(2, 3, 8.8)}
COUNTS = (6, 10, 12, 18)  # the pairs that can be asked for, besides all


class Sheet(NamedTuple):
    places: list[Side | None]  # row by row, from the left
    back: bool = False


def pairs_to_print(theme: Theme, count: int) -> list[Pair]:
    """Returns the start of the list, without what would give a card two right partners."""
    return [pair for pair in theme.listed if pair.id in theme.unshared][:count]


def playable_pairs(theme: Theme) -> list[Pair]:
    """Returns a theme's default print, in which each card has one right partner."""
    ids = theme.printed or theme.unshared
    return [pair for pair in theme.listed if pair.id in ids]


def shared_sides(pairs: Sequence[Pair]) -> list[Side]:
    """Those that have more than one right partner, as 12 has in 3 × 4 and 2 × 6, or 1/2 beside 2/4."""
    counts = Counter(side for pair in pairs for side in pair.distinct_sides)
    values = {side: Fraction(side.text) for side in counts if side.kind is Kind.FRACTION}
    equal = Counter(values.values())
    return [
        side for side, count in counts.items() if count > 1 or (side in values and equal[values[side]] > 1)
    ]


def lay_out(pairs: Sequence[Pair], size: CardSize, *, backs: bool = False) -> list[Sheet]:
    """In the order of printing."""
    cards = [side for pair in pairs for side in pair.sides]
    per_sheet = size.columns * size.rows
    sheets = []
    for start in range(0, len(cards), per_sheet):
        places: list[Side | None] = [*cards[start : start + per_sheet]]
        places += [None] * (-len(places) % size.columns)
        sheets.append(Sheet(places))
        if backs:
            sheets.append(Sheet(_turned_over(places, size.columns), back=True))
    return sheets


def _turned_over(places: Sequence[Side | None], columns: int) -> list[Side | None]:
    """A sheet that turns on its long edge swaps left and right."""
    return [
        place for start in range(0, len(places), columns) for place in places[start : start + columns][::-1]
    ]
