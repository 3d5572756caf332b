"""Picks the two cells of each line that are its sides."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, combinations, groupby, product

from .column_names import language_named, names_numbers
from .lines import Line, counts_up, most, script_of
from .reading import BOTH, MAX_LINES, REST, Choices, Column, Doubt, Note, Reading, Reason

_NUMBER = re.compile(r"(\d{1,5})(?:[.)]|[.,]0+)?")
_MOST_SAMPLE = 40
_BETWEEN_MEANINGS = {"comma": ", ", "semicolon": "; "}
_BETWEEN_PARTS = _BETWEEN_MEANINGS | {"space": " ", "colon": ": ", "dash": " - ", "equals": " = "}


def pick_sides(lines: list[Line], header: Line | None, choices: Choices, reading: Reading) -> list[Line]:
    """Leaves each line with its sides in the cells 1 and 2. One with several pairs becomes several."""
    table = [line for line in lines if not (line.reason or line.stray)]
    if reading.separator in ("tab", "bar") and len({line.width for line in table}) > 1:
        _close_up([*table, header] if header else table)
    widths = Counter(line.width for line in table or lines)
    reading.ragged = len(widths.keys() - {1}) > 1
    if choices.columns == REST:
        for line in lines:
            _join_the_rest(line, reading.separator)
        return lines

    names = header.cells if header else {}
    width = header.width if header else _usual_width(widths)
    regular = [line for line in table if line.width <= max(width, 2)]
    columns = _columns(regular, names, choices.numbers, reading)
    reading.columns = columns if len(columns) > 2 else []
    worded = [column.number for column in columns if column.worded]
    blocks = _blocks(columns, names, choices.columns, len(table), reading)
    if len(blocks[0]) == 2:
        left, right = blocks[0]
        reading.languages = language_named(names.get(left, "")), language_named(names.get(right, ""))
    if len(blocks) > 1:
        return _one_below_the_other(lines, blocks, reading)
    for line in lines:
        if width == 2 and _has_more_meanings(line, reading.separator):
            _join_the_rest(line, reading.separator)
            line.note = Reason.PARTS_JOINED
        else:
            _pick(line, blocks[0], worded, width, names)
    return lines


def _usual_width(widths: Counter[int]) -> int:
    """Returns the commonest width. A tie goes to the narrower, since a side may hold the separator."""
    return max(widths, key=lambda width: (widths[width], width > 1, -width))


def _blocks(
    columns: Sequence[Column], names: dict[int, str], choice: str, rows: int, reading: Reading
) -> list[tuple[int, ...]]:
    """Returns the columns of each list in the table, which nearly always holds one."""
    worded = [column.number for column in columns if column.worded]
    for left, right in combinations((column.number for column in reading.columns), 2):
        if choice == f"{left}-{right}":
            reading.drop_notes(Note.NUMBERS_DROPPED, Note.SPARE_COLUMNS, Note.NUMBER_SIDES)
            reading.doubt = None
            return [(left, right)]
    if len(worded) > 3 and (choice == BOTH or _stand_side_by_side(worded, names)):
        reading.note(Note.SIDE_BY_SIDE)
        return list(zip(worded[::2], worded[1::2], strict=False))
    if len(worded) > 2 and rows > 1:
        reading.doubt = Doubt.MANY_COLUMNS
        return [tuple(worded[:2])]
    return [tuple(worded)]


def _has_more_meanings(line: Line, separator: str) -> bool:
    """Tells whether the parts after the second are further meanings, as in "alit,kecil,mungil"."""
    if separator not in _BETWEEN_MEANINGS or line.reason or line.stray or len(line.cells) < 3:
        return False
    if list(line.cells) != list(range(1, len(line.cells) + 1)):
        return False
    first, *meanings = line.cells.values()
    scripts = {script_of(meaning) for meaning in meanings}
    return bool(script_of(first)) and len(scripts) == 1 and "" not in scripts and '"' not in line.text


def _join_the_rest(line: Line, separator: str) -> None:
    first, *rest = line.cells.values()
    line.cells = {1: first}
    if rest:
        line.cells[2] = _BETWEEN_PARTS.get(separator, ", ").join(rest)


def _close_up(table: Sequence[Line]) -> None:
    """Tabs that were typed to line words up fall in no fixed column."""
    if most(len(line.cells) == 2 for line in table):
        for line in table:
            line.cells, line.width = dict(enumerate(line.cells.values(), 1)), len(line.cells)


def _columns(table: Sequence[Line], names: dict[int, str], choice: str, reading: Reading) -> list[Column]:
    """The filled ones. In "1, satu" the number is a side."""
    filled = Counter(chain.from_iterable(line.cells for line in table))
    every = sorted(filled.keys() | names.keys())
    full = [column for column in every if 2 * filled[column] > len(table)]
    counting = [] if choice == "keep" else [column for column in every if _counts(column, table)]
    if choice != "drop" and len(names) < 3 and len(full) < 3:
        kept = [column for column in counting if not names_numbers(names.get(column, ""))]
        if kept[:1] == every[:1] and kept:
            reading.note(Note.NUMBER_SIDES)
        counting = [column for column in counting if column not in kept]
    rest = [column for column in every if column not in counting]
    if len(rest) < 4:  # only lists side by side have numbers between their words
        counting = [column for column in counting if column == every[0]]
        rest = [column for column in every if column not in counting]
    if counting:
        reading.note(Note.NUMBERS_DROPPED)
    named = [column for column in rest if column in names]
    worded = _well_filled(named if named[1:] else rest, filled)
    if len(worded) < len(rest):
        reading.note(Note.SPARE_COLUMNS)
    if any(column in full and column not in worded for column in rest):
        reading.doubt = Doubt.DROPPED_COLUMN
    samples: dict[int, str] = {}
    for line in reversed(table):
        samples |= line.cells
    samples |= names
    return [Column(column, samples[column][:_MOST_SAMPLE], column in worded) for column in every]


def _counts(column: int, table: Sequence[Line]) -> bool:
    cells = [line.cells[column] for line in table if column in line.cells]
    numbers = [int(found[1]) for found in map(_NUMBER.fullmatch, cells) if found]
    holed = numbers == sorted(set(numbers)) and len(numbers) > 1 and numbers[-1] - numbers[0] < len(table)
    return 2 * len(numbers) > len(cells) and (counts_up(numbers) or holed or numbers == [1])


def _well_filled(columns: Sequence[int], filled: Counter[int]) -> list[int]:
    """Without those that are mostly empty beside their neighbours. One list may be shorter than another."""
    fullest = sorted(columns, key=lambda column: -filled[column])[:2]
    kept = []
    for _, run in groupby(enumerate(columns), lambda place: place[1] - place[0]):
        group = [column for _, column in run]
        usual = max(filled[column] for column in (group if len(group) > 1 else fullest))
        kept += [column for column in group if column in fullest or 2 * filled[column] > usual]
    return kept


def _stand_side_by_side(worded: Sequence[int], names: dict[int, str]) -> bool:
    """Tells whether the columns' names repeat or, where they have none, another column parts them."""
    if len(worded) % 2:
        return False
    blocks = list(zip(worded[::2], worded[1::2], strict=True))
    if names:
        return len({(names.get(left), names.get(right)) for left, right in blocks}) == 1
    return all(right - left == 1 for left, right in blocks) and blocks[1][0] - blocks[0][1] > 1


