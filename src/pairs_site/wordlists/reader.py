"""Reads a list, or a table, into rows."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import islice, pairwise

from ..decks.link import CONTROL_CHARACTER, MAX_SIDE, MAX_TITLE, tidy
from .asides import GREETING, take_asides
from .columns import pick_sides
from .decoration import strip_decoration
from .exports import strip_exports
from .formats.contents import Table
from .headings import take_header
from .layouts import alternates, pair_lines, unfold
from .lines import Line, most, table_lines, text_lines
from .options import with_options
from .reading import AUTO, MAX_LINES, Choices, Fault, Note, Reading, Reason, Row, Unreadable
from .separators import SEPARATORS, cuts_most, split

MOST_IN_A_CELL = 300  # a longer text is cut, since it could not be mended into a card

_WRAPPERS = ("''", "‘’", "«»", "__", "``")
_LOST = re.compile(r"\?\?[? ]*|.*\ufffd.*")  # what is left of letters that an encoding lacks
_LETTERED = re.compile(r"[a-z][.)] |[A-Z]\) ")  # a worksheet letters its answers because they are shuffled
_FORMULA_ERROR = re.compile(r"#(?:N/A|REF!|VALUE!|NAME\?|DIV/0!|ERROR!|NUM!)")


def read_list(text: str, choices: Choices = Choices()) -> Reading:  # noqa: B008
    """Returns the rows of a text, or a question about it."""
    return with_options(partial(_read_list, text), choices)


def read_table(table: Table, choices: Choices = Choices()) -> Reading:  # noqa: B008
    """Returns the rows of a sheet or a document's table, or a question about it."""
    return with_options(partial(_read_table, table), choices)


def _read_list(text: str, choices: Choices) -> Reading:
    """Raises `Unreadable` if it has too many lines."""
    chosen = choices.separator if choices.separator in (*SEPARATORS, "lines", "none") else AUTO
    reading = Reading()
    every, declared = strip_exports(_bounded(text_lines(text)))
    if not declared.sign:
        every = _bounded(unfold(every, chosen, reading))
    lines = [line for line in every if not line.reason]
    strip_decoration(lines, choices.numbers, reading)
    if chosen == "lines" or (chosen == AUTO and alternates(lines)):
        reading.separator = "lines"
        reading.note(Note.LINES_PAIRED)
        every = pair_lines(every)
    else:
        split(lines, chosen, declared.sign, reading)
    for line in lines:
        line.cells = {column: cell for column, cell in line.cells.items() if column not in declared.spare}
    return _finish(every, choices, reading)


def _read_table(table: Table, choices: Choices) -> Reading:
    """Its cells stay whole, unless it has one column, or the chosen separator is in most of them."""
    lines = _bounded(table_lines(table))
    cells = [Line(cell) for line in lines[:5] for cell in line.cells.values()]
    if len(table.rows[0].cells) == 1 or cuts_most(cells, choices.separator):
        gaps = (row.line > above.line + 1 for above, row in pairwise((table.rows[0], *table.rows)))
        texts = (
            "\n" * gap + "\n".join(filter(None, row.cells)) for gap, row in zip(gaps, table.rows, strict=True)
        )
        return _read_list("\n".join(texts), choices)
    reading = Reading(separator="tab")
    for line in lines:  # "kucing | = | cat"
        if len(line.cells) > 2:
            line.cells = {column: cell for column, cell in line.cells.items() if cell not in "=:–→"}
    for column in range(1, len(table.rows[0].cells) + 1):
        _strip_column(lines, column, choices.numbers, reading)
    return _finish(lines, choices, reading)


def flaw_in(sides: Sequence[str]) -> Reason | None:
    """What mending the text would settle."""
    for side in sides:
        if len(side) > MAX_SIDE:
            return Reason.SIDE_TOO_LONG
        if _LOST.fullmatch(side):
            return Reason.LOST_LETTERS
        if _FORMULA_ERROR.fullmatch(side):
            return Reason.FORMULA_ERROR
        if len(side) > 1 and side[0] == '"' and side.count('"') % 2:
            return Reason.OPEN_QUOTE
    return None if all(sides) else Reason.ONE_SIDE


def as_side(text: str) -> str:
    side = CONTROL_CHARACTER.sub("\ufffd", tidy(text))
    return side if len(side) <= MOST_IN_A_CELL else side[: MOST_IN_A_CELL - 1] + "…"


def _bounded(lines: Iterable[Line]) -> list[Line]:
    first = list(islice(lines, MAX_LINES + 1))
    if len(first) > MAX_LINES:
        raise Unreadable(Fault.TOO_MANY_PAIRS)
    return first


def _strip_column(lines: Sequence[Line], column: int, choice: str, reading: Reading) -> None:
    """Numbers and bullets may be typed into the cell that opens a row."""
    opened = [
        line
        for line in lines
        if next(iter(line.cells), 0) == column and not line.opening.rstrip(".)").isdecimal()
    ]
    cells = [Line(line.opening) for line in opened]
    strip_decoration(cells, choice, reading)
    for line, cell in zip(opened, cells, strict=True):
        if cell.marked and cell.text:
            line.cells[column], line.marked = cell.text, True


def _finish(every: list[Line], choices: Choices, reading: Reading) -> Reading:
    every = [line for line in every if line.cells]
    lines = [line for line in every if not line.reason]
    if not lines:
        return _with_rows(every, reading)
    header = take_header(lines, choices.first, reading.separator)
    take_asides([line for line in lines if not line.reason], reading.separator)
    _take_title(lines, reading)
    every = _bounded(pick_sides(every, header, choices, reading))
    pairs = [line.cells for line in every if not line.reason and line.cells.keys() == {1, 2}]
    _unwrap(pairs)
    if pairs and all(cells[1] == cells[2] for cells in pairs) and reading.separator == "none":
        reading.note(Note.SINGLE_WORDS)
    elif most(_LETTERED.match(cells[2]) for cells in pairs):
        reading.note(Note.LETTERED_ANSWERS)
    return _with_rows([] if reading.question else every, reading)


def _take_title(lines: Sequence[Line], reading: Reading) -> None:
    """Of several sections, the first one's heading is not the title of them all."""
    top, below = lines[0], lines[1:]
    title = tidy(top.opening if len(top.cells) == 1 else top.text).strip("#: ")
    in_sections = any(line.reason is Reason.HEADING for line in below[1:])
    heads_section = in_sections and not (below[0].reason or below[0].after_gap)
    fits = 0 < len(title) <= MAX_TITLE and title.isprintable() and not GREETING.match(title)
    if top.reason is Reason.HEADING and fits and not heads_section:
        top.reason, reading.title = Reason.TITLE, title


def _unwrap(pairs: Sequence[dict[int, str]]) -> None:
    """Takes off single quotes or _italics_, but only from a whole column: "_uc_" may be a puzzle."""
    for side in (1, 2):
        for ends in _WRAPPERS:
            if all(cells[side][0] + cells[side][-1] == ends and cells[side][1:-1] for cells in pairs):
                for cells in pairs:
                    cells[side] = cells[side][1:-1]


def _with_rows(lines: Sequence[Line], reading: Reading) -> Reading:
    for line in lines:
        sides = as_side(line.cells.get(1, "")), as_side(line.cells.get(2, ""))
        reason = line.reason or flaw_in(sides)
        reading.rows.append(Row(sides, ticked=not reason, reason=reason or line.note))
        reading.typed.append(line.typed)
    return reading
