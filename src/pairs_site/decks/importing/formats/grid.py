"""A sheet or table while it is being read. It holds only the cells with text, however far apart they are."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import pairwise

from ..reading import MAX_BYTES, Fault
from .contents import Cells, Contents, Table, Unreadable


class Grid:
    def __init__(self, name: str = "") -> None:
        self.name = name
        self._rows: dict[int, dict[int, str]] = {}
        self._size = 0

    @property
    def overflowed(self) -> bool:
        """Its reader may stop then: the whole table is left out."""
        return self._size > MAX_BYTES

    def put(self, line: int, column: int, text: str) -> None:
        if (text := text.strip()) and not self.overflowed:
            self._rows.setdefault(line, {})[column] = text
            self._size += len(text) + 1

    def merge(self, areas: Iterable[tuple[range, range]]) -> None:
        """Each area is lines and columns. Its first cell covers the rest, and stands beside each of its rows."""
        filled = sorted(self._rows)
        for lines, columns in areas:
            text = self._rows.get(lines.start, {}).get(columns.start, "")
            for line in filled[bisect_left(filled, lines.start) : bisect_left(filled, lines.stop)]:
                row = self._rows[line]
                for column in [column for column in row if column in columns]:
                    self._size -= len(row.pop(column)) + 1
                if row or line == lines.start:
                    self.put(line, columns.start, text)

    def table(self) -> Table | None:
        """None if it is too large. A run of empty columns shrinks to one, which may part two lists."""
        rows = {line: row for line, row in sorted(self._rows.items()) if row}
        used = sorted({column for row in rows.values() for column in row})
        columns = sorted(used + [left + 1 for left, right in pairwise(used) if right - left > 1])
        if self.overflowed or len(rows) * len(columns) > MAX_BYTES:
            return None
        cells = (Cells(line, tuple(row.get(column, "") for column in columns)) for line, row in rows.items())
        return Table(self.name, tuple(cells))


def gather(grids: Iterable[Grid]) -> Contents:
    """Whole tables, up to `MAX_BYTES` in all. The smallest get in first, so no table crowds out a short list."""
    found = [(grid.name, grid.table()) for grid in grids]
    tables = {place: table for place, (_, table) in enumerate(found) if table}
    room = MAX_BYTES
    for size, place in sorted((_size(table), place) for place, table in tables.items()):
        room -= size
        if room < 0:
            del tables[place]
    kept = tuple(table for table in tables.values() if table.rows)
    left_out = tuple(name for place, (name, _) in enumerate(found) if place not in tables)
    if not kept:
        raise Unreadable(Fault.UNPACKS_TOO_LARGE if left_out else Fault.EMPTY_FILE)
    return Contents(tables=kept, left_out=left_out)


def _size(table: Table) -> int:
    return sum(len(cell) + 1 for row in table.rows for cell in row.cells)
