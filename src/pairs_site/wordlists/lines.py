"""Cuts a list, or a table, into lines."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field
from itertools import pairwise

from ..decks.link import INVISIBLE, tidy
from .formats.contents import Table
from .reading import Reason

# Unicode's dashes, the minus sign, and what keyboards offer for one, such as the Arabic tatweel.
DASH = (
    r"[\-\u058a\u05be\u1400\u1806\u2010-\u2015\u2e17\u2e1a\u2e3a\u2e3b\u2e40\u2e5d\u301c\u3030\u30a0"
    r"\ufe31\ufe32\ufe58\ufe63\uff0d\U00010d6e\U00010ead\u2212\u0640\u2500]"
)

_BREAK = re.compile("\r\n?|[\v\f\x1a\x85\u2028\u2029]")
_WRITTEN_BREAK = re.compile(r"\\n(?<=[^\s:$\\]\\n)")  # as programs export one
_ODD_SPACE = re.compile(r"[^\S\t\n ]")
_LETTER = re.compile(r"[^\W\d_]")
_MOST_SEAMS = 20
_WIDE_GAP = re.compile(" {3,}")

# A quote opens and closes at the edge of a cell. Possessive repeats keep the search linear.
EDGE = r"\s;,=|:،؛>→—-"
_QUOTED = rf'(?<![^{EDGE}])(?:"(?:[^"\n]|""){{0,400}}+"|[“„][^“”\n]{{0,400}}+[”“])(?![^{EDGE}])'
_BRACKETED = r"(?<=\()\w[^()\t]{0,40}+(?=\))|(?<=\[)[^\[\]\t]{1,40}+(?=\])"
_OPENING = re.compile(r'["“„(\[]')
_WHOLE = re.compile(f"{_QUOTED}|{_BRACKETED}")
_ANY_QUOTE = re.compile(rf'{_QUOTED}|(?<![^\n\t;,])"(?:[^"]|""){{0,400}}+"(?![^\n\t;,])')

_SEAM = re.compile(
    r'(?<![^\s,;|="])([^\s,;|="]++) *+\r[ \r]*+(?=([^\s,;|="]++))'
)  # These words stand round a break.
_BLANK = re.compile(r'(?:[ \t;,]|""(?!"))*+')


@dataclass
class Line:
    typed: str
    number: int = 0  # in the text or the sheet, from 1
    after_gap: bool = False
    cells: dict[int, str] = field(default_factory=dict)  # the filled ones by column, from 1
    width: int = 1  # with the empty ones
    reason: Reason | None = None  # why it is no pair
    note: Reason | None = None
    seams: tuple[str, ...] = ()  # These texts had a line break in them, which is now a space.
    marked: bool = False  # had a number or a bullet
    block: int = 0  # It was this pair, from 0, of a line that held several.
    bold: bool = False
    is_header: bool = False  # by the file's own word
    stray: str = ""  # the separator that cut it, if that is not the list's
    text: str = field(init=False)  # without what was taken off
    masked: str = field(init=False)  # with quotes and brackets blotted out, so that they hold no separator

    def __post_init__(self) -> None:
        self.rewrite(self.typed)

    def rewrite(self, text: str) -> None:
        self.text = self.masked = text
        if _OPENING.search(text):  # This search is far quicker than the next, and most lines have no quote.
            self.masked = _WHOLE.sub(lambda whole: "_" * len(whole[0]), text)

    def copy(self) -> "Line":
        twin = copy(self)
        twin.cells = dict(self.cells)
        return twin

    @property
    def opening(self) -> str:
        return next(iter(self.cells.values()), "")


def most(flags: Iterable[object]) -> bool:
    return sum(1 if flag else -1 for flag in flags) > 0


def script_of(text: str) -> str:
    """That of its first letter, such as LATIN or ARABIC. It is empty for figures and pictures."""
    letter = _LETTER.search(text)
    name = unicodedata.name(letter[0], "").partition(" ")[0] if letter else ""
    return "CJK" if name in ("HIRAGANA", "KATAKANA") else name


def counts_up(numbers: Sequence[int]) -> bool:
    """Whether these look like line numbers, which may skip or start again now and then."""
    return most(after == before + 1 for before, after in pairwise(numbers))


def text_lines(text: str) -> Iterator[Line]:
    """Yields the lines that hold anything. A quoted cell with line breaks stays in one."""
    text = _WIDE_GAP.sub("  ", _ODD_SPACE.sub(" ", INVISIBLE.sub("", _BREAK.sub("\n", text))))
    if _OPENING.search(text):
        text = _ANY_QUOTE.sub(lambda quoted: quoted[0].replace("\n", "\r"), text)
    number, last_filled = 1, 0
    for part in text.split("\n"):
        broken = _WRITTEN_BREAK.sub("\r", part)
        typed = broken.replace("\r", " ").strip(" ")
        end = number + part.count("\r")
        if not _BLANK.fullmatch(typed):
            seams = tuple(map(" ".join, _SEAM.findall(broken)[:_MOST_SEAMS])) if "\r" in broken else ()
            yield Line(typed, number, _is_gap(last_filled, number), seams=seams)
            last_filled = end
        number = end + 1


def table_as_text(table: Table) -> Iterator[Line]:
    """Yields each line of each cell as if it had been typed, under the number of its row."""
    above = 0
    for row in table.rows:
        for line in text_lines("\n".join(filter(None, row.cells))):
            line.number = row.line
            line.after_gap = line.after_gap or _is_gap(above, row.line)
            above = row.line
            yield line


def table_lines(table: Table) -> Iterator[Line]:
    """Yields a line for each row.

    A row whose cells hold equally many lines is so many rows, unless it names the columns.
    """
    above = 0
    for row in table.rows:
        stacks = {column: cell.splitlines() for column, cell in enumerate(row.cells, 1) if cell}
        heights = {len(stack) for stack in stacks.values()}
        if len(heights) == 1 and len(stacks) > 1 and max(heights) > (1 if above else 2):
            layers = list(zip(*stacks.values(), strict=True))
            note, seams = Reason.LINES_SPLIT, []
        else:
            layers = [tuple(map(" ".join, stacks.values()))]
            note, seams = None, [tidy(" ".join(stack)) for stack in stacks.values() if len(stack) > 1]
        for texts in layers:
            cells = {column: cell for column, cell in zip(stacks, map(tidy, texts), strict=True) if cell}
            line = Line("\t".join(cells.values()), row.line, _is_gap(above, row.line), cells, len(row.cells))
            line.note, line.seams, line.is_header = note, tuple(seams), row.is_header
            above = row.line
            yield line


def _is_gap(above: int, number: int) -> bool:
    """Empty lines at the very top set nothing apart."""
    return 0 < above < number - 1
