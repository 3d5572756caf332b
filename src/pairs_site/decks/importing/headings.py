"""Takes the title and the header row off a list."""

import re
from collections.abc import Callable, Sequence

from ..link import MAX_TITLE, tidy
from .lines import most
from .reading import Guess, Omission, Reading
from .separators import TABLES, Row, unquote

_MAX_HEADINGS = 6
# What teachers write above a column. Words on one line mean the same, so "kata = word" is a real pair.
_LABELS = """
    indonesia indonesian indo id إندونيسي إندونيسية
    inggris english en eng إنجليزي إنجليزية انجليزي انجليزية
    arab arabic ar عربي عربية
    jawa javanese jv
    ngoko
    krama kromo
    sunda sundanese
    jepang japanese
    mandarin chinese
    prancis perancis french français فرنسية
    jerman german deutsch
    spanyol spanish español
    kata word words tembung كلمة كلمات
    kosakata vocabulary vocab mufradat mufrodat مفردات
    arti artinya makna meaning teges tegese معنى
    terjemahan terjemah translation ترجمة
    soal pertanyaan question pitakon سؤال
    jawaban jawab answer wangsulan جواب إجابة
    hasil result ناتج
    istilah term مصطلح
    definisi pengertian definition تعريف
    sinonim synonym مرادف
    antonim lawan antonym opposite ضد
    negara country دولة
    ibukota capital عاصمة
    provinsi province
    angka bilangan number عدد
    nama name jeneng اسم
    gambar picture emoji صورة
    lambang simbol symbol رمز
    unsur element
    senyawa compound
    rumus formula
    harga price
    baku
    tidakbaku
    pecahan fraction
    desimal decimal
    pasangan pair partner match
    keterangan catatan note notes ملاحظات
    front
    back
    left
    right
"""
_MEANINGS = {word: meaning for meaning, line in enumerate(_LABELS.splitlines()) for word in line.split()}
_FILLER = re.compile(r"\b(?:bahasa|basa|bhs|b\.|اللغة|ال)|\(.{0,30}\)|[\W_]")
_NUMBERED_LABEL = re.compile(r"(?:sisi|side|kolom|column|col|kartu|card|kata|word)[12ab]")
_TOPIC = re.compile(
    r"(?:(?:sub)?tema|judul|irah-irahan|topik|bab|materi|pelajaran|wulangan|kelas|daftar|kosa ?kata|latihan"
    r"|unit|theme|title|topic|chapter|lesson|vocabulary|(?:ال)?(?:موضوع|عنوان|درس|وحدة))\b",
    re.IGNORECASE,
)
_NUMBER_LABELS = ("no", "nr", "#", "م", "ت", "№")
_LETTER = re.compile(r"[^\W\d_]")
_DIGIT = re.compile(r"\d")
_FIGURE = re.compile(r"(?<![\w)])\d")  # not the digits of H2O
_WORD = re.compile(r"[^\W\d_]{3}")


def labels_numbers(cell: str) -> bool:
    return unquote(cell).casefold().rstrip(".") in _NUMBER_LABELS


def take_headings(rows: list[Row], first: str, reading: Reading) -> tuple[list[Row], Row | None]:
    """The rows that hold pairs, and the header row if there is one. `first` is the teacher's choice."""
    single = reading.separator == "none"
    count = _single_title(rows, first) if single else _titles(rows, first, reading.separator)
    for row in rows[:count]:
        title = tidy(unquote(*row.cells.values()) if len(row.cells) == 1 else row.line.text).strip("#: ")
        is_title = not reading.title and 0 < len(title) <= MAX_TITLE and title.isprintable()
        reading.title = title if is_title else reading.title
        _leave_out(row, Omission.TITLE if is_title else Omission.HEADING, reading)
    rows = rows[count:]
    if not rows or first == "keep":
        return rows, None

    header = rows[0] if first == "drop" or _is_header(rows[0], rows[1:], reading.separator) else None
    if not header and len(rows) > 1 and _may_be_header(rows[0], rows[1:], reading.separator):
        reading.remarks.append(rows[0].line.remark(Guess.MAYBE_HEADER))
    kept = []
    for row in rows:
        # Two lists, one below the other, each bring a header.
        again = (header and row.cells == header.cells) or (row.line.after_gap and _is_labels(row))
        if again:
            _leave_out(row, Omission.HEADER, reading)
        else:
            kept.append(row)
    return kept, header


def _leave_out(row: Row, cause: Omission, reading: Reading) -> None:
    reading.remarks[:] = [remark for remark in reading.remarks if remark.line != row.line.number]
    reading.remarks.append(row.line.remark(cause))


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

    count = next((count for count, row in enumerate(rows) if not is_title(row)), 0)
    comments = all(row.line.text.startswith("#") for row in rows[:count])
    if count > 1 and not (count <= _MAX_HEADINGS and (comments or rows[count].line.after_gap)):
        count = 1  # the others may be words that lack their partner
    return 0 if count == 1 and _is_plain_word(rows[0], rows[1]) else count


def _is_plain_word(top: Row, below: Row) -> bool:
    """Nothing makes a title of "kucing" above "anjing = dog": it has lost its partner."""
    text = unquote(next(iter(top.cells.values()), ""))
    stands_out = below.line.after_gap or below.line.marked or top.line.bold or _numbered(below)
    return text[:1].islower() and not (stands_out or top.line.text.endswith(":") or _TOPIC.match(text))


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
    return [word if _NUMBERED_LABEL.fullmatch(word) else _MEANINGS.get(word) for word in words]


def _is_labels(row: Row) -> bool:
    meanings = _meanings(row)
    return not row.line.marked and None not in meanings and len(set(meanings)) > 1


def _stands_out(top: Row, rest: Sequence[Row], quality: Callable[[Row], object]) -> bool:
    return len(rest) > 1 and bool(quality(top)) and not any(map(quality, rest))


def _is_header(top: Row, rest: Sequence[Row], separator: str) -> bool:
    if top.line.marked or not rest:
        return False
    if len(top.cells) == 1:
        return top.width == 1 and _meanings(top) == [_MEANINGS["word"]] and len(rest[0].cells) == 1
    if _is_labels(top) or (labels_numbers(next(iter(top.cells.values()), "")) and _numbered(rest[0])):
        return True
    # In a typed list, "seratus = hundred" above "1 = one" is more likely a pair.
    formal = separator in TABLES or _capitals(top)
    return (
        (formal and _words_above_figures(top, rest, _FIGURE))
        or _stands_out(top, rest, lambda row: not row.line.marked)
        or _stands_out(top, rest, lambda row: row.line.bold)
    )


def _capitals(row: Row) -> bool:
    return all(unquote(cell)[0].isupper() for cell in row.cells.values())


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


def _may_be_header(top: Row, rest: Sequence[Row], separator: str) -> bool:
    if top.line.marked:
        return False
    # In a sheet, nothing but their sense tells "Organ, Fungsi" from "Kucing, Cat".
    in_sheet = separator in TABLES and (separator != "comma" or ", " not in top.line.masked)
    if in_sheet and all(map(_looks_like_name, top.cells.values())):
        return True
    return len(rest) > 1 and (
        _stands_out(top, rest, lambda row: _TOPIC.match(row.line.text))
        or any(meaning is not None for meaning in _meanings(top))
        or _words_above_figures(top, rest, _DIGIT)
        or (_capitals(top) and not most(map(_capitals, rest)))
        or _stands_out(top, rest, lambda row: row.line.text.isupper())
        or (rest[0].line.after_gap and not rest[1].line.after_gap)
    )
