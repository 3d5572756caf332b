"""The day's game: the theme and board of each date. Which date is today is for play/day.py to say."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date

from ...decks.themes import Theme
from ...engine.link import plain
from ...engine.settings import GameSettings, Notice
from .boards import capacity

# A change to either list changes every date's game.
WEEK = ("3x4", "4x4", "4x5", "4x4", "4x5", "4x6", "5x6")  # from Monday
THEMES = ("animals", "food", "vehicles", "sea", "school", "music", "home", "sports")  # one each day, in turn

_FIXED_CHOICES = ("board", "theme", "players", "opponent", "look", "faces")
_FIXED_TEXTS = ("deck", "pick", "only", "deal", "practice")
_LONGEST = 24  # of what a link may ask for, since a notice repeats it
_FIRST_TURN = date(1970, 1, 1)


def read_date(text: str) -> date | None:
    """Only as in 2026-12-25, so that each day has one link."""
    with suppress(ValueError):
        day = date.fromisoformat(text)
        if day.isoformat() == text and day.year >= 1000:
            return day
    return None


def settle_day(
    settings: GameSettings, defaults: Mapping[str, str], themes: Mapping[str, Theme]
) -> tuple[GameSettings, tuple[Notice, ...]]:
    """Puts the day's own settings in place of any that would change its deal or make it easier."""
    asked = plain(settings.texts.get("day", "")[: 2 * _LONGEST])[:_LONGEST]
    if not asked:
        return settings.with_texts(day=""), ()
    fixed = {name: defaults[name] for name in _FIXED_CHOICES}
    if day := read_date(asked):
        board = WEEK[day.weekday()]
        turn = (day - _FIRST_TURN).days % len(THEMES)
        fixed |= {"board": board, "theme": _theme(turn, board, themes) or defaults["theme"]}
    overruled = any(settings.choices[name] not in (defaults[name], fixed[name]) for name in fixed) or any(
        map(settings.texts.get, _FIXED_TEXTS)
    )
    settings = settings.with_choices(**fixed, engine=defaults["engine"])
    settings = settings.with_texts(day=asked, **dict.fromkeys(_FIXED_TEXTS, ""))
    return settings, (Notice("day-fixed"),) if overruled else ()


def _theme(turn: int, board: str, themes: Mapping[str, Theme]) -> str | None:
    """An operator may have removed a theme, shortened it or given it words. Then the next stands in."""
    in_turn = (themes[name] for name in (*THEMES[turn:], *THEMES[:turn]) if name in themes)
    without_reading = (theme for theme in in_turn if not (theme.wordy or theme.teaches))
    return next((theme.id for theme in without_reading if len(theme.families) >= capacity(board)), None)
