"""Cuts a list into lines, and takes off the formatting that chats and word processors add."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from ..link import INVISIBLE
from .reading import Fault, Guess, Omission, Reading, Remark

# Unicode's dashes, the minus sign, and what keyboards offer for one, such as the Arabic tatweel.
DASH = (
    r"[\-\u058a\u05be\u1400\u1806\u2010-\u2015\u2e17\u2e1a\u2e3a\u2e3b\u2e40\u2e5d\u301c\u3030\u30a0"
    r"\ufe31\ufe32\ufe58\ufe63\uff0d\U00010d6e\U00010ead\u2212\u0640\u2500]"
)

_BREAK = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_ODD_SPACE = re.compile(r"[^\S\t\n ]")
_WIDE_GAP = re.compile(" {3,}")

# A quote opens and closes at the edge of a cell. Possessive repeats keep the search linear.
_EDGE = r"\s;,=|:،؛>→—-"
_QUOTED = rf'(?<![^{_EDGE}])(?:"(?:[^"\n]|""){{0,400}}+"|[“„][^“”\n]{{0,400}}+[”“])(?![^{_EDGE}])'
_QUOTE = re.compile(_QUOTED)
_ANY_QUOTE = re.compile(rf'{_QUOTED}|(?<![^\n\t;,])"(?:[^"]|""){{0,400}}+"(?![^\n\t;,])')

_BOLD = re.compile(rf"(?<![^{_EDGE}])\*\*?(?=[^\s*])([^*]{{1,200}}+)(?<=\S)\*\*?(?![^{_EDGE}])")
_SENDER = re.compile(r"\[\d[\d/.:, ]{7,22}(?:[AP]M)?[\d/, ]{0,12}\] [^:]{1,40}: ")  # copied from WhatsApp
# "kucing<tab>= cat": the tab only lines the signs up.
_ALIGNING = re.compile(
    rf"(?<![\t ]) *+\t[\t ]*+([=:→](?=[\s\w])|{DASH}(?=\s))[\t ]*+(?=\S)"
    rf"|([=:→]|(?<= ){DASH}) *+\t[\t ]*+(?=\S)"
)

_BLANK = re.compile(r'(?:[ \t;,]|""(?!"))*+')
_RULE = re.compile(r"(?=.*([-–—=_*])\1\1)[-–—=_*|:+\s]++|```\w*")  # a ruled line, or a chat's code fence
_DIRECTIVE = re.compile(r"sep=(.)[\t;, ]*", re.IGNORECASE)


@dataclass
class Line:
    number: int
    typed: str
    text: str  # without what was taken off
    after_gap: bool = False
    marked: bool = False  # had a number or a bullet
    bold: bool = False
    masked: str = field(init=False)  # with whatever is in quotes blotted out, so that it holds no separator

    def __post_init__(self) -> None:
        self.rewrite(self.text)

    def rewrite(self, text: str) -> None:
        self.text = text
        self.masked = _QUOTE.sub(lambda quoted: "_" * len(quoted[0]), text)
        self._held: dict[str, bool] = {}

    def holds(self, pattern: re.Pattern[str]) -> bool:
        """Outside quotes. It is remembered, since each guess at the separator asks again."""
        if pattern.pattern not in self._held:
            self._held[pattern.pattern] = bool(pattern.search(self.masked))
        return self._held[pattern.pattern]

    def remark(self, cause: Fault | Omission | Guess, detail: str = "", other: int = 0) -> Remark:
        return Remark(cause, self.number, self.typed, detail, other)


def plain_breaks(text: str) -> str:
    return _BREAK.sub("\n", text)


def most(flags: Iterable[object]) -> bool:
    counts = Counter(map(bool, flags))
    return counts[True] > counts[False]


def counts_up(numbers: Sequence[int]) -> bool:
    """Whether these look like line numbers, which may skip or start again now and then."""
    return most(after == before + 1 for before, after in pairwise(numbers))


def cut_lines(text: str, reading: Reading) -> Iterator[Line]:
    """The lines that hold anything. A quoted cell with line breaks stays in one."""
    text = _WIDE_GAP.sub("  ", _ODD_SPACE.sub(" ", INVISIBLE.sub("", plain_breaks(text))))
    joined = _ANY_QUOTE.sub(lambda quoted: quoted[0].replace("\n", "\r"), text)
    number, after_gap = 1, False
    for part in joined.split("\n"):
        typed = part.replace("\r", " ").strip(" ")
        if blank := _BLANK.fullmatch(typed):
            after_gap = True
        elif _RULE.fullmatch(typed):
            reading.remarks.append(Remark(Omission.NO_WORDS, number, typed))
            after_gap = True
        else:
            yield Line(number, typed.strip(), typed, after_gap)
            after_gap = False
        if "\r" in part and not blank:
            reading.remarks.append(Remark(Guess.LINES_JOINED, number, typed))
        number += 1 + part.count("\r")


def take_directive(lines: list[Line], reading: Reading) -> str:
    """Removes Excel's "sep=;" and returns its sign."""
    if lines and (directive := _DIRECTIVE.fullmatch(lines[0].text)):
        reading.remarks.append(lines.pop(0).remark(Omission.NO_WORDS))
        return directive[1]
    return ""


def strip_formatting(lines: Sequence[Line], reading: Reading) -> None:
    if most(_ALIGNING.search(line.masked) for line in lines):
        for line in lines:
            line.rewrite(_ALIGNING.sub(r" \1\2 ", line.text).strip(" "))
    cut_starts(
        lines, [_SENDER.match(line.text) for line in lines], Guess.MARKS_DROPPED, reading, as_list_item=False
    )
    for line in lines:
        _unbold(line, reading)


def _unbold(line: Line, reading: Reading) -> None:
    spans = list(_BOLD.finditer(line.masked))
    if spans:
        line.bold = spans[0].start() == 0 and spans[-1].end() == len(line.text)
        parts, position = [], 0
        for span in spans:
            parts += [line.text[position : span.start()], line.text[span.start(1) : span.end(1)]]
            position = span.end()
        line.rewrite("".join(parts) + line.text[position:])
        reading.guess(Guess.MARKS_DROPPED)


def cut_starts(
    lines: Sequence[Line],
    starts: Sequence[re.Match[str] | None],
    cause: Guess,
    reading: Reading,
    as_list_item: bool = True,
) -> None:
    for line, start in zip(lines, starts, strict=True):
        if start and not line.marked:
            line.rewrite(line.text[start.end() :])
            line.marked = as_list_item
            reading.guess(cause)
