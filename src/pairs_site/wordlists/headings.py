"""Takes the title and the header row off a list."""

import re
from collections.abc import Callable, Sequence

from ..decks.link import MAX_TITLE, tidy
from .asides import TOPIC, take_asides
from .column_names import MEANINGS
from .decisions import Decision
from .lines import most, script_of
from .reading import Guess, Note, Omission, Reading
from .separators import TABLES, Row, unquote

_MAX_HEADINGS = 6
_FILLER = re.compile(r"\b(?:bahasa|basa|bhs|b\.|اللغة|ال)|\(.{0,30}\)|[\W_]")
_NUMBERED_LABEL = re.compile(r"(?:sisi|side|kolom|column|col|kartu|card|kata|word)[12ab]")
_NUMBER_LABELS = ("no", "nr", "#", "م", "ت", "№")
_LETTER = re.compile(r"[^\W\d_]")
_DIGIT = re.compile(r"\d")
_FIGURE = re.compile(r"(?<![\w)])\d")  # not the digits of H2O
_WORD = re.compile(r"[^\W\d_]{3}")


def labels_numbers(cell: str) -> bool:
    return unquote(cell).casefold().rstrip(".") in _NUMBER_LABELS


def take_headings(
    rows: list[Row], first: str, single: bool, reading: Reading
) -> tuple[list[Row], Row | None]:
    """The rows that hold pairs, and the header row if there is one. `first` is the teacher's choice."""
    count = _single_title(rows, first) if single else _titles(rows, first, reading.separator)
    count = next((index for index, row in enumerate(rows[:count]) if row.line.kept), count)
    above, rows = rows[:count], rows[count:]
    header = _header(rows, first, reading)

    others = []
    for row in rows:
        if row is header or (first != "keep" and _is_header_again(row, header)):
            row.line.leave_out(Omission.HEADER, reading)
        elif row.line.unwanted:
            row.line.leave_out(Omission.LEFT_OUT, reading)
        else:
            others.append(row)
    kept = take_asides(others, single, reading)

    # Of several sections, the first one's heading is not the title of them all.
    in_sections = any(remark.cause is Omission.HEADING for remark in reading.remarks)
    for row in above:
        title = tidy(unquote(*row.cells.values()) if len(row.cells) == 1 else row.line.text).strip("#: ")
        fits = 0 < len(title) <= MAX_TITLE and title.isprintable()
        heads_section = (
            in_sections and row is above[-1] and not (header or any(top.line.after_gap for top in rows[:1]))
        )
        is_title = fits and not (reading.title or heads_section or row.line.unwanted)
        reading.title = title if is_title else reading.title
        row.line.leave_out(Omission.TITLE if is_title else Omission.HEADING, reading)
    return kept, header


def _header(rows: Sequence[Row], first: str, reading: Reading) -> Row | None:
    if not rows:
        return None
    top, rest = rows[0], [row for row in rows[1:] if not row.line.unwanted]
    reading.tops.append(top.line.place)
    if top.line.decision:
        return top if top.line.decision is Decision.HEADER else None
    if first == "keep":
        return None
    if first == "drop" or _is_header(top, rest, reading.separator):
        return top
    if doubt := _header_doubt(top, rest, reading.separator):
        reading.remarks.append(top.line.remark(doubt))
    return None


def _is_header_again(row: Row, header: Row | None) -> bool:
    """Two lists, one below the other, each bring a header."""
    same = header is not None and row.cells == header.cells
    return not row.line.kept and (same or row.line.above_rule or (row.line.after_gap and _is_labels(row)))


def _single_title(rows: Sequence[Row], first: str) -> int:
    """Among single words, only its looks give a title away."""
    if len(rows) < 3 or first in ("keep", "drop"):
        return 0
    top, rest = rows[0].line, [row.line for row in rows[1:]]
    set_apart = rest[0].after_gap and not any(line.after_gap for line in rest[1:]) and len(rest) > 2
    unmarked = not top.marked and all(line.marked for line in rest)
    bold = top.bold and not any(line.bold for line in rest)
    return int(set_apart or unmarked or bold or top.text.endswith(":") or top.text.startswith("# "))


def _titles(rows: Sequence[Row], first: str, separator: str) -> int:
    """How many rows stand above the list."""
    for count, row in enumerate(rows[1:_MAX_HEADINGS], 1):
        set_apart = row.line.after_gap and separator in TABLES and count < 3
        if _is_labels(row) and all(_is_preamble(above, row, set_apart) for above in rows[:count]):
            return count

    def is_title(row: Row) -> bool:
        if row.line.marked:
            return False
        if row.line.text.startswith("# ") and row.cells.get(1) != "#":
            return True
        if row.stray:  # "Kosakata: Hewan", unless the list mixes its separators anyway
            mixed = any(other.stray for other in rows[_first_regular(rows) :])
            return (
                row.stray in ("colon", "dash")
                and first != "keep"
                and not mixed
                and not row.line.text[0].islower()
            )
        return len(row.cells) < 2 and (row.width == 1 or separator in TABLES or row.line.text.endswith(":"))

    if len(rows) == 1:  # all that she typed above a file
        return int(is_title(rows[0]) and not rows[0].line.text[:1].islower())
    count = next((count for count, row in enumerate(rows) if not is_title(row)), 0)
    comments = all(row.line.text.startswith("#") for row in rows[:count])
    if count > 1 and not (count <= _MAX_HEADINGS and (comments or rows[count].line.after_gap)):
        count = 1  # the others may be words that lack their partner
    return 0 if count == 1 and _is_plain_word(rows[0], rows[1]) else count


