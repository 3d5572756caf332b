"""The themes and stickers that a child who cannot read is offered."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ...decks.sides import Side
from ...decks.themes import Theme
from ...games.pairs.boards import LEVELS, capacity
from ...pages.language import Language
from ...pages.views import card_files
from ...pages.views.faces import theme_label

CARDS_BY_LEVEL = [(board, 2 * capacity(board)) for board in LEVELS]
CONFETTI = range(18)
BALLOONS = range(6)
SHEETS = (card_files.DRAWINGS_SHEET, card_files.TEXT_SHEET)


class Choice(NamedTuple):
    """A theme in the album. It holds only text, so that the device can draw it too."""

    id: str
    title: str
    picture: str  # the address of its sample, if that is a picture
    face: str


class Sticker(NamedTuple):
    face: str  # the id of its pair
    key: str  # by which the album knows it, in whatever deck it meets the pair again
    side: Side


def stickers(theme: Theme) -> list[Sticker]:
    return [
        Sticker(pair.id, key, pair.sides[0]) for pair, key in zip(theme.pairs, theme.pair_keys, strict=True)
    ]


def playable(themes: Mapping[str, Theme]) -> list[Theme]:
    """Returns the themes whose pairs need no reading."""
    return [theme for theme in themes.values() if not (theme.teaches or theme.wordy)]


def choices(
    themes: Mapping[str, Theme], language: Language, draw: Callable[[Side], str], static: Callable[[str], str]
) -> list[Choice]:
    offered = []
    for theme in playable(themes):
        side = theme.preview[0]
        picture = static(side.picture) if side.picture else ""
        offered.append(Choice(theme.id, theme_label(theme, language), picture, "" if picture else draw(side)))
    return offered


def font_sheets(
    themes: Mapping[str, Theme], language: Language, languages: Mapping[str, Language]
) -> list[str]:
    """Returns the sheets of the fonts that the album's stickers and themes need."""
    needed = {sheet for theme in playable(themes) for sheet in card_files.sheets(theme, language, languages)}
    return [font.sheet for font in card_files.FONTS if font.sheet in needed]


def first_theme(themes: Mapping[str, Theme]) -> str:
    """Returns the theme for a front page whose own needs reading. It is empty if the site has none."""
    return next((theme.id for theme in playable(themes)), "")
