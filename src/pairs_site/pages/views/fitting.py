"""Estimates how much room a text needs, so that CSS alone can size it to its card."""

import re
from functools import lru_cache
from unicodedata import combining

from ...engine.caching import cached_briefly

FITS = (2, 4, 6, 9, 10, 13, 15, 17, 19, 22)  # the style sheets have a class for each
_WIDTHS = dict.fromkeys("fijlrtI.,:;!'-", 0.6) | dict.fromkeys("mwMW@%سشصضفى", 1.55)
# What adds no width to an emoji: a joined one, a variation, a skin tone, or a flag's second letter.
_DRAWN_AS_ONE = re.compile("\u200d.|[\ufe0f\u20e3🏻-🏿]|(?<=[🇦-🇿])[🇦-🇿]")
_LONG_HALF = re.compile(r"[^\W\d_]{7}-")  # "bermegah-megahan" may take two lines, "kupu-kupu" keeps to one


@lru_cache(maxsize=1024)
def _width(letter: str) -> float:
    """In average letters."""
    if combining(letter):
        return 0
    return _WIDTHS.get(letter) or (2 if letter >= "\u2190" else 1.25 if letter.isupper() else 1)


@cached_briefly(1024)  # A page asks several times about each side of a deck.
def fit(text: str) -> int:
    """The line length, in letters, that a card needs in order to show this text in a few lines."""
    words = _LONG_HALF.sub(r"\g<0> ", _DRAWN_AS_ONE.sub("", text)).split()
    widths = [sum(map(_width, word)) for word in words] or [0]
    needed = max(*widths, round(1.5 * (sum(widths) + len(widths) - 1) ** 0.5), sum(widths) // 4)
    return next((size for size in FITS if needed <= size), FITS[-1])
