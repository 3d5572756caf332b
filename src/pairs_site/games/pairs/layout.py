"""A deal that its link carries, since the device made it and no secret can make it again.

Its code is "2", two base-36 digits for each card (twice its pair's place in the theme, plus 1 for the second
side), and four that check those and the pairs' ids. scripts/rules/pairs/layout.js writes it.
"""

import re
from functools import reduce

from ...decks.themes import Theme
from .state import Deal

_CODE = re.compile(r"(2(?:[0-9a-z]{2}){4,36})([0-9a-z]{4})")
_MODULUS = 36**4 - 7


def read_layout(code: str, theme: Theme, count: int) -> Deal | None:
    """None if it is damaged, or for other cards."""
    if not (parts := _CODE.fullmatch(code)):
        return None
    cards = [int(digits, 36) for digits in re.findall("..", parts[1][1:])]
    places = list(dict.fromkeys(card >> 1 for card in cards))
    if not len(cards) == len(set(cards)) == 2 * len(places) == 2 * count or max(places) >= len(theme.pairs):
        return None
    text = " ".join([parts[1], *(theme.pairs[card >> 1].id for card in cards)])
    if int(parts[2], 36) != reduce(lambda total, byte: (total * 257 + byte) % _MODULUS, text.encode(), 0):
        return None
    return Deal(
        [theme.pairs[place] for place in places], [2 * places.index(card >> 1) + card % 2 for card in cards]
    )
