"""How one side of a pair is drawn, on the board and on paper."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from ...decks.sides import Side
from ...decks.themes import Theme
from ..language import DEFAULT, Language
from .fitting import FITS, fit

_TURNS_INTO_ANOTHER = ("6", "9")


class Dots(NamedTuple):
    view_box: str
    path: str


def words(side: Side, language: Language, languages: Mapping[str, Language]) -> str:
    """What the side says, or its picture's name."""
    if not side.translated:
        return side.text
    return (languages[side.lang] if side.lang else language).text(side.text)


def text_classes(text: str) -> str:
    classes = [f"fit-{fit(text)}"]
    if " " not in text and FITS[0] < len(text) <= FITS[-1]:
        classes.append("single")
    if text in _TURNS_INTO_ANOTHER:
        classes.append("lined")
    return " ".join(classes)


def dots(count: int) -> Dots:
    """Rows of five, or of two for a few, centred on a square in which they are 2 apart."""
    across = min(count, 5 if count > 4 else 2)
    down = ceil(count / across)
    size = max(across, 3)
    return Dots(
        view_box=f"{across - size - 1} {down - size - 1} {2 * size} {2 * size}",
        path="".join(f"M{dot % across * 2} {dot // across * 2}h0" for dot in range(count)),
    )


def theme_label(theme: Theme, language: Language) -> str:
    return _worded(theme.label, language)


def theme_description(theme: Theme, language: Language) -> str:
    """Empty if it has none."""
    return _worded(theme.description, language)


def _worded(wording: str | Mapping[str, str], language: Language) -> str:
    if isinstance(wording, str):
        return language.text(wording)
    return wording.get(language.code) or wording.get(DEFAULT) or next(iter(wording.values()), "")
