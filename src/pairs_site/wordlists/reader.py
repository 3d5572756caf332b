"""Reads a list into a deck, and writes a deck back as a list."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from ..decks.link import (
    CONTROL_CHARACTER,
    MAX_PAIRS,
    MAX_SIDE,
    MAX_TITLE,
    MIN_PAIRS,
    Deck,
    DeckCause,
    DeckError,
    encode,
    tidy,
    word_key,
)
from .columns import Picked, pick_sides
from .decisions import Decision, line_key, read_decisions, write_decisions
from .decoration import strip_decoration
from .exports import strip_exports
from .headings import take_headings
from .layouts import alternates, pair_lines, unfold
from .lines import Line, cut_lines, most
from .reading import AUTO, MAX_LINES, Choices, Entry, Fault, Guess, Note, Omission, Reading, Remark
from .separators import SEPARATORS, SIGNS, Row, cuts_most, quote, split, unquote

DIVIDER = re.compile(r"^--- (.{1,120}\.\w{1,8}) ---$", re.MULTILINE)  # stands above a file's part

_WRAPPERS = ("''", "‘’", "«»", "__", "``")
_LOST = re.compile(r"\?\?[? ]*|.*\ufffd.*")  # what is left of letters that an encoding lacks
_LETTERED = re.compile(r"[a-z][.)] |[A-Z]\) ")  # a worksheet letters its answers because they are shuffled
_FORMULA_ERROR = re.compile(r"#(?:N/A|REF!|VALUE!|NAME\?|DIV/0!|ERROR!|NUM!)")


def read_list(text: str, title: str = "", choices: Choices | None = None) -> Reading:
    """Never raises: whatever is wrong is a remark. `title` wins over one in the list."""
    choices = choices or Choices()
    if choices.separator not in (*SEPARATORS, "lines", "none"):
        choices = choices._replace(separator=AUTO)
    decisions = read_decisions(choices.rows)
    reading = Reading(title=tidy(CONTROL_CHARACTER.sub(" ", title)))
    lines = list(islice(cut_lines(text, decisions), MAX_LINES + 1))
    if len(lines) > MAX_LINES:
        return Reading(remarks=[Remark(Fault.TOO_MANY_PAIRS)])
    if len(reading.title) > MAX_TITLE:
        reading.remarks.append(Remark(Fault.TITLE_TOO_LONG))

    typed, filed = _parts(lines, reading)
    if typed and filed:
        picked = _read_apart(typed, filed, choices, decisions, reading)
    else:
        rows = _rows(typed or filed, choices, decisions, reading)
        picked = _pairs(rows, choices, decisions, reading)
    if len(picked) + sum(remark.line > 0 for remark in reading.remarks) > 2 * MAX_LINES:  # side by side
        return Reading(remarks=[Remark(Fault.TOO_MANY_PAIRS)])
    _enter(picked, reading)
    if most(_LETTERED.match(entry.sides[1]) for entry in reading.entries) and reading.separator != "none":
        reading.note(Guess.LETTERED_ANSWERS)
    _make_deck(reading)
    return reading


def write_list(deck: Deck) -> tuple[str, Choices]:
    """The plainest text, and the choices, that read back as this deck and raise no doubt."""
    single = all(left == right for left, right in deck.pairs)
    pairs = [pair[:1] if single else pair for pair in deck.pairs]
    plain = [" = ".join(pair) for pair in pairs]
    quoted = [" = ".join(map(quote, pair)) for pair in pairs]

    def literally(lines: list[str]) -> tuple[str, Choices]:
        rows = write_decisions(dict.fromkeys(map(line_key, lines), Decision.KEEP))
        return "\n".join(lines), Choices("none" if single else "equals", "keep", "keep", rows=rows)

    for text, choices in (("\n".join(plain), Choices()), literally(plain)):
        reading = read_list(text, deck.title, choices)
        if reading.deck == deck and not reading.guesses:
            return text, choices
    return literally(quoted)


def _parts(lines: list[Line], reading: Reading) -> tuple[list[Line], list[Line]]:
    """What was typed, and what came from a file."""
    for index in reversed(range(len(lines))):
        if divider := DIVIDER.match(lines[index].typed):
            for line in lines[index:]:
                line.place = line.place._replace(part=1)
            reading.remarks.append(lines[index].remark(Omission.FILE_ADDED, divider[1]))
            return lines[:index], lines[index + 1 :]
    return lines, []


def _read_apart(
    typed: list[Line],
    filed: list[Line],
    choices: Choices,
    decisions: Mapping[str, Decision],
    reading: Reading,
) -> list[Picked]:
    """Each part has its own separator, header and columns."""
    parts = []
    for lines, own in ((typed, choices), (filed, choices._replace(first=AUTO))):
        if not cuts_most(lines, own.separator) and any(cuts_most(lines, name) for name in SIGNS):
            own = own._replace(separator=AUTO)  # the choice was meant for the other part
        part = Reading()
        parts.append((_rows(lines, own, decisions, part), own, part))

    picked = []
    paired = [part.separator for _, _, part in parts if part.separator != "none"]
    for rows, own, part in parts:
        part.title = reading.title
        if paired and part.separator == "none" and own.separator != "none":
            part.separator = paired[0]  # beside pairs, a single word is a title or lacks its partner
        picked += _pairs(rows, own, decisions, part)
        reading.title, reading.separator = part.title, part.separator
        reading.remarks += [remark for remark in part.remarks if remark.line or remark not in reading.remarks]
        reading.tops += part.tops
        if part.columns:
            reading.columns, reading.word_columns = part.columns, part.word_columns
    return picked


def _rows(
    lines: list[Line], choices: Choices, decisions: Mapping[str, Decision], reading: Reading
) -> list[Row]:
    lines, declared = strip_exports(lines, reading)
    if not declared.sign:
        lines = unfold(lines, choices.separator, decisions, reading)
    if len(lines) > MAX_LINES:
        reading.remarks.append(Remark(Fault.TOO_MANY_PAIRS))
        return []
    strip_decoration(lines, choices.numbers, reading)
    if choices.separator == "lines" or (choices.separator == AUTO and alternates(lines)):
        reading.separator = "lines"
        reading.note(Note.LINES_PAIRED)
        return pair_lines(lines, decisions)
    rows = split(lines, choices.separator, declared.sign, reading)
    for row in rows:
        row.cells = {
            column: cell for column, cell in row.cells.items() if column not in declared.spare_columns
        }
    return rows


def _pairs(
    rows: list[Row], choices: Choices, decisions: Mapping[str, Decision], reading: Reading
) -> list[Picked]:
    rows, header = take_headings(rows, choices.first, reading.separator == "none", reading)
    gone = {remark.place for remark in reading.omissions}  # whatever else was said of these no longer matters
    reading.remarks[:] = [r for r in reading.remarks if isinstance(r.cause, Omission) or r.place not in gone]
    picked = list(pick_sides(rows, header, choices, decisions, reading))
    _unwrap([cells for _, cells in picked])
    return picked


def _make_deck(reading: Reading) -> None:
    if len(reading.entries) > MAX_PAIRS:
        extra = reading.entries[MAX_PAIRS]
        reading.remarks.append(Remark(Fault.TOO_MANY_PAIRS, extra.place, extra.text))
    elif len(reading.entries) < MIN_PAIRS and not reading.faults:
        reading.remarks.append(Remark(Fault.TOO_FEW_PAIRS))
    if not reading.faults:
        deck = Deck(reading.title, tuple(entry.sides for entry in reading.entries))
        try:
            reading.code, reading.deck = encode(deck), deck
        except DeckError as error:  # its other causes have been ruled out, line by line
            one_family = error.cause is DeckCause.ONE_FAMILY
            reading.remarks.append(Remark(Fault.ONE_FAMILY if one_family else Fault.LINK_TOO_LONG))


def _unwrap(rows: Sequence[list[str]]) -> None:
    """Takes off single quotes or _italics_, but only from a whole column: "_uc_" may be a puzzle."""
    for side in (0, -1):
        for opening, closing in map(tuple, _WRAPPERS):
            cells = [row[side] for row in rows]
            if cells and all(
                cell[0] == opening and cell[-1] == closing and tidy(cell[1:-1]) for cell in cells
            ):
                for row in rows:
                    row[side] = tidy(row[side][1:-1])


def _enter(picked: Iterable[Picked], reading: Reading) -> None:
    line_of_pair: dict[frozenset[str], int] = {}
    line_of_word: dict[str, int] = {}
    faulty = {fault.place for fault in reading.faults}
    for line, cells in picked:
        if fault := next(filter(None, map(_fault, cells)), None):
            reading.remarks.append(line.remark(fault))
        if fault or line.place in faulty:
            continue
        sides = unquote(cells[0]), unquote(cells[-1])
        words = frozenset(map(word_key, sides))
        if words in line_of_pair:
            reading.remarks.append(line.remark(Omission.REPEATED, other=line_of_pair[words]))
            continue
        if shared := next((side for side in sides if word_key(side) in line_of_word), None):
            reading.remarks.append(line.remark(Note.SHARED_SIDE, shared, line_of_word[word_key(shared)]))
        if line.joined:
            reading.remarks.append(line.remark(Note.LINES_JOINED))
        line_of_pair[words] = line.place.line
        for word in words:
            line_of_word.setdefault(word, line.place.line)
        reading.entries.append(Entry(line.place, line.typed, sides))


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
