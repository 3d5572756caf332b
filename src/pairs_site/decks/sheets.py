"""Lays cards out on sheets of paper."""

from collections.abc import Sequence
from typing import NamedTuple

from .sides import Side
from .themes import Theme


class CardSize(NamedTuple):
    columns: int
    rows: int
    centimetres: float


SIZES = {"medium": CardSize(3, 4, 6.2), "small": CardSize(4, 5, 4.7), "large": CardSize(2, 3, 8.8)}
COUNTS = (6, 10, 12, 18)  # the pairs that can be asked for, besides all


class Sheet(NamedTuple):
    places: list[Side | None]  # row by row, from the left
    back: bool = False


def lay_out(theme: Theme, size: CardSize, *, count: int | None = None, backs: bool = False) -> list[Sheet]:
    """The first `count` pairs, or all, in the order of printing."""
    # One pair of each family, so that no card has two right partners: 3 × 4 but not 2 × 6.
    pairs = [family[(len(family) - 1) // 2] for family in theme.families[:count]]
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
