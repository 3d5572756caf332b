"""Finds the lines among the pairs that are none: section headings, notes and a total."""

import re
from collections.abc import Sequence

from .lines import Line, most
from .reading import Guess, Omission, Reading
from .separators import Row, unquote

TOPIC = re.compile(
    r"(?:(?:sub)?tema|judul|irah-irahan|topik|bab|bagian|materi|pelajaran|wulangan|kelas|daftar|kosa ?kata"
    r"|latihan|unit|theme|title|topic|chapter|section|part|lesson|vocabulary"
    r"|(?:ال)?(?:موضوع|عنوان|درس|وحدة))\b",
    re.IGNORECASE,
)
_NOTE = re.compile(
    r"(?:catatan|cathetan|ket(?:erangan)?|sumber|contoh|tuladha|notes?|n\.?b|p\.?s|source|example|ملاحظة|مثال)"
    r"\.? ?:",
    re.IGNORECASE,
)
_TOTAL = re.compile(r"(?:grand |sub ?)?total|jumlah(?: total)?|gunggung|sum|(?:ال)?(?:مجموع|إجمالي)", re.I)
FORM_FIELD = re.compile(  # at the head of a worksheet
    r"(?:mata pelajaran|mapel|kelas ?/ ?semester|nama (?:siswa|sekolah|guru)|satuan pendidikan|alokasi waktu"
    r"|tahun (?:ajaran|pelajaran)|hari ?[/,] ?tanggal)\b",
    re.IGNORECASE,
)
_SIGNATORY = re.compile(r"\bNIP\b|\bMengetahui,")
_LEAST_NUMBERED = 3
_AMOUNT = re.compile(r"(?:Rp\.? ?|\$)?(\d[\d.,]{0,15})")
_WORD = re.compile(r"[^\W\d_]{2}")
_MAX_ACRONYM = 4
_FRAMED = re.compile(r"#{1,6} |([-=~*])\1.*\1\1$|\[.*\]$")


def looks_like_heading(line: Line) -> bool:
    """By itself, whatever the other lines look like."""
    text = line.text.strip('\t;,| "')
    titled = TOPIC.match(text) and " " in text
    return bool(titled or line.bold or text.endswith(":") or _FRAMED.match(text))


def take_asides(rows: Sequence[Row], single: bool, reading: Reading) -> list[Row]:
    """The other rows. `single` is for a list of single words, where only a heading's looks give it away."""
    pairs = [row for row in rows if single or (len(row.cells) > 1 and not row.stray)]
    style = _Style(rows, pairs)
    others, signed = [], _sign_off(rows)
    unnumbered = _beside_numbered(rows[:signed])
    for index, row in enumerate(rows):
        following = rows[index + 1] if index + 1 < len(rows) else None
        cause: Omission | Guess | None
        if row.line.kept:
            cause = None
        elif index >= signed:
            cause = Omission.ASIDE
        elif single:
            cause = style.among_words(row, following)
        elif len(row.cells) == 1:
            cause = style.one_sided(row, following)
        else:
            cause = style.two_sided(row) or (None if following else _total(row, pairs))
            cause = cause or (Guess.MAYBE_ASIDE if index in unnumbered else None)
        if cause:
            reading.remarks.append(row.line.remark(cause))
        if not isinstance(cause, Omission):
            others.append(row)
    return others


def _sign_off(rows: Sequence[Row]) -> int:
    """Where the signatures at the foot of a school's document begin, or else the end."""
    first = next((index for index, row in enumerate(rows) if _SIGNATORY.search(row.line.text)), 0)
    gaps = [index for index, row in enumerate(rows[: first + 1]) if index and row.line.after_gap]
    return gaps[-1] if gaps else len(rows)


def _beside_numbered(rows: Sequence[Row]) -> set[int]:
    """The rows with a capital that stand above a numbered list, or below it after a gap."""
    numbered = [
        index
        for index, row in enumerate(rows)
        if row.line.marked or (len(row.cells) > 2 and _opening(row).rstrip(".)").isdecimal())
    ]
    if len(numbered) < _LEAST_NUMBERED:
        return set()
    below = range(numbered[-1] + 1, len(rows))
    outside = [*range(numbered[0]), *(below if below and rows[below[0]].line.after_gap else ())]
    return {index for index in outside if _opening(rows[index])[:1].isupper()}


