"""Reads a list into a deck, and writes a deck back as a list."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from ..link import (
    CONTROL_CHARACTER,
    MAX_PAIRS,
    MAX_SIDE,
    MAX_TITLE,
    MIN_PAIRS,
    Deck,
    DeckError,
    encode,
    tidy,
    word_key,
)
from .columns import pick_sides
from .decoration import strip_decoration
from .headings import take_headings
from .lines import Line, cut_lines, strip_formatting, take_directive
from .reading import Choices, Entry, Fault, Guess, Omission, Reading, Remark
from .separators import split, unquote

_MAX_LINES = 4 * MAX_PAIRS  # leaves room for repeats and headings, and bounds the work
_WRAPPERS = ("''", "‘’", "«»", "__", "``")
_LOST = re.compile(r"\?\?[? ]*|.*\ufffd.*")  # what is left of letters that an encoding lacks
_FORMULA_ERROR = re.compile(r"#(?:N/A|REF!|VALUE!|NAME\?|DIV/0!|ERROR!|NUM!)")


def read_list(text: str, title: str = "", choices: Choices | None = None) -> Reading:
    """Never raises: whatever is wrong is a remark. `title` wins over one in the list."""
    choices = choices or Choices()
    reading = Reading(title=tidy(CONTROL_CHARACTER.sub(" ", title)))
    if len(reading.title) > MAX_TITLE:
        reading.remarks.append(Remark(Fault.TITLE_TOO_LONG))
    lines = list(islice(cut_lines(text, reading), _MAX_LINES + 1))
    if len(lines) + len(reading.omissions) > _MAX_LINES:
        return Reading(remarks=[Remark(Fault.TOO_MANY_PAIRS)])

    declared = take_directive(lines, reading)
    strip_formatting(lines, reading)
    strip_decoration(lines, choices.numbers, reading)
    rows = split(lines, choices.separator, declared, reading)
    rows, header = take_headings(rows, choices.first, reading)
    picked = list(pick_sides(rows, header, choices, reading))
    _unwrap([cells for _, cells in picked], reading)
    _enter(picked, reading)

    if len(reading.entries) > MAX_PAIRS:
        extra = reading.entries[MAX_PAIRS].line
        reading.remarks += [line.remark(Fault.TOO_MANY_PAIRS) for line in lines if line.number == extra]
    elif len(reading.entries) < MIN_PAIRS and not reading.faults:
        reading.remarks.append(Remark(Fault.TOO_FEW_PAIRS))
    if not reading.faults:
        deck = Deck(reading.title, tuple(entry.sides for entry in reading.entries))
        try:
            reading.code, reading.deck = encode(deck), deck
        except DeckError:  # all its other causes have been ruled out, line by line
            reading.remarks.append(Remark(Fault.LINK_TOO_LONG))
    return reading


def write_list(deck: Deck) -> tuple[str, Choices]:
    """The plainest text, and the choices, that read back as this deck."""
    single = all(left == right for left, right in deck.pairs)
    pairs = [pair[:1] if single else pair for pair in deck.pairs]
    plain = "\n".join(" = ".join(pair) for pair in pairs)
    quoted = "\n".join(" = ".join('"' + side.replace('"', '""') + '"' for side in pair) for pair in pairs)
    literal = Choices("none" if single else "equals", "keep", "keep")
    for choices in (Choices(), literal):
        if read_list(plain, deck.title, choices).deck == deck:
            return plain, choices
    return quoted, literal


def _unwrap(rows: Sequence[list[str]], reading: Reading) -> None:
    """Takes off single quotes or _italics_, but only from a whole column: "_uc_" may be a puzzle."""
    for side in (0, -1):
        for opening, closing in map(tuple, _WRAPPERS):
            cells = [row[side] for row in rows]
            if cells and all(
                cell[0] == opening and cell[-1] == closing and tidy(cell[1:-1]) for cell in cells
            ):
                for row in rows:
                    row[side] = tidy(row[side][1:-1])
                reading.guess(Guess.MARKS_DROPPED)


def _enter(picked: Iterable[tuple[Line, list[str]]], reading: Reading) -> None:
    earlier: dict[str, tuple[int, set[str]]] = {}
    for line, cells in picked:
        if fault := next(filter(None, map(_fault, cells)), None):
            reading.remarks.append(line.remark(fault))
            continue
        sides = unquote(cells[0]), unquote(cells[-1])
        words = set(map(word_key, sides))
        if known := next((side for side in sides if word_key(side) in earlier), None):
            number, partners = earlier[word_key(known)]
            cause = Omission.REPEATED if partners == words else Fault.TWO_PARTNERS
            reading.remarks.append(line.remark(cause, known, number))
        else:
            earlier |= dict.fromkeys(words, (line.number, words))
            reading.entries.append(Entry(line.number, sides))


def _fault(cell: str) -> Fault | None:
    """Quotes say that a cell is meant as it stands."""
    side = unquote(cell)
    if len(side) > MAX_SIDE:
        return Fault.SIDE_TOO_LONG
    if CONTROL_CHARACTER.search(side):
        return Fault.LOST_LETTERS
    if side != cell:
        return None
    if not side or (len(cell) > 1 and cell[0] == '"' and cell.count('"') % 2):
        return Fault.OPEN_QUOTE
    if _LOST.fullmatch(cell):
        return Fault.LOST_LETTERS
    return Fault.FORMULA_ERROR if _FORMULA_ERROR.fullmatch(cell) else None
