"""Picks the two cells of each row that are its sides."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from .headings import labels_numbers
from .lines import Line, counts_up, most
from .reading import Choices, Fault, Guess, Omission, Reading
from .separators import TABLES, Row, unquote

_MAX_OFFERED = 6
_NUMBER = re.compile(r"(\d{1,4})(?:[.)]|[.,]0+)?")


def pick_sides(
    rows: Sequence[Row], header: Row | None, choices: Choices, reading: Reading
) -> Iterator[tuple[Line, list[str]]]:
    """Each line with its two cells, or its one in a list of single words. The others get a remark."""
    table = [row for row in rows if not row.stray]
    chosen = _offer_columns(table, header, choices.columns, reading)
    single = reading.separator == "none"
    if not chosen and not single and _drop_numbers(table, header, choices.numbers, reading):
        single = all(len(row.cells) < 2 for row in table) and not (header and len(header.cells) > 2)

    shapes = Counter(tuple(row.cells) for row in table if len(row.cells) > 1)
    usual = chosen or max(shapes, key=lambda shape: (shapes[shape], -len(shape)), default=())
    if len(usual) > 2 and len(table) > 1:
        reading.remarks.append(
            next(r for r in table if tuple(r.cells) == usual).line.remark(Fault.WHICH_COLUMNS)
        )
        return
    # Tabs that were typed to line words up fall in no fixed column.
    ragged = reading.separator in ("tab", "bar") and len({row.width for row in table}) > 1

    for row in rows:
        cells = row.cells
        if chosen and not row.stray:
            cells = {column: cells[column] for column in chosen if column in cells}
        if not cells:
            reading.remarks.append(row.line.remark(Omission.NO_WORDS))
        elif len(cells) > 2:
            reading.remarks.append(row.line.remark(Fault.MANY_SIDES))
        elif single or (len(cells) == 2 and (row.stray or ragged or tuple(cells) == usual)):
            if row.stray:
                reading.remarks.append(row.line.remark(Guess.OTHER_SEPARATOR, row.stray))
            yield row.line, list(cells.values())
        else:
            reading.remarks.append(row.line.remark(Fault.ONE_SIDE))


def _offer_columns(
    table: Sequence[Row], header: Row | None, choice: str, reading: Reading
) -> tuple[int, ...]:
    """Lists the columns where there are more than two, and returns those that the teacher chose."""
    samples: dict[int, str] = {}
    for row in reversed([header, *table] if header else table):
        samples |= row.cells
    widths = [len(row.cells) > 2 for row in table]
    if most(widths) or (any(widths) and reading.separator in TABLES) or (header and len(header.cells) > 2):
        reading.columns = {column: unquote(samples[column]) for column in sorted(samples)[:_MAX_OFFERED]}
    offered = reading.columns
    return next(((a, b) for a in offered for b in offered if a < b and choice == f"{a}-{b}"), ())


def _drop_numbers(table: Sequence[Row], header: Row | None, choice: str, reading: Reading) -> bool:
    """Removes a column of line numbers. In "1, satu" the number is a side, so it stays."""
    column = min((min(row.cells) for row in table if row.cells), default=0)
    found = [_NUMBER.fullmatch(unquote(row.cells[column])) for row in table if column in row.cells]
    if choice == "keep" or not found or not all(found):
        return False
    labelled = header and labels_numbers(header.cells.get(column, ""))
    counting = counts_up([int(number[1]) for number in found if number])
    spare = most(len(row.cells) > 2 for row in table if len(row.cells) > 1) or (
        header and len(header.cells) > 2
    )
    if choice == "drop" or labelled or (counting and spare):
        for row in table:
            row.cells.pop(column, None)
        reading.guess(Guess.NUMBERS_DROPPED)
        return True
    if counting:
        reading.guess(Guess.NUMBERS_KEPT)
    return False
