"""A side that is one emoji is a picture. It travels as text, and is drawn from a file if we have one."""

import json
import re
from functools import cache
from importlib.resources import files

_FIRST_FLAG_LETTER = ord("🇦")
_SIGN = "[\u231a\u231b\u23e9-\u23fa\u2600-\u27bf\u2b1b\u2b1c\u2b50\u2b55🀄🃏🌀-\U0001faff][\ufe0f🏻-🏿]?"
PICTURE = re.compile(f"[🇦-🇿]{{2}}|(?:{_SIGN}|[\u2190-\u2bff]\ufe0f)(?:\u200d{_SIGN})*")


def is_picture(text: str) -> bool:
    return not text.isascii() and bool(PICTURE.fullmatch(text))


def drawing(emoji: str) -> str:
    """The name of a static file, or empty."""
    return _drawings().get(emoji.replace("\ufe0f", ""), "")


def flag(country: str) -> str:
    return "".join(chr(ord(letter) - ord("A") + _FIRST_FLAG_LETTER) for letter in country.upper())


def country_of(emoji: str) -> str:
    """Its code, or empty for anything but a flag."""
    letters = [ord(sign) - _FIRST_FLAG_LETTER for sign in emoji]
    is_flag = len(letters) == 2 and all(0 <= letter < 26 for letter in letters)
    return "".join(chr(ord("A") + letter) for letter in letters) if is_flag else ""


@cache
def _drawings() -> dict[str, str]:
    found: dict[str, str] = json.loads(files(__package__).joinpath("vendor/noto/drawings.json").read_bytes())
    return found
