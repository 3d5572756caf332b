"""Tells CSS how much room a text needs, so that a card sizes its text without script.

The content security policy allows no inline style, so each measure is rounded up to a step that has a class
in css/sides/_text-sizes.css. site/scripts/photos/fitting.js is the twin of this module.
"""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterable
from typing import NamedTuple

from ...decks.alphabets import ARABIC, JAVANESE
from ...decks.pictures import PICTURE, is_picture
from ...engine.caching import cached_briefly
from .text_width import WIDTHS, word_width

# The steps are in tenths of an em, and each is about a tenth more than the last.
STEPS = (
    *(13, 15, 16, 18, 20, 22, 24, 27, 30, 33, 36, 39, 43, 47, 51, 56, 62, 68, 75, 82, 91, 100, 110, 120),
    *(130, 145, 160, 180, 200, 220, 240, 270, 300, 330, 360, 390, 430, 470, 510, 560, 620, 680, 750, 820),
    *(910, 1000, 1200, 1500, 2000),
)
LONGEST_WORD = 270  # No phone could show a wider word whole, so such a one is measured letter by letter.
LINES = (1, 2, 3, 4, 5, 6, 7, 8, 10, 13)  # The style sheet tries a text in each of these numbers of lines.

_STEP = 100  # A step's unit has so many of the table's.
_STEP_WIDTHS = tuple(step * _STEP for step in STEPS)
_TEXTS_KEPT = 4096  # The gallery asks about every side of every theme, and each theme's page asks again.
_WIDEST_SIGN = 20
_LONGEST_SUM = 12  # characters
_QUARTER_OF_A_PHONE = 56  # The widest word that shows at 12 px where four cards stand in a row.
_SHORT_PHRASE = 160  # The longest text that such a card shows in three lines.
_BRIEF = 43  # A text up to this length is held back by the height of a projector's card, not by its width.
_TURNS_INTO_ANOTHER = ("6", "9")
_SCRIPTS_BY_HEIGHT = ("", "arabic", "arabic marked", "javanese", "javanese marked")
_MARKS = re.compile("[أإآ\u064b-\u0658\u0670\u06d6-\u06ed\ua980-\ua983\ua9b3-\ua9c0]")
# A line may end at a space, after a Chinese or Japanese letter, or after the hyphen of a long compound:
# "bermegah-megahan" may take two lines, but "kupu-kupu" keeps to one.
_PIECE = re.compile(r"[^ ]*?(?:[^ -]{7}-(?![0-9])|[ぁ-ヿ一-鿿])[、。]? ?|[^ ]+ ?")

# The device fits the words of a visitor's own photos by the same figures.
RULES = {
    "widths": WIDTHS,
    "steps": STEPS,
    "lines": LINES,
    "scriptsByHeight": _SCRIPTS_BY_HEIGHT,
    "limits": {
        "longestWord": LONGEST_WORD,
        "widestSign": _WIDEST_SIGN,
        "longestSum": _LONGEST_SUM,
        "quarterOfAPhone": _QUARTER_OF_A_PHONE,
        "shortPhrase": _SHORT_PHRASE,
        "brief": _BRIEF,
    },
    "patterns": {
        "piece": _PIECE.pattern,
        "marks": _MARKS.pattern,
        "arabic": ARABIC.pattern,
        "javanese": JAVANESE.pattern,
        "picture": f"^(?:{PICTURE.pattern})$",
    },
}


