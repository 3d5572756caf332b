"""The shape of a minefield. A set of cells is an integer with one bit for each, row by row."""

from collections.abc import Iterator
from functools import cached_property

from ...engine.stream import Dealer


class Field:
    def __init__(self, columns: int, rows: int, mines: int) -> None:
        self.columns, self.rows, self.mines = columns, rows, mines
        self.size = columns * rows
        self.everything = (1 << self.size) - 1
        first_column = sum(1 << row * columns for row in range(rows))
        self._not_first, self._not_last = ~first_column, ~(first_column << columns - 1)

    def spread(self, cells: int) -> int:
        """These cells and all that touch them."""
        cells |= (cells & self._not_last) << 1 | (cells & self._not_first) >> 1
        return (cells | cells << self.columns | cells >> self.columns) & self.everything

    @cached_property
    def around(self) -> list[int]:
        """Each cell's neighbours."""
        return [self.spread(1 << cell) ^ 1 << cell for cell in range(self.size)]

    def lay(self, first: int, dealer: Dealer) -> int:
        """The mines, anywhere but on or beside the first cell opened, which therefore opens an area."""
        allowed = list(members(self.everything & ~self.spread(1 << first)))
        return sum(1 << cell for cell in dealer.stream("mines", first).sample(allowed, self.mines))

    def flood(self, cells: int, mines: int) -> int:
        """These cells and all that open with them: a cell with no mine beside it opens its neighbours."""
        blank = ~self.spread(mines)
        while (wider := cells | self.spread(cells & blank)) != cells:
            cells = wider
        return cells


LEVELS = {"beginner": Field(9, 9, 10), "intermediate": Field(16, 16, 40), "expert": Field(30, 16, 99)}


def members(cells: int) -> Iterator[int]:
    return (cell for cell, bit in enumerate(f"{cells:b}"[::-1]) if bit == "1")
