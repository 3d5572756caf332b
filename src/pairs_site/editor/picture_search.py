"""Finds emoji by a word, among those that an old phone can draw."""

import json
import re
import tomllib
import unicodedata
from collections.abc import Iterator, Sequence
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
_MARKS = re.compile("[\u0300-\u036f\u0640\u064b-\u065f]")  # accents and Arabic vowels
_NOT_A_WORD = re.compile(r"[^\w|]+")
_ARTICLE = re.compile(r"\bال(?=\w\w)")


class Likeness(IntEnum):
    """How a word fits a picture, best first."""

    NAME = auto()
    KEYWORD_IN_NAME = auto()  # "rain" for "cloud with rain"
    KEYWORD = auto()
    IN_NAME = auto()
    START = auto()  # of any word, as while it is being typed


class Found(NamedTuple):
    emoji: str
    name: str
    likeness: Likeness


class _Entry(NamedTuple):
    emoji: str
    name: str
    names: str  # each between bars
    words: str  # the names and the keywords, likewise


def find_pictures(word: str, languages: Sequence[Language]) -> list[Found]:
    """The best first. A later language is only asked if those before it know no such word."""
    plain = _plain(word[:MAX_SIDE].replace("|", " "))
    starts: list[Found] = []
    for language in languages if plain else ():
        found = sorted(_matches(plain, language), key=lambda each: (each.likeness, not drawing(each.emoji)))
        if found and found[0].likeness < Likeness.START:
            return [each for each in found if each.likeness < Likeness.START]
        starts = starts or found
    return starts


def _matches(word: str, language: Language) -> Iterator[Found]:
    whole = f"|{word}|"
    for emoji, name, names, words in [entry for entry in _entries(language) if word in entry.words]:
        in_name = f" {word} " in names.replace("|", " ")
        if whole in names:
            yield Found(emoji, name, Likeness.NAME)
        elif whole in words:
            yield Found(emoji, name, Likeness.KEYWORD_IN_NAME if in_name else Likeness.KEYWORD)
        elif in_name:
            yield Found(emoji, name, Likeness.IN_NAME)
        elif len(word) >= _SHORTEST_START and f" {word}" in words.replace("|", " "):
            yield Found(emoji, name, Likeness.START)


@lru_cache(maxsize=4)
def _entries(language: Language) -> list[_Entry]:
    """Short names come first: a plain dog before a guide dog."""
    names, keywords = annotations(language.code), annotations(language.code, "keywords.json")
    everyday = tomllib.loads(_EVERYDAY.read_text("utf-8"))
    entries = []
    for emoji in filter(is_picture, json.loads(_LIST.read_bytes())):
        bare = emoji.replace("\ufe0f", "")
        name = names.get(bare) or language.locale.territories.get(country_of(emoji))
        if name and emoji not in _NOT_FOR_A_CLASS:
            ours = everyday.get(emoji, {}).get(language.code) or _our_name(emoji, language)
            known = _plain(f"|{name}|{ours}|")
            entries.append(
                _Entry(
                    emoji, ours.partition("|")[0] or name, known, f"{known}{_plain(keywords.get(bare, ''))}|"
                )
            )
    return sorted(entries, key=lambda entry: entry.names.split("|")[1].count(" "))


def _our_name(emoji: str, language: Language) -> str:
    """What the themes call it, which is what a child would: "cat" where Unicode has "cat face"."""
    name = "" if country_of(emoji) else PurePosixPath(drawing(emoji)).stem.replace("-", " ")
    ours = name and language.text(name)
    return ours if ours != name or language.code == SOURCE else ""  # not every one is in the catalogs


def _plain(text: str) -> str:
    bare = _MARKS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return _ARTICLE.sub("", _NOT_A_WORD.sub(" ", bare)).strip().replace(" |", "|").replace("| ", "|")
