"""Picks the two cells of each row that are its sides."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from .decisions import Decision
from .headings import labels_numbers
from .lines import Line, counts_up, most
from .reading import AUTO, Choices, Fault, Guess, Note, Omission, Reading
from .separators import TABLES, Row, unquote

BOTH = "both"
_MAX_OFFERED = 6
_NUMBER = re.compile(r"(\d{1,4})(?:[.)]|[.,]0+)?")

Picked = tuple[Line, list[str]]


def pick_sides(
    rows: Sequence[Row],
    header: Row | None,
    choices: Choices,
    decisions: Mapping[str, Decision],
    reading: Reading,
) -> Iterator[Picked]:
    """Each line with its two cells, or its one in a list of single words. The others get a remark."""
    table = [row for row in rows if not row.stray]
    chosen = _offer_columns(table, header, choices.columns, reading)
    if not chosen and (blocks := _lists_side_by_side(table, header, choices.columns, reading)):
        rows = table = list(_one_below_the_other(rows, blocks, decisions, reading))
        chosen = (1, 2)
    single = reading.separator == "none"
    if not chosen and not single and _drop_numbers(table, header, choices.numbers, reading):
        single = all(len(row.cells) < 2 for row in table) and not (header and len(header.cells) > 2)

    shapes = Counter(tuple(row.cells) for row in table if len(row.cells) > 1)
    usual = chosen or max(shapes, key=lambda shape: (shapes[shape], -len(shape)), default=())
    if len(usual) > 2 and len(table) > 1:
        example = next(row for row in table if tuple(row.cells) == usual)
        reading.remarks.append(example.line.remark(Fault.WHICH_COLUMNS))
        reading.remarks += [row.line.remark(Omission.NO_COLUMNS) for row in rows]
        return
    # Tabs that were typed to line words up fall in no fixed column.
    ragged = reading.separator in ("tab", "bar") and len({row.width for row in table}) > 1

    for row in rows:
        cells = row.cells
        if chosen and not row.stray:
            cells = {column: cells[column] for column in chosen if column in cells}
        if not cells:
            row.line.leave_out(Omission.NO_WORDS, reading)
        elif len(cells) > 2:
            reading.remarks.append(row.line.remark(Fault.MANY_SIDES))
        elif single or (len(cells) == 2 and (row.stray or ragged or row.line.kept or tuple(cells) == usual)):
            if row.stray:
                reading.remarks.append(row.line.remark(Note.OTHER_SEPARATOR, row.stray))
            yield row.line, list(cells.values())
        elif len(cells) == 2 and max(cells) - min(cells) == 1:
            reading.remarks.append(row.line.remark(Guess.SHIFTED))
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
        reading.word_columns = [
            column for column in sorted(samples) if not _numbers_rows(column, table, header)
        ]
    offered = reading.columns
    return next(((a, b) for a in offered for b in offered if a < b and choice == f"{a}-{b}"), ())


def _numbers(column: int, table: Sequence[Row]) -> list[int]:
    """Those in a column that is mostly numbers: one shifted row does not change what it is."""
    found = [_NUMBER.fullmatch(unquote(row.cells[column])) for row in table if column in row.cells]
    return [int(number[1]) for number in found if number] if most(found) else []


def _numbers_rows(column: int, table: Sequence[Row], header: Row | None) -> bool:
    numbers = _numbers(column, table)
    labelled = header is not None and labels_numbers(header.cells.get(column, ""))
    if len(numbers) < 2:
        return bool(numbers) and labelled
    # Rows that are shifted or left out leave holes in the count, but never more than they take lines.
    lines = table[-1].line.place.line - table[0].line.place.line
    holed = numbers == sorted(set(numbers)) and numbers[-1] - numbers[0] <= lines
    return labelled or holed or counts_up(numbers)


def _lists_side_by_side(
    table: Sequence[Row], header: Row | None, choice: str, reading: Reading
) -> list[tuple[int, int]]:
    """Each list's columns, if she says so or the names repeat, or an empty or numbered column parts them."""
    columns = reading.word_columns
    if len(columns) < 4 or len(columns) % 2 or choice not in (AUTO, BOTH):
        return []
    blocks = list(zip(columns[::2], columns[1::2], strict=True))
    if choice == BOTH:
        return blocks
    names = {tuple(header.cells.get(column) for column in block) for block in blocks} if header else set()
    parted = all(right - left == 1 for left, right in blocks) and blocks[1][0] - blocks[0][1] > 1
    filled = 2 * sum(blocks[1][0] in row.cells for row in table) >= len(table)
    if len(names) == 1 or (parted and filled):
        reading.note(Note.SIDE_BY_SIDE)
        return blocks
    return []


def _one_below_the_other(
    rows: Sequence[Row],
    blocks: Sequence[tuple[int, int]],
    decisions: Mapping[str, Decision],
    reading: Reading,
) -> Iterator[Row]:
    for index, block in enumerate(blocks):
        for row in rows:
            cells = {side: row.cells[column] for side, column in enumerate(block, 1) if column in row.cells}
            if not cells and (index or any(column in row.cells for column in reading.word_columns)):
                continue  # one list is shorter
            text = " | ".join(cells.values()) or row.line.typed
            line = row.line.recut(text, row.line.place._replace(block=index), decisions)
            if line.unwanted:
                line.leave_out(Omission.LEFT_OUT, reading)
            else:
                yield Row(line, cells, width=2)


def _drop_numbers(table: Sequence[Row], header: Row | None, choice: str, reading: Reading) -> bool:
    """Removes a column of line numbers. In "1, satu" the number is a side, so it stays."""
    column = min((min(row.cells) for row in table if row.cells), default=0)
    if choice == "keep" or not _numbers(column, table):
        return False
    labelled = header and labels_numbers(header.cells.get(column, ""))
    counting = _numbers_rows(column, table, header)
    spare = most(len(row.cells) > 2 for row in table if len(row.cells) > 1) or (
        header and len(header.cells) > 2
    )
    if choice == "drop" or labelled or (counting and spare):
        for row in table:
            if _NUMBER.fullmatch(unquote(row.cells.get(column, ""))):
                del row.cells[column]
        reading.note(Note.NUMBERS_DROPPED)
        return True
    if counting:
        reading.note(Note.NUMBER_SIDES)
    return False
