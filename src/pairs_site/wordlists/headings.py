"""Finds the header row of a list, and what stands above it."""

import re
from collections import Counter
from collections.abc import Sequence

from .asides import FORM_FIELD, FORM_LABEL, TOPIC
from .column_names import LANGUAGES, meaning_of, names_numbers
from .lines import Line, most, script_of
from .odd_first_line import is_odd_first_line, stands_out
from .reading import Reason
from .separators import TABLES

_MAX_ABOVE = 8
_LETTER = re.compile(r"[^\W\d_]")
_FIGURE = re.compile(r"(?<![\w)])\d")  # not the digits of H2O
_IDENTIFIER = re.compile(r"[A-Za-z]+(?:_\w+|[12])")
_WORD = re.compile(r"[^\W\d_]{3}")


def take_header(lines: Sequence[Line], first: str, separator: str) -> Line | None:
    """`first` is the teacher's choice. Two lists, one below the other, each bring a header."""
    if first == "keep":
        return None
    lines = _below_letterhead(lines, separator)
    place = _place_of_top(lines, separator)
    if place is None:
        return None
    top, rest = lines[place], lines[place + 1 :]
    paired = [line for line in rest if len(line.cells) > 1] or rest
    if first == "drop" or top.is_header or _is_header(top, paired, separator):
        for line in lines[:place]:
            line.reason = None if line.stray else Reason.HEADING
        top.reason = Reason.HEADER
    elif not top.marked and len(paired) > 1:
        _doubt(top, paired, separator)
    for line in rest:
        again = top.reason is Reason.HEADER and line.cells == top.cells
        if again or line.is_header or (line.after_gap and _is_names(line)):
            line.reason = Reason.HEADER
    return top if top.reason is Reason.HEADER else None


def _below_letterhead(lines: Sequence[Line], separator: str) -> Sequence[Line]:
    """Takes a few lines above the first gap for headings if none is like the pairs below, as with
    "Kelas : 3A" or an export's date.
    """
    gap = next((place for place, line in enumerate(lines[: _MAX_ABOVE + 1]) if line.after_gap), 0)
    above, below = lines[:gap], lines[gap:]
    if (
        separator == "none"
        or len(below) < 2
        or below[1].after_gap
        or all(len(line.cells) == 1 for line in above)
    ):
        return lines
    usual = Counter(len(line.cells) for line in below).most_common(1)[0][0]
    labelled = [_is_labelled(line) for line in above]
    unlike = [line.stray or len(line.cells) == 1 or len(line.cells) < usual for line in above]
    if any(line.marked for line in above) or not (
        all(unlike) or most(map(any, zip(labelled, unlike, strict=True)))
    ):
        return lines
    if most(map(_is_labelled, below)):
        return lines
    for line in above:
        line.reason = Reason.HEADING
    return below


def _is_labelled(line: Line) -> bool:
    if line.opening.endswith(":") or line.opening.startswith("#") or FORM_FIELD.match(line.opening):
        return True
    return not line.opening[:1].islower() and bool(
        FORM_LABEL.fullmatch(line.opening) or TOPIC.match(line.opening)
    )


def _place_of_top(lines: Sequence[Line], separator: str) -> int | None:
    """The first line of the list's own shape, or the names below a letterhead such as "Kelas:, 3A"."""
    if separator == "none":
        return 0 if lines else None
    for place, line in enumerate(lines[:_MAX_ABOVE]):
        preamble = (
            len(above.cells) < len(line.cells) or above.stray or above.opening.endswith(":") or line.after_gap
            for above in lines[:place]
        )
        if line.is_header or (_is_names(line) and place < 4 and all(preamble)):
            return place
    regular = (len(line.cells) > 1 and not line.stray and not line.text.startswith("# ") for line in lines)
    return next((place for place, is_regular in enumerate(regular) if is_regular), None)


def _is_names(line: Line) -> bool:
    meanings = {meaning_of(cell) for cell in line.cells.values() if not names_numbers(cell)}
    return not line.marked and len(meanings - {""}) > 1


def _capitals(line: Line) -> bool:
    return all(cell[0].isupper() for cell in line.cells.values())


def _lacks_capitals(line: Line) -> bool:
    return all(cell[0].islower() for cell in line.cells.values())


def _is_header(top: Line, rest: Sequence[Line], separator: str) -> bool:
    if top.marked or not rest:
        return _is_names(top)
    if separator == "none":
        meanings = meaning_of(top.opening).split()
        return not {"kata", "kosakata", "arti"}.isdisjoint(meanings) or (
            bool(meanings) and _unlike_its_column(top, rest)
        )
    # In a typed list, "seratus = hundred" above "1 = one" is more likely a pair.
    formal = separator in TABLES or _capitals(top)
    return (
        _is_names(top)
        or (names_numbers(top.opening) and rest[0].opening.rstrip(".)").isdecimal())
        or (formal and _unlike_its_column(top, rest))
        or stands_out(top, rest, lambda line: not line.marked)
        or stands_out(top, rest, lambda line: line.bold)
    )


def _unlike_its_column(top: Line, rest: Sequence[Line]) -> bool:
    """Words above figures or emoji, or above another alphabet."""
    all_worded = all(map(_WORD.search, top.cells.values()))
    for column, cell in top.cells.items():
        if not _WORD.search(cell):
            continue
        below = [line.cells[column] for line in rest if column in line.cells]
        if len(below) < 2:
            continue
        if all_worded and not _FIGURE.search(cell) and all(map(_is_figure_or_picture, below)):
            return True
        if all(script_of(text) not in ("", script_of(cell)) for text in below):
            return True
    return False


def _is_figure_or_picture(text: str) -> bool:
    return bool(_FIGURE.search(text)) or not _LETTER.search(text)


def _doubt(top: Line, rest: Sequence[Line], separator: str) -> None:
    if len(top.cells) < 2:
        is_a_name = meaning_of(top.opening) and stands_out(top, rest, _capitals)
        if separator == "none" and (
            is_a_name or _unlike_its_column(top, rest) or is_odd_first_line(top, rest)
        ):
            top.reason = Reason.MAYBE_HEADER
        return
    if (
        stands_out(top, rest, lambda line: TOPIC.match(line.text))
        or stands_out(top, rest, lambda line: line.text.isupper())
        or _unlike_its_column(top, rest)
        or is_odd_first_line(top, rest)
        or (_capitals(top) and not most(map(_capitals, rest)))
        or (rest[0].after_gap and not rest[1].after_gap)
    ):
        top.reason = Reason.MAYBE_HEADER
        return
    # In a sheet, nothing but their sense tells "Organ, Fungsi" from "Kucing, Cat". Arabic has no capitals.
    in_sheet = separator in TABLES and (separator != "comma" or ", " not in top.masked)
    meanings = [meaning_of(cell) for cell in top.cells.values()]
    half_named = len(set(meanings)) > 1 and any(meaning and meaning not in LANGUAGES for meaning in meanings)
    if in_sheet and (half_named or stands_out(top, rest, _has_identifier)):
        top.reason = Reason.MAYBE_HEADER
        return
    named = (cell[0].isupper() or cell.startswith("ال") for cell in top.cells.values())
    if (in_sheet and (all(named) or stands_out(top, rest, _lacks_capitals))) or any(meanings):
        top.note = Reason.CHECK_HEADER


def _has_identifier(line: Line) -> bool:
    """A program names its columns "kata_dasar" or "text1"."""
    return any(map(_IDENTIFIER.fullmatch, line.cells.values()))
