"""Minesweeper's cells."""

from collections.abc import Callable
from functools import lru_cache

from ...games.mines.field import Field


@lru_cache(maxsize=32)
def place_names(field: Field, word: Callable[[int, int], str]) -> list[str]:
    """Each cell's row and column in words. Wording them for every page would take most of its time."""
    return [word(row + 1, column + 1) for row in range(field.rows) for column in range(field.columns)]
