"""Cuts a list into lines."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from ..decks.link import INVISIBLE
from .decisions import Decision, line_key
from .reading import Cause, Omission, Place, Reading, Remark

# Unicode's dashes, the minus sign, and what keyboards offer for one, such as the Arabic tatweel.
DASH = (
    r"[\-\u058a\u05be\u1400\u1806\u2010-\u2015\u2e17\u2e1a\u2e3a\u2e3b\u2e40\u2e5d\u301c\u3030\u30a0"
    r"\ufe31\ufe32\ufe58\ufe63\uff0d\U00010d6e\U00010ead\u2212\u0640\u2500]"
)

_BREAK = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_ODD_SPACE = re.compile(r"[^\S\t\n ]")
_LETTER = re.compile(r"[^\W\d_]")
_WIDE_GAP = re.compile(" {3,}")

# A quote opens and closes at the edge of a cell. Possessive repeats keep the search linear.
EDGE = r"\s;,=|:،؛>→—-"
_QUOTED = rf'(?<![^{EDGE}])(?:"(?:[^"\n]|""){{0,400}}+"|[“„][^“”\n]{{0,400}}+[”“])(?![^{EDGE}])'
_QUOTE = re.compile(_QUOTED)
_ANY_QUOTE = re.compile(rf'{_QUOTED}|(?<![^\n\t;,])"(?:[^"]|""){{0,400}}+"(?![^\n\t;,])')

_BLANK = re.compile(r'(?:[ \t;,]|""(?!"))*+')


@dataclass
class Line:
    place: Place
    typed: str
    text: str  # without what was taken off
    decision: Decision | None = None
    after_gap: bool = False
    marked: bool = False  # had a number or a bullet
    bold: bool = False
    above_rule: bool = False  # as the header of a Markdown table is
    joined: bool = False  # from several, by a quoted cell
    masked: str = field(init=False)  # with whatever is in quotes blotted out, so that it holds no separator

    def __post_init__(self) -> None:
        self.rewrite(self.text)

    @property
    def kept(self) -> bool:
        """By the teacher, so no guess may leave it out."""
        return self.decision is Decision.KEEP

    @property
    def unwanted(self) -> bool:
        return self.decision in (Decision.LEAVE_OUT, Decision.HEADER)

    def rewrite(self, text: str) -> None:
        self.text = text
        self.masked = _QUOTE.sub(lambda quoted: "_" * len(quoted[0]), text)
        self._held: dict[str, bool] = {}

    def holds(self, pattern: re.Pattern[str]) -> bool:
        """Outside quotes. It is remembered, since each guess at the separator asks again."""
        if pattern.pattern not in self._held:
            self._held[pattern.pattern] = bool(pattern.search(self.masked))
        return self._held[pattern.pattern]

    def recut(self, text: str, place: Place, decisions: Mapping[str, Decision]) -> "Line":
        """A row that is only a part of this line, or more than it, and is decided on by itself."""
        return replace(self, place=place, typed=text, text=text, decision=decisions.get(line_key(text)))

    def remark(self, cause: Cause, detail: str = "", other: int = 0) -> Remark:
        return Remark(cause, self.place, self.typed, detail, other)

    def leave_out(self, cause: Omission, reading: Reading) -> None:
        reading.remarks.append(self.remark(cause))


def plain_breaks(text: str) -> str:
    return _BREAK.sub("\n", text)


def most(flags: Iterable[object]) -> bool:
    counts = Counter(map(bool, flags))
    return counts[True] > counts[False]


def script_of(text: str) -> str:
    """That of its first letter, such as LATIN or ARABIC. It is empty for figures and pictures."""
    letter = _LETTER.search(text)
    name = unicodedata.name(letter[0], "").partition(" ")[0] if letter else ""
    return "CJK" if name in ("HIRAGANA", "KATAKANA") else name


def counts_up(numbers: Sequence[int]) -> bool:
    """Whether these look like line numbers, which may skip or start again now and then."""
    return most(after == before + 1 for before, after in pairwise(numbers))


def cut_lines(text: str, decisions: Mapping[str, Decision]) -> Iterator[Line]:
    """The lines that hold anything. A quoted cell with line breaks stays in one."""
    text = _WIDE_GAP.sub("  ", _ODD_SPACE.sub(" ", INVISIBLE.sub("", plain_breaks(text))))
    joined = _ANY_QUOTE.sub(lambda quoted: quoted[0].replace("\n", "\r"), text)
    number, after_gap = 1, False
    for part in joined.split("\n"):
        typed = part.replace("\r", " ").strip(" ")
        if _BLANK.fullmatch(typed):
            after_gap = True
        else:
            decision = decisions.get(line_key(typed))
            yield Line(Place(line=number), typed.strip(), typed, decision, after_gap, joined="\r" in part)
            after_gap = False
        number += 1 + part.count("\r")
