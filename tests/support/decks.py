"""Texts and links at the limits."""

import random
import string
from contextlib import suppress
from urllib.parse import urlencode

from pairs_site.decks.link import MAX_LINK, MAX_PAIRS, MAX_SIDE, Deck, DeckError, encode


def marks(count):
    """Combining marks in the order that takes longest to put right."""
    return "a" + "\u0301" * (count // 2) + "\u0316" * (count // 2)


def longest_query():
    """The longest deck that a link holds, with four names."""
    rng, code = random.Random(0), ""
    sides = ["".join(rng.choices(string.ascii_letters, k=MAX_SIDE)) for _ in range(2 * MAX_PAIRS)]
    pairs = tuple(zip(sides[::2], sides[1::2], strict=True))
    with suppress(DeckError):
        for count in range(2, MAX_PAIRS):
            code = encode(Deck("", pairs[:count]))
    assert len(code) > MAX_LINK - 150
    names = {f"name{seat}": "🐈" * 20 for seat in range(1, 5)}
    return urlencode({"deck": code, "players": 4, "board": "6x6", **names})
