"""The names of emoji, for a voice that would skip them or say them in English."""

import json
import re
from functools import cache
from pathlib import Path

from ..decks.pictures import country_of
from ..sources.language_codes import DEFAULT
from .language import Language

_FOLDER = Path(__file__).parent / "vendor/cldr"
_UNNAMED = re.compile("[\ufe0f🏻-🏿]")  # a variation or a skin tone
_EMOJI = re.compile("[🇦-🇿]{2}|[\u2190-\u2bff🀀-\U0001faff](?:\u200d.)*")


def named(text: str, language: Language) -> str:
    """A text that has letters says what it is already, and stays as it is."""
    if not _EMOJI.search(text) or any(map(str.isalpha, text)):
        return text
    names = _names(language.code)

    def name(emoji: re.Match[str]) -> str:
        if code := country_of(emoji[0]):
            return f" {language.country(code) or code} "
        return f" {names.get(emoji[0]) or names.get(emoji[0][0], emoji[0])} "

    return " ".join(_EMOJI.sub(name, _UNNAMED.sub("", text)).split()) or text


def annotations(code: str, suffix: str = "json") -> dict[str, str]:
    """Unicode's, by emoji. A language that has none gets the default language's."""
    path = _FOLDER / f"{code}.{suffix}"
    found: dict[str, str] = json.loads(path.read_bytes()) if path.exists() else annotations(DEFAULT, suffix)
    return found


_names = cache(annotations)
