"""How one side of a pair is drawn, on the board and on paper."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from ...decks.sides import NAMED_BY_COUNTRY, Side
from ...decks.themes import Theme
from ...sources.language_codes import DEFAULT
from .. import emoji
from ..language import Language


class Dots(NamedTuple):
    view_box: str
    path: str


def words(side: Side, language: Language, languages: Mapping[str, Language]) -> str:
    """What the side says, or the name of what it shows."""
    if side.names:
        return _chosen(dict(side.names), side.lang or language.code)
    if side.kind in NAMED_BY_COUNTRY:
        name = languages.get(side.lang, language).country(side.text) or side.text
        return name.partition(" (")[0]  # "Myanmar (Burma)"
    return languages.get(side.lang, language).text(side.text) if side.translated else side.text


def spoken(side: Side, language: Language, languages: Mapping[str, Language]) -> str:
    """What the side's voice says."""
    if side.spoken:
        return _chosen(dict(side.spoken), side.voice or language.code)
    return emoji.named(words(side, language, languages), languages.get(side.voice, language))


def texts_on_cards(theme: Theme, language: Language, languages: Mapping[str, Language]) -> list[str]:
    """Returns what is written on a theme's cards, the names of colours included."""
    return [words(side, language, languages) for side in theme.sides_with_text]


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


def theme_source(theme: Theme, language: Language) -> str:
    return _worded(theme.source, language)


def _worded(wording: str | Mapping[str, str], language: Language) -> str:
    return language.text(wording) if isinstance(wording, str) else _chosen(wording, language.code)


def _chosen(texts: Mapping[str, str], code: str) -> str:
    return texts.get(code) or texts.get(DEFAULT) or next(iter(texts.values()), "")