def _is_plain_word(top: Row, below: Row) -> bool:
    """Nothing makes a title of "kucing" above "anjing = dog": it has lost its partner."""
    text = unquote(next(iter(top.cells.values()), ""))
    stands_out = below.line.after_gap or below.line.marked or top.line.bold or _numbered(below)
    return text[:1].islower() and not (stands_out or top.line.text.endswith(":") or TOPIC.match(text))


def _is_preamble(row: Row, header: Row, set_apart: bool) -> bool:
    """Such as "Kelas:, 3A" above "No, Kata, Arti"."""
    if row.stray:
        return row.stray == "colon"
    opening = unquote(next(iter(row.cells.values()), ""))
    return (
        set_apart or len(row.cells) < len(header.cells) or opening.endswith(":") or opening.startswith("# ")
    )


def _first_regular(rows: Sequence[Row]) -> int:
    return next((index for index, row in enumerate(rows) if len(row.cells) > 1 and not row.stray), 0)


def _meanings(row: Row) -> list[object]:
    """For each cell, the label that it is, or None."""
    words = (_FILLER.sub("", cell.casefold()) for cell in row.cells.values() if not labels_numbers(cell))
    return [word if _NUMBERED_LABEL.fullmatch(word) else MEANINGS.get(word) for word in words]


def _is_labels(row: Row) -> bool:
    meanings = _meanings(row)
    return not row.line.marked and None not in meanings and len(set(meanings)) > 1


def _stands_out(top: Row, rest: Sequence[Row], quality: Callable[[Row], object]) -> bool:
    return len(rest) > 1 and bool(quality(top)) and not any(map(quality, rest))


def _is_header(top: Row, rest: Sequence[Row], separator: str) -> bool:
    if top.line.marked or not rest:
        return False
    if len(top.cells) == 1:
        return top.width == 1 and _meanings(top) == [MEANINGS["word"]] and len(rest[0].cells) == 1
    if (
        top.line.above_rule
        or _is_labels(top)
        or (labels_numbers(next(iter(top.cells.values()), "")) and _numbered(rest[0]))
    ):
        return True
    # In a typed list, "seratus = hundred" above "1 = one" is more likely a pair.
    formal = separator in TABLES or _capitals(top)
    return (
        (formal and (_words_above_figures(top, rest, _FIGURE) or _in_another_script(top, rest)))
        or _stands_out(top, rest, lambda row: not row.line.marked)
        or _stands_out(top, rest, lambda row: row.line.bold)
    )


def _capitals(row: Row) -> bool:
    return all(unquote(cell)[:1].isupper() for cell in row.cells.values())


def _words_above_figures(top: Row, rest: Sequence[Row], digit: re.Pattern[str]) -> bool:
    """Figures are numbers, sums, dates or emoji."""
    worded = all(_WORD.search(cell) for cell in top.cells.values())
    return worded and any(
        _holds_figures(column, rest, digit) for column, cell in top.cells.items() if not _DIGIT.search(cell)
    )


def _numbered(row: Row) -> bool:
    return unquote(next(iter(row.cells.values()), "")).rstrip(".)").isdecimal()


def _holds_figures(column: int, rest: Sequence[Row], digit: re.Pattern[str]) -> bool:
    below = [row.cells[column] for row in rest if column in row.cells]
    return len(below) > 1 and all(digit.search(cell) or not _LETTER.search(cell) for cell in below)


def _looks_like_name(cell: str) -> bool:
    """Arabic has no capitals, but names its columns with the article."""
    return bool(_WORD.search(cell)) and (unquote(cell)[0].isupper() or unquote(cell).startswith("ال"))


def _in_another_script(top: Row, rest: Sequence[Row]) -> bool:
    """As "hiragana" is, above か and き."""
    for column, cell in top.cells.items():
        below = [script_of(row.cells[column]) for row in rest if column in row.cells]
        if len(below) > 1 and _WORD.search(cell) and all(below) and script_of(cell) not in below:
            return True
    return False


def _header_doubt(top: Row, rest: Sequence[Row], separator: str) -> Guess | Note | None:
    if top.line.marked or len(rest) < 2 or not top.cells:
        return None
    if (
        _stands_out(top, rest, lambda row: TOPIC.match(row.line.text))
        or _words_above_figures(top, rest, _DIGIT)
        or _in_another_script(top, rest)
        or (_capitals(top) and not most(map(_capitals, rest)))
        or _stands_out(top, rest, lambda row: row.line.text.isupper())
        or (rest[0].line.after_gap and not rest[1].line.after_gap)
    ):
        return Guess.MAYBE_HEADER
    # In a sheet, nothing but their sense tells "Organ, Fungsi" from "Kucing, Cat".
    in_sheet = separator in TABLES and (separator != "comma" or ", " not in top.line.masked)
    named = in_sheet and all(map(_looks_like_name, top.cells.values()))
    return Note.CHECK_HEADER if named or any(meaning is not None for meaning in _meanings(top)) else None