class Fit(NamedTuple):
    """The room that a text needs, in steps.

    `word` is its widest word, and `length` is its width in one line or a little more. See `line_width`.
    """

    word: int
    length: int

    def line_width(self, lines: int) -> int:
        """Returns a width in which the text takes at most so many lines, in the table's units.

        Each line after the second is expected to leave half a word empty. The style sheet has this sum too.
        """
        left_empty = max(0, lines - 2) * self.word * _STEP // 2
        return max(self.word * _STEP, (self.length * _STEP + left_empty) // lines)

    def is_within(self, room: "Fit") -> bool:
        return self.word <= room.word and self.length <= room.length


# A piece is a part of a text inside which no line ends. It has its width, and that of the space after it.
_Piece = tuple[int, int]


@cached_briefly(_TEXTS_KEPT)
def fit(text: str) -> Fit:
    pieces = _pieces(text)
    widest = in_one_line = 0
    for width, space_after in pieces:
        widest = max(widest, width)
        in_one_line += width + space_after
    needed = Fit(_step_for(widest), _step_for(in_one_line))
    for lines in LINES[1:]:
        if lines >= len(pieces):  # A text never takes more lines than it has pieces.
            break
        while needed.length < STEPS[-1] and _count_lines(pieces, needed.line_width(lines)) > lines:
            needed = Fit(needed.word, STEPS[STEPS.index(needed.length) + 1])
    return needed


def largest_fit(texts: Iterable[str]) -> Fit:
    """Returns room enough for any of the texts."""
    fits = {fit(""), *map(fit, texts)}
    return Fit(max(each.word for each in fits), max(each.length for each in fits))


@cached_briefly(_TEXTS_KEPT)
def text_classes(text: str) -> str:
    classes = _size_classes(fit(text), _script(text))
    if _is_sign(text):
        classes.append("sign")
    if _is_letter(text):
        classes.append("letter")
    if is_picture(text):
        classes.append("emoji")
    if text in _TURNS_INTO_ANOTHER:
        classes.append("lined")
    return " ".join(classes)


def set_classes(texts: Collection[str]) -> list[str]:
    """Returns the classes by which a board or a sheet makes room for these texts, and sizes them alike."""
    if not texts:
        return []
    words = [text for text in texts if not _is_sign(text)]
    largest = largest_fit(words)
    wrapping = [text for text in words if fit(text).length > largest.word]
    tallest = max(map(_script, wrapping), key=_SCRIPTS_BY_HEIGHT.index, default="")
    classes = _size_classes(largest, tallest)
    if largest.length <= _BRIEF:
        classes.append("brief")
    if largest.word > _QUARTER_OF_A_PHONE or largest.length > _SHORT_PHRASE:
        classes.append("lengthy")
    # Where half of the cards are letters, a large letter says nothing about its partner.
    if 2 * sum(map(_is_letter, texts)) >= len(texts):
        classes.append("lettered")
    return classes


def _size_classes(needed: Fit, script: str) -> list[str]:
    return [f"word-{needed.word}", f"length-{needed.length}", *script.split()]


def _pieces(text: str) -> list[_Piece]:
    # A child would misread a sum such as 11 − 4 in two lines.
    if len(text) <= _LONGEST_SUM and not _count_letters(text):
        return [(word_width(text), 0)]
    pieces = []
    for part in _PIECE.findall(text):
        word = part.rstrip(" ")
        space = WIDTHS["plain"][" "] if part.endswith(" ") else 0
        width = word_width(word)
        if width <= LONGEST_WORD * _STEP:
            pieces.append((width, space))
        else:
            pieces += [(word_width(letter), 0) for letter in part]
    return pieces


def _count_lines(pieces: list[_Piece], line_width: int) -> int:
    """Fills each line as far as it can, as a browser does."""
    lines, used = 1, 0
    for width, space_after in pieces:
        if used + width > line_width:
            lines, used = lines + 1, 0
        used += width + space_after
    return lines


def _step_for(width: int) -> int:
    if width > _STEP_WIDTHS[-1]:
        return STEPS[-1]
    return STEPS[bisect_left(_STEP_WIDTHS, width)]


def _script(text: str) -> str:
    """Returns the classes of a script that needs taller lines than Latin, or nothing."""
    if text.isascii():
        return ""
    marked = " marked" if _MARKS.search(text) else ""
    if JAVANESE.search(text):
        return "javanese" + marked
    if ARABIC.search(text):
        return "arabic" + marked
    return ""


def _count_letters(text: str) -> int:
    return sum(map(str.isalpha, text.rstrip("ـ")))  # Primers write هـ with a joining stroke.


def _is_letter(text: str) -> bool:
    return fit(text).length <= _WIDEST_SIGN and _count_letters(text) == 1


def _is_sign(text: str) -> bool:
    """A short number, an emoji or one letter of a script without capitals may be larger than the words."""
    return text.lower() == text.upper() and _count_letters(text) <= 1 and fit(text).length <= _WIDEST_SIGN
