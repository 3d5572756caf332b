"""Cuts the fonts of the cards down to what word lists use, and measures their letters.

`vendor.py` calls this. `pages/views/text_width.py` reads the table of widths.
"""

import unicodedata
from io import BytesIO
from typing import Any

import uharfbuzz
from fontTools.merge import Merger
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont


def _span(first: int, last: int) -> str:
    return "".join(map(chr, range(first, last + 1)))


# The second line has the letters with which Arabic, Javanese and Sanskrit are written in Latin script.
_LATIN = (
    _span(0x20, 0x7E) + _span(0xA0, 0xFF) + "Œœ‐‑–—‘’“”„•…€−"
    "ĀāĒēĔĕĚěĪīŌōŪūḌḍḤḥḲḳṂṃṄṅṆṇṚṛṠṡṢṣŚśṬṭẒẓŻżĠġŊŋƏəʻʼʾʿ"
)
# The second line has the further letters of Pegon and Jawi, the signs of the Qur'an, and two ligatures.
_ARABIC = (
    " ،؛؟" + _span(0x621, 0x63A) + _span(0x640, 0x658) + _span(0x660, 0x66C) + "\u200c\u200d"
    "پچڊڎڟڠڤکڬڭڮگڽۋۏیۑݢٱ\u0670\u06df\u06e1\u06e2\u06e4ۥۦ\ufdf2\ufdfa"
)
_ARABIC_SCALE = 1.15  # Naskh is drawn small, and would be hard to read beside Latin letters of its size.
_NAMES_OF_A_FONT = (1, 3, 4, 6, 16)  # These are the ids in its table of names.
_TATWEEL, _PANGKON, _KA = "ـ", "꧀", "ꦏ"


def latin(basic: bytes, extended: bytes) -> bytes:
    """Makes one file of two, so that no card needs a file that the others do not."""
    # Ligatures are left out, because a child who learns to read should see f and i apart.
    features = ["ccmp", "mark", "mkmk"]
    first = _subset(basic, _LATIN, features)
    rest = "".join(letter for letter in _LATIN if ord(letter) not in first.getBestCmap())
    parts = [BytesIO(_saved(font, None)) for font in (first, _subset(extended, rest, features))]
    font = Merger().merge(parts)
    font["head"].created, font["head"].modified = first["head"].created, first["head"].modified
    _set_line(font, above=0.93, below=0.31)
    _rename(font, "Pairs Latin")
    return _saved(font, "woff2")


def arabic(whole: bytes) -> bytes:
    font = _subset(whole, _ARABIC, ["ccmp", "init", "medi", "fina", "rlig", "liga", "mark", "mkmk"])
    font["head"].unitsPerEm = round(font["head"].unitsPerEm / _ARABIC_SCALE)
    _set_line(font, above=1.05, below=0.65)
    _rename(font, "Pairs Arabic")
    return _saved(font, "woff2")


def _subset(data: bytes, letters: str, features: list[str]) -> Any:
    font = TTFont(BytesIO(data), recalcTimestamp=False)
    subsetter = Subsetter(Options(layout_features=features, hinting=False))
    subsetter.populate(text=letters)
    subsetter.subset(font)
    return font


def _set_line(font: Any, *, above: float, below: float) -> None:
    """Sets how far a line reaches from its baseline, in em, so that centred text also looks centred."""
    em = font["head"].unitsPerEm
    font["hhea"].ascent = font["OS/2"].sTypoAscender = round(above * em)
    font["hhea"].descent = font["OS/2"].sTypoDescender = -round(below * em)


def _rename(font: Any, name: str) -> None:
    """A changed font must not pass for the original, whose name its licence may reserve."""
    for record in font["name"].names:
        if record.nameID in _NAMES_OF_A_FONT:
            record.string = name.replace(" ", "")


def _saved(font: Any, flavor: str | None) -> bytes:
    file = BytesIO()
    font.flavor, font.recalcTimestamp = flavor, False
    font.save(file)
    return file.getvalue()


class _Ruler:
    """Lays out text in one font with HarfBuzz, as browsers do."""

    def __init__(self, woff2: bytes) -> None:
        font = TTFont(BytesIO(woff2))
        self.letters = sorted(map(chr, font.getBestCmap()))
        self._font = uharfbuzz.Font(uharfbuzz.Face(_saved(font, None)))

    def width(self, text: str) -> int:
        """Returns the width in thousandths of an em."""
        if not text:
            return 0
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._font, buffer)
        advance: int = sum(position.x_advance for position in buffer.glyph_positions)
        em: int = self._font.face.upem
        return round(1000 * advance / em)

    def width_between(self, before: str, letter: str, after: str) -> int:
        return self.width(before + letter + after) - self.width(before) - self.width(after)


def _joined_forms(ruler: _Ruler, letter: str) -> list[int]:
    """Returns a letter's width alone and at the end. If it joins onwards, also at the start and within."""
    alone, final = ruler.width(letter), ruler.width_between(_TATWEEL, letter, "")
    initial = ruler.width_between("", letter, _TATWEEL)
    medial = ruler.width_between(_TATWEEL, letter, _TATWEEL)
    keeps_its_form = abs(initial - alone) + abs(medial - final) <= 2  # Rounding may add a unit to each.
    if keeps_its_form and letter != _TATWEEL:
        return [alone, final]
    return [alone, final, initial, medial]


def widths(latin_font: bytes, arabic_font: bytes, javanese_font: bytes) -> dict[str, Any]:
    """Returns the table of widths, in thousandths of an em."""
    andika, naskh, javanese = map(_Ruler, (latin_font, arabic_font, javanese_font))
    plain, joined, stacked = {}, {}, {}
    for letter in javanese.letters:
        if "ꦀ" <= letter <= "꧟":
            plain[letter] = javanese.width_between(_KA, letter, "")
        if "ꦄ" <= letter <= "ꦲ":
            stacked[letter] = javanese.width_between(_KA + _PANGKON, letter, "")
    for letter in naskh.letters:
        if letter == _TATWEEL or ("آ" <= letter <= "ݿ" and unicodedata.category(letter) == "Lo"):
            joined[letter] = _joined_forms(naskh, letter)
        elif unicodedata.category(letter) not in ("Mn", "Cf"):
            plain[letter] = naskh.width(letter)
    for letter in andika.letters:
        plain[letter] = andika.width(letter)
    plain[" "] = max(ruler.width(" ") for ruler in (andika, naskh, javanese))
    return {"plain": plain, "joined": joined, "stacked": stacked}
