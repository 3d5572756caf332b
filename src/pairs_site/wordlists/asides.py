"""Finds the lines among the pairs that are not clearly pairs: headings, notes and a total."""

import re
from collections.abc import Sequence

from .lines import Line, most
from .reading import Reason

TOPIC = re.compile(
    r"(?:(?:sub)?tema|judul|irah-irahan|topik|bab|bagian|materi|pelajaran|wulangan|kelas|daftar|kosa ?kata"
    r"|latihan|unit|theme|title|topic|chapter|section|part|lesson|vocabulary"
    r"|(?:ال)?(?:موضوع|عنوان|درس|وحدة))\b",
    re.IGNORECASE,
)
FORM_FIELD = re.compile(  # at the head of a worksheet
    r"(?:mata pelajaran|mapel|kelas ?/ ?semester|nama (?:siswa|sekolah|guru)|satuan pendidikan|alokasi waktu"
    r"|tahun (?:ajaran|pelajaran)|hari ?[/,] ?tanggal)\b",
    re.IGNORECASE,
)
FORM_LABEL = re.compile(  # These words may also be a list's own, so one alone proves nothing.
    r"(?:nama|kelas|materi|tema|semester|sekolah|guru|alamat|hari|tanggal|waktu|pukul|tempat|acara|nomor"
    r"|perihal|hal|lampiran|oleh|dari|kepada|name|class|date|time|subject|teacher|author|title|from|to"
    r"|source|created|exported|generated|report|version)(?:[ /].{0,20})?:?",
    re.IGNORECASE,
)
GREETING = re.compile(
    r"ass?alamu|wass?alam|selamat|sugeng|hal+o\b|hai\b|hello|dear|good (?:mor|aft|eve)|terima ?kasih|thank"
    r"|mohon|semoga|tentu|berikut|السلام",
    re.IGNORECASE,
)
_ADDRESSEE = re.compile(r"\b(?:anak|bapak|ibu|bu|pak|bunda|semua|teman|murid|class|everyone|students)", re.I)
_LABEL = re.compile(
    r"(?:catatan|cathetan|ket(?:erangan)?|sumber|contoh|tuladha|notes?|n\.?b|p\.?s|source|example|total|jumlah"
    r"|tugas|pr|homework|link|tautan|deadline|batas|dikumpulkan|petunjuk|ملاحظة|مثال)\b[\w .]{0,20}:",
    re.IGNORECASE,
)
_LINK = re.compile(r"https?://|www\.")
_TOTAL = re.compile(r"(?:grand |sub ?)?total|jumlah(?: total)?|gunggung|sum|(?:ال)?(?:مجموع|إجمالي)", re.I)
_SIGNATORY = re.compile(r"\bNIP\b|\bMengetahui,")
_FRAMED = re.compile(r"#{1,6} |([-=~*])\1.*\1\1$|\[.*\]$")
_WORD = re.compile(r"[^\W\d_]{2}")
_ANY_WORD = re.compile(r"[^\W\d_]\S*+")
_MAX_ACRONYM = 4
_FEWEST_TO_COMPARE = 4


def looks_like_heading(line: Line) -> bool:
    """By itself, whatever the other lines look like."""
    text = line.text.strip('\t;,| "')
    return bool((TOPIC.match(text) and " " in text) or line.bold or text.endswith(":") or _FRAMED.match(text))


def looks_like_note(line: Line) -> bool:
    return bool(_LABEL.match(line.text) or GREETING.match(line.text) or _LINK.search(line.text))


def greets_its_readers(text: str) -> bool:
    return bool(GREETING.match(text) and _ADDRESSEE.search(text))


def take_asides(lines: Sequence[Line], separator: str) -> None:
    lines = _above_signatures(lines)
    style = _Style(lines, separator)
    for place, line in enumerate(lines):
        if separator == "none":
            line.reason = style.among_words(line, place)
        elif len(line.cells) == 1:
            line.reason = style.one_sided(line, place)
        elif not line.marked:
            line.reason = style.two_sided(line, place)
    _take_wordy_ends([line for line in lines if not line.reason], separator)


