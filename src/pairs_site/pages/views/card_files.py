"""The style sheets and fonts that a set of cards needs, beyond those of every board."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from ...decks.alphabets import ARABIC, JAVANESE
from ...decks.sides import DRAWN
from ...decks.themes import Theme
from ..language import Language
from .faces import texts_on_cards


class Font(NamedTuple):
    letters: re.Pattern[str]  # A text in which this is found needs the font.
    sheet: str
    file: str


DRAWINGS_SHEET = "css/sides/drawings.css"
TEXT_SHEET = "css/sides/text.css"
PHOTO_SHEET = "css/sides/photos.css"
FONTS = (
    Font(re.compile("[!-~¡-ž]"), "css/sides/latin.css", "vendor/latin/latin.woff2"),
    Font(ARABIC, "css/sides/arabic.css", "vendor/arabic/arabic.woff2"),
    Font(JAVANESE, "css/sides/javanese.css", "vendor/javanese/noto-sans-javanese-javanese-400-normal.woff2"),
)
EVERY_SHEET = (DRAWINGS_SHEET, PHOTO_SHEET, TEXT_SHEET, *(font.sheet for font in FONTS))


def sheets(theme: Theme, language: Language, languages: Mapping[str, Language]) -> list[str]:
    needed = []
    if any(side.kind in DRAWN for side in theme.sides):
        needed.append(DRAWINGS_SHEET)
    if theme.sides_with_text:
        needed.append(TEXT_SHEET)
    return needed + [font.sheet for font in _fonts(theme, language, languages)]


def font_files(theme: Theme, language: Language, languages: Mapping[str, Language]) -> list[str]:
    return [font.file for font in _fonts(theme, language, languages)]


def _fonts(theme: Theme, language: Language, languages: Mapping[str, Language]) -> list[Font]:
    """Goes by the whole theme and not by a deal, so what is fetched says nothing about the board."""
    text = " ".join(texts_on_cards(theme, language, languages))
    return [font for font in FONTS if font.letters.search(text)]
