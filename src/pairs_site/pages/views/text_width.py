"""Says how wide a word is in the fonts of the cards. site/scripts/photos/text-width.js is its twin.

`make vendor` measures the fonts into a table of three parts. `plain` has a width for each character.
`joined` has the widths of an Arabic letter's forms. `stacked` has what a Javanese consonant adds after a
pangkon, which tucks it under the consonant before. Every width is in thousandths of an em.
"""

import json
import re
from importlib.resources import files
from typing import TypedDict
from unicodedata import category


class Widths(TypedDict):
    plain: dict[str, int]
    joined: dict[str, list[int]]  # alone and final; then initial and medial, if the letter joins onwards
    stacked: dict[str, int]


WIDTHS: Widths = json.loads(files("pairs_site.pages").joinpath("vendor/widths.json").read_bytes())

_ASCII = frozenset(filter(str.isascii, WIDTHS["plain"]))
_PANGKON = "꧀"
# These add no width to an emoji: a joined one, a skin tone, and a flag's second letter.
_DRAWN_AS_ONE = re.compile("\u200d[\u2190-\u2bff🀀-\U0001faff]|[🏻-🏿]|(?<=[🇦-🇿])[🇦-🇿]")
# The device's own fonts draw what ours lack, so these are generous guesses.
_SMALL_LETTER, _CAPITAL, _SYMBOL = 700, 850, 1300
_FIRST_SYMBOL = "\u2190"  # From here on come arrows, emoji and the square letters of East Asia.


def word_width(word: str) -> int:
    if _ASCII.issuperset(word):  # Most words are, and none of these letters depends on its neighbours.
        return sum(map(WIDTHS["plain"].__getitem__, word))
    letters = [letter for letter in _DRAWN_AS_ONE.sub("", word) if not _takes_no_room(letter)]
    width = 0
    for before, letter, after in zip(["", *letters], letters, [*letters[1:], ""], strict=False):
        if letter in WIDTHS["joined"]:
            width += _joined_width(before, letter, after)
        elif before == _PANGKON and letter in WIDTHS["stacked"]:
            width += WIDTHS["stacked"][letter]
        elif letter in WIDTHS["plain"]:
            width += WIDTHS["plain"][letter]
        else:
            width += _guessed_width(letter)
    return width


def _takes_no_room(letter: str) -> bool:
    return letter not in WIDTHS["plain"] and category(letter) in ("Mn", "Me", "Cf")


def _joined_width(before: str, letter: str, after: str) -> int:
    form = 0
    if _joins_onwards(before):
        form += 1
    if _joins_onwards(letter) and after in WIDTHS["joined"]:
        form += 2
    return WIDTHS["joined"][letter][form]


def _joins_onwards(letter: str) -> bool:
    return len(WIDTHS["joined"].get(letter, ())) > 2


def _guessed_width(letter: str) -> int:
    if letter >= _FIRST_SYMBOL:
        return _SYMBOL
    return _CAPITAL if category(letter) == "Lu" else _SMALL_LETTER