def _one_below_the_other(
    lines: list[Line], blocks: Sequence[tuple[int, ...]], reading: Reading
) -> list[Line]:
    most_lines = MAX_LINES // len(blocks)
    if len(lines) > most_lines:
        reading.leave_rest(lines[most_lines].number)
    worded = {column for block in blocks for column in block}
    stacked = []
    for block, line in product(blocks, lines[:most_lines]):
        cells = {side: line.cells[column] for side, column in enumerate(block, 1) if column in line.cells}
        if cells:
            stacked.append(replace(line, typed=" | ".join(cells.values()), cells=cells))
        elif block is blocks[0] and not worded & line.cells.keys():
            stacked.append(replace(line, cells={1: line.opening}, reason=line.reason or Reason.ONE_SIDE))
    return stacked


def _pick(
    line: Line, columns: tuple[int, ...], worded: Sequence[int], width: int, names: dict[int, str]
) -> None:
    places, texts = list(line.cells), list(line.cells.values())
    picked = {side: line.cells[column] for side, column in enumerate(columns, 1) if column in line.cells}
    spills = len(columns) > 2 or (line.width > max(width, 2) and places[-1] > width)
    adjacent = len(texts) == 2 and places[1] - places[0] == 1 and not texts[0].isdecimal()
    if line.stray:
        line.note, picked = Reason.OTHER_SEPARATOR, dict(enumerate(texts, 1))
    elif spills and len(texts) > 2:
        first, *others = texts[places.index(columns[0]) :] if columns and columns[0] in places else texts
        line.reason, picked = line.reason or Reason.MANY_SIDES, {1: first, 2: ", ".join(others)}
    elif adjacent and len(picked) < len(columns) == 2 and not set(places) <= set(worded):
        line.reason, picked = line.reason or Reason.SHIFTED, dict(enumerate(texts, 1))
    elif not picked or (line.reason and len(picked) < 2):
        line.reason, picked = line.reason or Reason.ONE_SIDE, dict(enumerate(texts[:2], 1))
    elif len(columns) == 2 and any(
        columns[0] < place < columns[1] for place in set(places) - {*worded, *names}
    ):
        line.reason = (
            line.reason or Reason.MANY_SIDES
        )  # A word stands between the sides, where the other rows have none.
        picked = {1: texts[0], 2: ", ".join(texts[1:])}
    elif len(columns) == 1 and not line.reason:
        picked[2] = picked[1]
    line.cells = picked