class _Style:
    """What the pairs of a list look like, and so what stands out among them."""

    def __init__(self, rows: Sequence[Row], pairs: Sequence[Row]) -> None:
        lines = [row.line for row in pairs]
        self.marked = most(line.marked for line in lines)
        self.spaced = most(line.after_gap for line in lines[1:])
        self.capitals = most(_opening(row)[:1].isupper() for row in pairs)
        self.shouting = most(line.text.isupper() for line in lines)
        self.headings = most(looks_like_heading(line) for line in lines)
        self.colons = most(":" in line.masked for line in lines)
        self.end = lines[-1].place if lines else None
        after = [row.line for row in rows if self.end is not None and row.line.place > self.end]
        self.gap_at_end = bool(after) and after[0].after_gap

    def _set_apart(self, line: Line) -> bool:
        return line.after_gap and not self.spaced

    def among_words(self, row: Row, following: Row | None) -> Omission | None:
        line = row.line
        if _NOTE.match(line.text) and self._set_apart(line):
            return Omission.ASIDE
        if self.marked and not line.marked and self._set_apart(line):
            return Omission.HEADING if following else Omission.ASIDE
        heads = following and not self.headings and not line.marked and looks_like_heading(line)
        return Omission.HEADING if heads and (self._set_apart(line) or line.text.endswith(":")) else None

    def one_sided(self, row: Row, following: Row | None) -> Omission | None:
        """Otherwise it has lost its partner, and is a fault."""
        line, text = row.line, _opening(row)
        closing = self.end is not None and line.place > self.end
        capital = not text[:1].islower()  # or in a script that has none
        if not _WORD.search(text) or line.text.endswith(("=", " -", "→")):
            return None
        if line.text.endswith(":") and self.colons and not (line.after_gap or TOPIC.match(text)):
            return None
        if line.marked and self.marked:  # "B. Buah", above "1. apel = apple"
            lettered = (
                re.match(r"[A-Z]{1,4}[.)]", line.typed) and following and following.line.typed[0].isdigit()
            )
            return Omission.HEADING if lettered else None
        if closing:
            sentence = (
                capital
                and " " in text
                and (self.marked or line.after_gap or self.gap_at_end or text[-1] in "!.")
            )
            return Omission.ASIDE if sentence or _NOTE.match(text) or _TOTAL.fullmatch(text) else None
        stands_out = (
            (looks_like_heading(line) and not self.headings and (capital or line.after_gap or line.bold))
            or (len(text) > _MAX_ACRONYM and text.isupper() and not self.shouting)
            or (capital and self._set_apart(line))
            or (self.marked and text[:1].isupper())
            or (capital and line.after_gap and text[:1].isupper() and not self.capitals)
        )
        return Omission.HEADING if stands_out else None

    def two_sided(self, row: Row) -> Omission | Guess | None:
        """Such as "Bab 2: Buah" and "Catatan: hafalkan", which hold a separator by chance."""
        line = row.line
        if line.marked or not row.cells:
            return None
        unlike = row.stray or self.marked
        if _NOTE.match(line.text) and (row.stray or not line.text[0].islower()):
            return Omission.ASIDE if unlike or self._set_apart(line) else Guess.MAYBE_ASIDE
        topical = TOPIC.match(line.text) and not self.headings and not line.text[0].islower()
        if topical and (unlike or (self._set_apart(line) and _opening(row)[-1:].isdigit())):
            return Omission.HEADING
        if FORM_FIELD.match(_opening(row)) and not line.text[0].islower():
            return Guess.MAYBE_ASIDE
        if topical and (_opening(row)[-1:].isdigit() or not self.capitals):
            return Guess.MAYBE_ASIDE
        if self.marked and self._set_apart(line):
            return Guess.MAYBE_ASIDE if line.text[:1].isupper() else None
        closing = self.end is not None and line.place > self.end
        return Guess.MAYBE_ASIDE if closing and self._set_apart(line) and line.text[:1].isupper() else None


def _opening(row: Row) -> str:
    return unquote(next(iter(row.cells.values()), ""))


def _total(last: Row, pairs: Sequence[Row]) -> Omission | Guess | None:
    """It is surely one if it adds up."""
    if not any(_TOTAL.fullmatch(unquote(cell).rstrip(": ")) for cell in last.cells.values()):
        return None
    amounts = [_amount(row) for row in pairs if row is not last]
    total = _amount(last)
    if total is None or not most(amount is not None for amount in amounts):
        return None
    return Omission.TOTAL if total == sum(filter(None, amounts)) else Guess.MAYBE_ASIDE


def _amount(row: Row) -> int | None:
    amount = _AMOUNT.fullmatch(unquote(row.cells[max(row.cells)])) if row.cells else None
    return int(re.sub("[.,]", "", amount[1])) if amount else None
