"""Makes one reading of a list or a table, and guesses at whatever the teacher has not chosen.

It takes two steps. The lines are cut into cells, and then two cells of each line become a row.
"""

import re
from collections.abc import Iterable, Sequence
from copy import deepcopy
from itertools import islice
from typing import NamedTuple

from ..decks.link import MAX_TITLE, tidy
from .asides import GREETING, take_asides
from .columns import pick_sides
from .decoration import strip_decoration
from .exports import strip_exports
from .formats.contents import Table
from .headings import take_header
from .layouts import alternates, pair_lines, unfold
from .lines import Line, most, table_as_text, table_lines, text_lines
from .reading import AUTO, MAX_LINES, MAX_ROWS, Choices, Note, Reading, Reason, Row
from .separators import CHOOSABLE, cuts_most, split
from .sides import as_side, flaw_in

_WRAPPERS = ("''", "‘’", "«»", "__", "``")
_LETTERED = re.compile(r"[a-z][.)] |[A-Z]\) ")  # A worksheet letters its answers because they are shuffled.
_LETTER_ALONE = re.compile(r"[A-Z]\. ")
_TO_FILL_IN = re.compile(r"[._…]{3,}+|…++")
_SIGNS_IN_A_CELL = ("=", ":", "–", "→")


class Cells(NamedTuple):
    """A list whose lines are cut, but whose header and sides are not yet picked."""

    lines: list[Line]
    reading: Reading  # It has the separator and the first remarks, but no rows.


def cut_list(text: str, separator: str, numbers: str) -> Cells:
    """`separator` and `numbers` are the teacher's choices."""
    return _cut_text(text_lines(text), separator, numbers)


def cut_table(table: Table, separator: str, numbers: str) -> Cells:
    """Keeps the cells whole, unless there is one column, or the chosen separator is in most of them."""
    reading = Reading(separator="tab")
    lines = _first_lines(table_lines(table), reading)
    first_cells = [Line(cell) for line in lines[:5] for cell in line.cells.values()]
    if len(table.rows[0].cells) == 1 or cuts_most(first_cells, separator):
        return _cut_text(table_as_text(table), separator, numbers)
    for line in lines:
        if len(line.cells) > 2:  # The sign may have a column of its own: "kucing | = | cat".
            line.cells = {column: cell for column, cell in line.cells.items() if cell not in _SIGNS_IN_A_CELL}
    for column in range(1, len(table.rows[0].cells) + 1):
        _strip_column(lines, column, numbers, reading)
    return Cells(lines, reading)


def _cut_text(typed: Iterable[Line], separator: str, numbers: str) -> Cells:
    chosen = separator if separator in CHOOSABLE else AUTO
    reading = Reading()
    every, declared = strip_exports(_first_lines(typed, reading))
    if not declared.sign:
        every = unfold(every, chosen, reading)
    lines = [line for line in every if not line.reason]
    strip_decoration(lines, numbers, reading)
    if chosen == "lines" or (chosen == AUTO and alternates(lines)):
        reading.separator = "lines"
        reading.note(Note.LINES_PAIRED)
        reading.labels = pair_lines(lines)
    else:
        reading.separator = split(lines, chosen, declared.sign, reading)
    for line in lines:
        for column in declared.spare:
            line.cells.pop(column, None)
    return Cells(every, reading)


def _first_lines(lines: Iterable[Line], reading: Reading) -> list[Line]:
    first = list(islice(lines, MAX_LINES + 1))
    if len(first) > MAX_LINES:
        reading.leave_rest(first.pop().number)
    return first


def _strip_column(lines: Sequence[Line], column: int, choice: str, reading: Reading) -> None:
    """Takes off the numbers and bullets that were typed into the cell that opens a row."""
    opened = []
    for line in lines:
        if next(iter(line.cells), 0) == column and not line.opening.rstrip(".)").isdecimal():
            opened.append(line)
    cells = [Line(line.opening) for line in opened]
    strip_decoration(cells, choice, reading)
    for line, cell in zip(opened, cells, strict=True):
        if cell.marked and cell.text:
            line.cells[column], line.marked = cell.text, True


def cells_to_rows(cells: Cells, choices: Choices) -> Reading:
    """Works on a copy, so that other columns can be tried on the same cells."""
    reading = deepcopy(cells.reading)
    every = [line.copy() for line in cells.lines if line.cells]
    lines = [line for line in every if not line.reason]
    if lines:
        header = take_header(lines, choices.first, reading.separator)
        take_asides([line for line in lines if not line.reason], reading.separator)
        _take_title(lines, reading)
        every = pick_sides(every, header, choices, reading)
    pairs = [line for line in every if not line.reason and line.cells.keys() == {1, 2}]
    _unwrap(pairs)
    if pairs and reading.separator == "none":
        reading.note(Note.SINGLE_WORDS)
    elif _has_lettered_answers(pairs):
        reading.note(Note.LETTERED_ANSWERS)
        for line in pairs:
            line.reason = Reason.SHUFFLED
    for line in every:
        _add_row(line, reading)
    reading.keep_first_pairs(MAX_ROWS)
    return reading


def _take_title(lines: Sequence[Line], reading: Reading) -> None:
    """Makes a heading at the top the title, unless it only heads the first of several sections."""
    top, below = lines[0], lines[1:]
    title = tidy(top.opening if len(top.cells) == 1 else top.text.strip(",;")).strip("#: ")
    in_sections = any(line.reason is Reason.HEADING for line in below[1:])
    heads_section = in_sections and not (below[0].reason or below[0].after_gap)
    fits = 0 < len(title) <= MAX_TITLE and title.isprintable() and not GREETING.match(title)
    if top.reason is Reason.HEADING and fits and not heads_section:
        top.reason, reading.title = Reason.TITLE, title


def _unwrap(pairs: Sequence[Line]) -> None:
    """Takes off single quotes or _italics_, but only from a whole column, since "_uc_" may be a puzzle."""
    for side in (1, 2):
        for ends in _WRAPPERS:
            texts = (line.cells[side] for line in pairs)
            if all(
                text[0] + text[-1] == ends and text[1:-1] and not _TO_FILL_IN.fullmatch(text)
                for text in texts
            ):
                for line in pairs:
                    line.cells[side] = line.cells[side][1:-1]


def _has_lettered_answers(pairs: Sequence[Line]) -> bool:
    answers = [line.cells[2] for line in pairs]
    if most(map(_LETTERED.match, answers)):
        return True
    # Capitals must run from A, or else they are the initials of names.
    letters = sorted(answer[0] for answer in answers if _LETTER_ALONE.match(answer))
    return letters[:3] == ["A", "B", "C"] and 2 * len(letters) > len(answers)


def _add_row(line: Line, reading: Reading) -> None:
    first, second = as_side(line.cells.get(1, "")), as_side(line.cells.get(2, ""))
    if first != second and _TO_FILL_IN.fullmatch(second) and len(first) > 1:
        second = ""
    reason = line.reason or flaw_in((first, second))
    joined = [side for side in {first, second} if any(seam in side for seam in line.seams)]
    if len(joined) == 2 and not reason and reading.separator == "tab":
        reason = Reason.MANY_SIDES  # Two cells of several lines may each hold several words of the list.
    if reason is Reason.ONE_SIDE and line.width > 1:
        reading.blanks += 1
    remark = line.note or (Reason.LINES_JOINED if joined else None)
    reading.rows.append(Row((first, second), ticked=not reason, reason=reason or remark))
    reading.typed.append(line.typed)
    reading.lines.append(line.number)
