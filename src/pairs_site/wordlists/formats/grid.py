"""A sheet or table while it is being read. It holds only the cells with text, however far apart they are."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import pairwise

from ..reading import MAX_BYTES, MAX_LINES, Fault, Unreadable
from .contents import Cells, Contents, Table

LAST_COLUMN = 16_384
_LAST_LINE = 2**24  # of LibreOffice's largest sheets
_MAX_NAME = 100
_MAX_CELLS = 20_000  # with text, in one file: reading them is what takes the time
_ALWAYS_ROOM = 600  # cells for each further table, so that a short list is found after any long ones


class Grid:
    def __init__(self, name: str, room: int) -> None:
        self.name = name
        self.count = 0
        self.hidden_rows = 0
        self.headers: set[int] = set()  # lines
        self._room = room
        self._hidden: set[int] = set()
        self._rows: dict[int, dict[int, str]] = {}
        self._size = 0
        self._hidden_with_text: set[int] = set()
        self.rest_line = 0  # This is the first line that found no room.

    @property
    def overflowed(self) -> bool:
        """Tells its reader that it may stop, since no further row is kept."""
        return self.rest_line > 0

    def hide(self, columns: range) -> None:
        self._hidden.update(columns[:LAST_COLUMN])

    def shows(self, column: int) -> bool:
        return column not in self._hidden

    def put(self, line: int, column: int, text: str) -> None:
        text = text.strip()
        if not text or self.overflowed:
            return
        if not self.shows(column):
            self._hidden_with_text.add(column)
            return
        if not 0 < line <= _LAST_LINE:
            raise Unreadable(Fault.DAMAGED_FILE)
        self._rows.setdefault(line, {})[column] = text
        self._size += len(text) + 1
        self.count += 1
        if self._size > MAX_BYTES or self.count > self._room or len(self._rows) > MAX_LINES:
            self.rest_line = line

    def merge(self, areas: Iterable[tuple[range, range]]) -> None:
        """Each area is lines and columns. Its first cell hides the rest, and stands in each of its rows."""
        filled = sorted(self._rows)
        for lines, columns in areas:
            text = self._rows.get(lines.start, {}).get(columns.start, "")
            for line in filled[bisect_left(filled, lines.start) : bisect_left(filled, lines.stop)]:
                row = {column: cell for column, cell in self._rows[line].items() if column not in columns}
                if text and (row or line == lines.start):
                    row[columns.start] = text
                self._rows[line] = row

    def table(self) -> Table | None:
        """Returns None if no row fits. A run of empty columns shrinks to one, which may part two lists."""
        end = self.rest_line or _LAST_LINE + 1
        rows = {line: row for line, row in sorted(self._rows.items()) if row and line < end}
        used = sorted({column for row in rows.values() for column in row})
        between = (range(left + 1, right) for left, right in pairwise(used))
        columns = sorted(used + [gap[0] for gap in between if any(map(self.shows, gap))])
        if (self.overflowed and not rows) or len(rows) * len(columns) > MAX_BYTES:
            return None
        cells = (
            Cells(line, tuple(row.get(column, "") for column in columns), line in self.headers)
            for line, row in rows.items()
        )
        return Table(
            self.name[:_MAX_NAME], tuple(cells), self.hidden_rows, len(self._hidden_with_text), self.rest_line
        )


class Grids:
    """Makes the grids of one file, which share its allowance."""

    def __init__(self) -> None:
        self._made: list[Grid] = []

    def new(self, name: str = "") -> Grid:
        room = _MAX_CELLS - sum(grid.count for grid in self._made)
        self._made.append(Grid(name, max(room, _ALWAYS_ROOM)))
        return self._made[-1]


def gather(grids: Iterable[Grid]) -> Contents:
    """Keeps up to `MAX_BYTES` in all. The smallest tables go first, so that none crowds out a short list."""
    found = [(grid.name[:_MAX_NAME], grid.table()) for grid in grids]
    whole = {place: table for place, (_, table) in enumerate(found) if table}
    fitted = {}
    room = MAX_BYTES
    for place in sorted(whole, key=lambda place: _size(whole[place].rows)):
        if table := _start_of(whole[place], room):
            fitted[place] = table
            room -= _size(table.rows)
    tables = dict(sorted(fitted.items()))
    kept = tuple(table for table in tables.values() if table.rows)
    left_out = tuple(name for place, (name, _) in enumerate(found) if place not in tables)
    if not kept:
        raise Unreadable(Fault.UNPACKS_TOO_LARGE if left_out else Fault.EMPTY_FILE)
    return Contents(tables=kept, left_out=left_out)


def _start_of(table: Table, room: int) -> Table | None:
    """Returns as many of its rows as fit, or None if the first does not."""
    for count, row in enumerate(table.rows):
        room -= _size([row])
        if room < 0:
            return table._replace(rows=table.rows[:count], rest_line=row.line) if count else None
    return table


def _size(rows: Iterable[Cells]) -> int:
    return sum(len(cell) + 1 for row in rows for cell in row.cells)
