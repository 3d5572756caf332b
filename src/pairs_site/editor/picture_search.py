"""Finds emoji by a word, among those that an old phone can draw."""

import json
import re
import tomllib
import unicodedata
from collections.abc import Sequence
from enum import IntEnum, auto
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..decks.link import MAX_SIDE
from ..decks.pictures import country_of, drawing, is_picture
from ..pages.emoji import annotations
from ..pages.language import Language
from ..sources.language_codes import SOURCE

_LIST = Path(__file__).parent / "vendor/emoji/android-9.json"
_EVERYDAY = Path(__file__).parent / "everyday_pictures.toml"
_NOT_FOR_A_CLASS = "🖕"
_SHORTEST_START = 3  # letters
_NEAR = 30  # Pictures of one sort stand within so many places of each other.
_NOUN_COMES_LAST = ("en",)
_ADDITION = re.compile(" (?:with|of|in|on|at|behind|without) ")  # The noun of "cloud with rain" is the cloud.
_MARKS = re.compile("[\u0300-\u036f\u0640\u064b-\u065f]")  # accents and Arabic vowels
_NOT_A_WORD = re.compile(r"[^\w|]+")
_ARTICLE = re.compile(r"\bال(?=\w\w)")


class Likeness(IntEnum):
    """How a word fits a picture, best first. A "desk bell" only has to do with a desk, and does not fit."""

    NAME = auto()
    KIND = auto()  # A "police car" is a kind of "car".
    START = auto()  # The name starts so, as while the word is being typed.


class Found(NamedTuple):
    emoji: str
    name: str
    likeness: Likeness


class _Entry(NamedTuple):
    emoji: str
    name: str
    place: int  # Unicode's order keeps things of one sort together.
    names: tuple[str, ...]  # These are plain, and include the everyday ones.
    is_everyday: bool
    keywords: tuple[str, ...]


def find_pictures(word: str, languages: Sequence[Language]) -> list[Found]:
    """Returns the pictures of the first language that has the word, with the best first."""
    plain = _plain(word[:MAX_SIDE].replace("|", " "))
    starts: list[Found] = []
    for language in languages if plain else ():
        found = _pictures_of(plain, language)
        if found:
            return found
        if _is_a_word(plain, language):
            return []  # It has no picture, and in a later language it would mean something else.
        starts = starts or _names_that_start(plain, language)
    return starts


def _pictures_of(word: str, language: Language) -> list[Found]:
    entries = _entries(language)
    named = [entry for entry in entries if word in entry.names]
    named.sort(key=lambda entry: (not entry.is_everyday, not drawing(entry.emoji)))
    kinds = []
    for entry in entries:
        if word in entry.keywords and entry not in named and _is_a_kind(word, entry, named, language):
            kinds.append(entry)
    return _as_found(named, Likeness.NAME) + _as_found(kinds, Likeness.KIND)


def _names_that_start(word: str, language: Language) -> list[Found]:
    if len(word) < _SHORTEST_START:
        return []
    entries = [entry for entry in _entries(language) if any(name.startswith(word) for name in entry.names)]
    return _as_found(entries, Likeness.START)


def _is_a_kind(word: str, entry: _Entry, named: Sequence[_Entry], language: Language) -> bool:
    """The word must be the noun of the name, and the picture must stand near the thing itself.

    So a hot dog is no dog, and a flying saucer ("piring terbang") is no plate.
    """
    if all(abs(entry.place - other.place) > _NEAR for other in named):
        return False
    if language.code in _NOUN_COMES_LAST:
        return any(_ADDITION.split(name)[0].split(" ")[-1] == word for name in entry.names)
    return any(name.startswith(f"{word} ") for name in entry.names)


def _is_a_word(word: str, language: Language) -> bool:
    """Tells whether the language's own keywords hold it.

    One that only occurs in a borrowed name, such as "hot dog", does not count.
    """
    borrowed = annotations(SOURCE) if language.code != SOURCE else {}
    for entry in _entries(language):
        if word in entry.keywords and borrowed.get(entry.emoji.replace("\ufe0f", ""), "") not in entry.names:
            return True
    return False


def _as_found(entries: Sequence[_Entry], likeness: Likeness) -> list[Found]:
    return [Found(entry.emoji, entry.name, likeness) for entry in entries]


@lru_cache(maxsize=4)
def _entries(language: Language) -> list[_Entry]:
    """Short names come first: a plain dog before a guide dog."""
    names, keywords = annotations(language.code), annotations(language.code, "keywords.json")
    everyday = tomllib.loads(_EVERYDAY.read_text("utf-8"))
    entries = []
    for place, emoji in enumerate(filter(is_picture, json.loads(_LIST.read_bytes()))):
        bare = emoji.replace("\ufe0f", "")
        name = names.get(bare) or language.country(country_of(emoji))
        if not name or emoji in _NOT_FOR_A_CLASS:
            continue
        common = everyday.get(emoji, {}).get(language.code, "")
        ours = _our_name(emoji, language)
        shown = common.partition("|")[0] or ours or name
        every_name = _plain_words(f"{name}|{common}|{ours}")
        entries.append(
            _Entry(emoji, shown, place, every_name, bool(common), _plain_words(keywords.get(bare, "")))
        )
    return sorted(entries, key=lambda entry: entry.names[0].count(" "))


def _plain_words(between_bars: str) -> tuple[str, ...]:
    return tuple(filter(None, _plain(between_bars).split("|")))


def _our_name(emoji: str, language: Language) -> str:
    """What the themes call it, which is what a child would: "cat" where Unicode has "cat face"."""
    name = "" if country_of(emoji) else PurePosixPath(drawing(emoji)).stem.replace("-", " ")
    ours = name and language.text(name)
    return ours if ours != name or language.code == SOURCE else ""  # not every one is in the catalogs


def _plain(text: str) -> str:
    bare = _MARKS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return _ARTICLE.sub("", _NOT_A_WORD.sub(" ", bare)).strip().replace(" |", "|").replace("| ", "|")
