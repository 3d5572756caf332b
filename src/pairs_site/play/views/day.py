"""The day's game."""

from datetime import date

from ...games.pairs.review import MOST_STARS
from ...games.pairs.rules import Pairs


def date_of(game: Pairs) -> date:
    return date.fromisoformat(game.occasion)


def stars_as_text(earned: int) -> str:
    return "⭐" * earned + "☆" * (MOST_STARS - earned)
