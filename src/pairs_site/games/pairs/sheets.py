"""Lays cards out on sheets of paper."""

from collections.abc import Sequence
from typing import NamedTuple

from .themes import THEMES, Side, Theme

SIZES = {"medium": (3, 4), "small": (4, 5), "large": (2, 3)}  # columns and rows; the first is the default
COUNTS = (6, 10, 12, 18)  # the pairs that can be asked for, besides all


class Sheet(NamedTuple):
    places: list[Side | None]  # row by row, from the left
    back: bool = False


class Printout(NamedTuple):
    theme: str  # empty for a deck
    size: str
    backs: bool
    available: int  # pairs
    pairs: int
    sheets: list[Sheet]  # in the order of printing


def lay_out(theme: Theme, name: str, size: str = "medium", count: int = 0, backs: bool = False) -> Printout:
    """`count` is the number of pairs; 0 is all."""
    # One pair of each family, so that no card has two right partners: 3 × 4 but not 2 × 6.
    pairs = [family[(len(family) - 1) // 2] for family in theme.families[: count or None]]
    cards = [side for pair in pairs for side in pair.sides]
    columns, rows = SIZES[size]
    sheets = []
    for start in range(0, len(cards), columns * rows):
        places: list[Side | None] = [*cards[start : start + columns * rows]]
        places += [None] * (-len(places) % columns)
        sheets.append(Sheet(places))
        if backs:
            sheets.append(Sheet(_turned_over(places, columns), back=True))
    return Printout(name, size, backs, len(theme.families), len(pairs), sheets)


def default_printout() -> Printout:
    name = next(iter(THEMES))
    return lay_out(THEMES[name], name)


def _turned_over(places: Sequence[Side | None], columns: int) -> list[Side | None]:
    """A sheet that turns on its long edge swaps left and right."""
    return [
        place for start in range(0, len(places), columns) for place in places[start : start + columns][::-1]
    ]
