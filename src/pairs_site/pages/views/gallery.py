"""The gallery of themes, and a theme's own page."""

import re
from collections.abc import Collection, Mapping
from unicodedata import category, normalize

from ...decks.themes import Theme
from ..language import Language
from . import card_files
from .faces import theme_description, theme_label, words


def sections(themes: Mapping[str, Theme], leading: Collection[str]) -> dict[str, list[Theme]]:
    """Returns the owner's themes, and then each group that has others. Her own list is one section."""
    first = "all" if len(leading) == len(themes) else "own"
    found: dict[str, list[Theme]] = {}
    for theme in themes.values():
        found.setdefault(first if theme.id in leading else theme.group, []).append(theme)
    return found


def search_words(theme: Theme, group_name: str, language: Language, languages: Mapping[str, Language]) -> str:
    """What a search looks through. scripts/play/search/matching.js matches as `is_found` does."""
    on_cards = (word for side in theme.sides for word in words(side, language, languages).split())
    named = (theme_label(theme, language), theme_description(theme, language), group_name, theme.id)
    spelled = dict.fromkeys(word for word in on_cards if word[1:2].isalpha())
    return _folded(" ".join((*named, theme.keywords, *spelled)))


def is_found(text: str, asked: str) -> bool:
    return all(_holds(text, word) for word in _folded(asked).split())


def _holds(text: str, word: str) -> bool:
    """A number must match whole and a short word must begin one, or "1" would find 1/2, and "TK" MTK."""
    if word.isascii() and word.isdigit():
        return word in re.findall("[0-9/]+", text)
    if len(word) <= 2:
        return f" {word}" in f" {text}"
    return word in text


def _folded(text: str) -> str:
    """People type no accents, vowel marks or hamza, and spell Al-Qur'an with or without its marks."""
    letters = "".join(letter for letter in normalize("NFD", text) if category(letter) != "Mn")
    return re.sub("['‘’]", "", letters).replace("-", " ").lower()


def sheets(themes: Mapping[str, Theme], language: Language, languages: Mapping[str, Language]) -> list[str]:
    needed = {sheet for theme in themes.values() for sheet in card_files.sheets(theme, language, languages)}
    return [sheet for sheet in card_files.EVERY_SHEET if sheet in needed]
