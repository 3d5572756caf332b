"""Picks the cards that a link asks for, on the board or on paper."""

from collections.abc import Mapping

from ..engine.game import Refused
from ..engine.settings import GameSettings
from .link import Deck, DeckError, decode
from .photos import is_photo_deck
from .themes import Theme, deck_theme


def chosen_cards(settings: GameSettings, themes: Mapping[str, Theme]) -> tuple[Theme, Deck | None]:
    """A deck takes the place of the theme."""
    if not settings.texts.get("deck"):
        return themes[settings.choices["theme"]], None
    if is_photo_deck(settings.texts["deck"]):
        raise Refused("photos")
    try:
        deck = decode(settings.texts["deck"])
    except DeckError:
        raise Refused("deck") from None
    return deck_theme(deck), deck
