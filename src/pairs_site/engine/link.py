"""Reads a game's settings from a link's query."""

import unicodedata
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qsl

from .game import Game, Notice

_ECHO_LENGTH = 24
_SPELLINGS = str.maketrans("×*٠١٢٣٤٥٦٧٨٩", "xx0123456789")


def _plain(value: str) -> str:
    return "".join(unicodedata.normalize("NFKC", value).casefold().translate(_SPELLINGS).split())


def printable(text: str) -> str:
    """One line of text. Joiners stay, since emoji and some scripts need them."""
    return "".join(c for c in " ".join(text.split()) if c in "\u200c\u200d" or _shows(c)).strip()


def _shows(character: str) -> bool:
    return unicodedata.category(character) not in ("Cc", "Cf", "Cs")


@lru_cache(maxsize=128)
def read_link(kind: type[Game[Any]], query: str) -> Game[Any]:
    """The game that a query asks for. A value that it does not know falls back, with a notice."""
    given = {name.strip().lower(): value for name, value in parse_qsl(query)}
    choices, notices = {}, []
    for option in kind.options:
        value = _plain(given.get(option.name, ""))
        if value in option.values:
            choices[option.name] = value
        elif value:
            notices.append(Notice("unknown", option.name, printable(given[option.name])[:_ECHO_LENGTH]))
    game = kind(choices, {name: printable(given[name]) for name in kind.text_names if name in given})
    game.notices += notices
    return game
