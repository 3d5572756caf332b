"""Reads a game's settings from a link's query."""

import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from .caching import cached_briefly
from .game import Game
from .settings import GameSettings, Notice, Option

_ECHO_LENGTH = 24
_LONGEST_VALUE = 100  # of a choice or of free text; normalizing more would take quadratic time
_LONGEST_CACHED = 9000  # the longest deck, with four names and every setting
_SPELLINGS = str.maketrans("×*٠١٢٣٤٥٦٧٨٩", "xx0123456789")


def plain(value: str) -> str:
    return "".join(unicodedata.normalize("NFKC", value).casefold().translate(_SPELLINGS).split())


def printable(text: str) -> str:
    """One line of text. Joiners stay, since emoji and some scripts need them."""
    return "".join(c for c in " ".join(text.split()) if c in "\u200c\u200d" or _shows(c)).strip()


def _shows(character: str) -> bool:
    return unicodedata.category(character) not in ("Cc", "Cf", "Cs")


def _text(value: str) -> str:
    """A code, such as a deck's, stays whole."""
    text = printable(value)
    return text if text.isascii() and text.isalnum() else text[:_LONGEST_VALUE]


class Link(NamedTuple):
    game: Game[Any]
    notices: tuple[Notice, ...]


def read_settings(
    query: str, options: Iterable[Option], text_names: Iterable[str]
) -> tuple[GameSettings, tuple[Notice, ...]]:
    """A value that is not known falls back to its default, with a notice."""
    given = {name.strip().lower(): value for name, value in parse_qsl(query)}
    choices, notices = {}, []
    for option in options:
        written = given.get(option.name, "").strip()[:_LONGEST_VALUE]
        value = plain(written)
        known = value in option.offered
        choices[option.name] = value if known else option.default
        if value and not known:
            notices.append(Notice("unknown", option.name, printable(written)[:_ECHO_LENGTH]))
    texts = {name: _text(given[name]) for name in text_names if name in given}
    return GameSettings(choices, texts), tuple(notices)


def read_link(kind: type[Game[Any]], query: str) -> Link:
    """The game that a query asks for."""
    as_we_write_it = len(query) <= _LONGEST_CACHED and query.isascii()
    return _cached_link(kind, query) if as_we_write_it else _link(kind, query)


def with_comfort(game: Game[Any], form: Mapping[str, str]) -> Game[Any]:
    """Returns a link's game with the comfort settings that a posted form holds."""
    chosen = {name: form[name] for name in game.comfort if name in form}
    in_link = {**game.choices, **game.texts}
    if all(in_link.get(name, "") == value for name, value in chosen.items()):
        return game
    return read_link(type(game), game.query(**chosen)).game


def _link(kind: type[Game[Any]], query: str) -> Link:
    given, unknown = read_settings(kind.with_implied(query), kind.options, kind.text_names)
    settings, clashes = kind.settle(given)
    return Link(kind(settings), clashes + unknown)


_cached_link = cached_briefly(24)(_link)  # the largest deck takes about 0.1 MB
