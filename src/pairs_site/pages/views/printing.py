"""The print page: what a link asks to have on paper."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...decks.choosing import chosen_cards
from ...decks.link import Deck
from ...decks.sheets import COUNTS, SIZES, Sheet, lay_out
from ...decks.themes import DEFAULT_THEME, Theme
from ...engine.link import read_settings
from ...engine.settings import Notice, Option

CENTIMETRES = dict(
    sorted(((name, size.centimetres) for name, size in SIZES.items()), key=lambda entry: entry[1])
)

_ALL = "all"
_PAPER_OPTIONS = (
    Option("size", tuple(SIZES)),
    Option("pairs", (_ALL, *map(str, COUNTS))),
    Option("backs", ("off", "on")),
)


@dataclass(frozen=True, kw_only=True)
class Printout:
    query: str
    choices: Mapping[str, str]  # as the form shows them
    notices: tuple[Notice, ...]
    theme: Theme
    deck: Deck | None
    deck_code: str
    counts: list[str]  # the numbers of pairs on offer, short of all
    sheets: list[Sheet]


def read_printout(query: str, themes: Mapping[str, Theme]) -> Printout:
    options = (Option("theme", (DEFAULT_THEME,), passing=tuple(themes)), *_PAPER_OPTIONS)
    settings, notices = read_settings(query, options, ["deck"])
    theme, deck = chosen_cards(settings, themes)
    chosen = settings.choices
    counts = [str(count) for count in COUNTS if count < len(theme.families)]
    count = int(chosen["pairs"]) if chosen["pairs"] in counts else None
    return Printout(
        query=settings.query(options),
        choices={**chosen, "pairs": str(count or _ALL)},
        notices=notices,
        theme=theme,
        deck=deck,
        deck_code=settings.texts.get("deck", ""),
        counts=counts,
        sheets=lay_out(theme, SIZES[chosen["size"]], count=count, backs=chosen["backs"] == "on"),
    )