def _take_wordy_ends(lines: Sequence[Line], separator: str) -> None:
    """A sentence above or below a list of short terms speaks to the class, and holds the separator by
    chance.
    """
    if len(lines) < _FEWEST_TO_COMPARE or separator not in ("comma", "colon", "dash", "none"):
        return
    words = [len(_ANY_WORD.findall(line.text)) for line in lines]
    usual = sorted(words[1:-1])[(len(words) - 2) * 9 // 10]
    for place in (0, -1):
        if not lines[place].marked and words[place] > max(4, 2 * usual):
            lines[place].reason = Reason.ASIDE


def _above_signatures(lines: Sequence[Line]) -> Sequence[Line]:
    signed = next((place for place, line in enumerate(lines) if _SIGNATORY.search(line.text)), 0)
    end = next((place for place in range(signed, 0, -1) if lines[place].after_gap), len(lines))
    for line in lines[end:]:
        line.reason = Reason.ASIDE
    return lines[:end]


def _is_numbered(line: Line) -> bool:
    return line.marked or (len(line.cells) > 2 and line.opening.rstrip(".)").isdecimal())


class _Style:
    """What the pairs of a list look like, and so what stands out among them."""

    def __init__(self, lines: Sequence[Line], separator: str) -> None:
        shaped = [separator == "none" or (len(line.cells) > 1 and not line.stray) for line in lines]
        pairs = [line for line, is_pair in zip(lines, shaped, strict=True) if is_pair]
        self._lines, self._prose_sign = lines, separator in ("comma", "colon", "dash")
        self._numbered = most(map(_is_numbered, pairs))
        self._spaced = most(line.after_gap for line in pairs[1:])
        self._capitals = most(line.opening[:1].isupper() for line in pairs)
        self._shouting = most(line.text.isupper() for line in pairs)
        self._headings = most(map(looks_like_heading, pairs))
        self._links = most(_LINK.search(line.text) for line in pairs)
        core = map(_is_numbered, lines) if self._numbered else shaped
        places = [place for place, is_core in enumerate(core) if is_core] or [0]
        self._first, self._last = places[0], places[-1]

    def _set_apart(self, line: Line) -> bool:
        return line.after_gap and not self._spaced

    def among_words(self, line: Line, place: int) -> Reason | None:
        below = self._lines[place + 1 :][:3]
        if _LABEL.match(line.text) or (_LINK.search(line.text) and not self._links):
            return Reason.ASIDE
        if self._numbered and not line.marked and (self._set_apart(line) or not place):
            return Reason.HEADING if below else Reason.ASIDE
        if not place and len(below) > 2 and self._set_apart(below[0]) and not below[1].after_gap:
            return Reason.HEADING
        apart = self._set_apart(line) or line.text.endswith(":") or (not place and not TOPIC.match(line.text))
        heads = below and apart and not (self._headings or line.marked) and looks_like_heading(line)
        return Reason.HEADING if heads else None

    def one_sided(self, line: Line, place: int) -> Reason | None:
        """Otherwise it has lost its partner."""
        text, below = line.opening, self._lines[place + 1 :][:1]
        capital = not text[:1].islower()  # or in a script that has none
        if not _WORD.search(text) or line.text.endswith(("=", " -", "→")):
            return None
        if place > self._last:
            return Reason.ASIDE if capital and " " in text and not line.marked else None
        if line.marked and self._numbered:  # "B. Buah", above "1. apel = apple"
            lettered = re.match(r"[A-Z]{1,4}[.)]", line.typed) and below and below[0].typed[0].isdigit()
            return Reason.HEADING if lettered else None
        if _LABEL.match(line.text):
            return Reason.ASIDE
        stands_out = (
            self._numbered
            or self._set_apart(line)
            or (looks_like_heading(line) and not self._headings and line.width == 1)
            or (len(text) > _MAX_ACRONYM and text.isupper() and not self._shouting)
            or (place < self._first and (not place or not self._capitals))
        )
        opens = not place and (self._numbered or TOPIC.match(text) or any(line.after_gap for line in below))
        return Reason.HEADING if (capital and stands_out) or opens else None

    def two_sided(self, line: Line, place: int) -> Reason | None:
        """Such as "Bab 2: Buah" and "Tugas: hafalkan", which hold a separator by chance."""
        text, rest = line.text, " ".join(list(line.cells.values())[1:])
        capital, has_figure = not text[:1].islower(), any(map(str.isdigit, rest))
        if _LINK.search(text) and not self._links:
            return Reason.ASIDE
        if place >= self._last and has_figure and _TOTAL.fullmatch(line.opening.rstrip(": ")):
            return Reason.TOTAL
        if line.stray and _LABEL.match(text):
            return Reason.ASIDE
        if not capital:
            return None
        odd = self._set_apart(line) or (text[:1].isupper() and not self._capitals)
        topical = TOPIC.match(text) and not self._headings and (line.stray or line.opening[-1].isdigit())
        if topical or text.startswith("# ") or (line.stray in ("colon", "dash") and place < self._first):
            return Reason.HEADING
        greets = self._prose_sign and GREETING.match(text) and (odd or _ADDRESSEE.match(rest))
        unnumbered = self._numbered and not _is_numbered(line) and not self._first <= place <= self._last
        is_aside = (
            (_LABEL.match(text) and (odd or has_figure or rest.count(" ") > 1))
            or FORM_FIELD.match(text)
            or (greets and place in (0, 1, self._last - 1, self._last))
            or (text[:1].isupper() and (unnumbered or line.stray == "colon" or (line.stray and odd)))
        )
        return Reason.ASIDE if is_aside else None
