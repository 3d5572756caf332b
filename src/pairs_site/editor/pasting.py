"""Spreads several lines or cells that were pasted into one side over as many rows. No word is overwritten."""

import csv
import io
from collections.abc import Sequence

from ..wordlists.reader import read_list
from ..wordlists.reading import MAX_BYTES, MAX_ROWS, Fault, Reason, Row, Unreadable
from ..wordlists.sides import as_side
from .draft import MOST_ROWS, RowKeys, TableRow


def holds_several_cells(text: str) -> bool:
    return "\t" in text.strip() or "\n" in text.strip()


def spread(rows: Sequence[TableRow], key: int, column: int, text: str, keys: RowKeys) -> list[TableRow]:
    """Returns the rows with `text` laid down from that row and column, whose own side is empty."""
    if len(text) > MAX_BYTES:
        raise Unreadable(Fault.TEXT_TOO_LARGE)
    if len(rows) + text.count("\n") > MAX_ROWS + MOST_ROWS:
        raise Unreadable(Fault.TOO_MANY_PAIRS)
    result = list(rows)
    position = [row.key for row in result].index(key)
    for pasted in _pasted_rows(text, column, is_row_blank=result[position].is_blank):
        if position < len(result) and _has_room(result[position], pasted):
            result[position] = _joined(result[position], pasted)
        else:
            result.insert(position, keys.keyed(pasted))
        position += 1
    return result


def _pasted_rows(text: str, column: int, *, is_row_blank: bool) -> list[Row]:
    lines = _cells_of(text)
    if len(lines) > MAX_ROWS:
        raise Unreadable(Fault.TOO_MANY_PAIRS)
    width = max(map(len, lines), default=0)
    # Two columns need no guess, and one column beside her own words holds their partners.
    if width > 2 or (width == 1 and is_row_blank):
        reading = read_list(text)
        if reading.sure and reading.separator != "none":
            return reading.rows
    if width == 1 and column == 1:
        return [Row(("", _side(cells))) for cells in lines]
    return [_row_of(cells) for cells in lines]


def _cells_of(text: str) -> list[list[str]]:
    """Keeps an empty line between others, since the rows below it must stay beside their partners."""
    text = text.strip("\r\n")
    try:
        return list(csv.reader(io.StringIO(text, newline=""), "excel-tab", strict=True))
    except csv.Error:  # Its quotation marks are not a spreadsheet's, so they belong to the words.
        return [line.split("\t") for line in text.splitlines()]


def _row_of(cells: Sequence[str]) -> Row:
    sides = _side(cells[:1]), _side(cells[1:])
    if any(cells[2:]):
        return Row(sides, ticked=False, reason=Reason.MANY_SIDES)
    return Row(sides)


def _side(cells: Sequence[str]) -> str:
    return as_side(" ".join(cells))


def _has_room(row: TableRow, pasted: Row) -> bool:
    return not any(own and new for own, new in zip(row.sides, pasted.sides, strict=True))


def _joined(row: TableRow, pasted: Row) -> TableRow:
    if row.is_blank:
        return TableRow(row.key, pasted.sides, pasted.ticked, pasted.reason)
    sides = row.sides[0] or pasted.sides[0], row.sides[1] or pasted.sides[1]
    if row.reason is Reason.ONE_SIDE and all(sides):
        return TableRow(row.key, sides)
    return row._replace(sides=sides)
