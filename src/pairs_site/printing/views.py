"""The print page: what a link asks to have on paper."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ..decks.choosing import chosen_cards
from ..decks.link import MIN_PAIRS, Deck
from ..decks.sides import Pair, Side
from ..decks.themes import Theme
from ..engine.link import read_settings
from ..engine.settings import Notice, Option
from .sheets import COUNTS, SIZES, Sheet, lay_out, pairs_to_print, playable_pairs, shared_sides

CENTIMETRES = dict(
    sorted(((name, size.centimetres) for name, size in SIZES.items()), key=lambda entry: entry[1])
)
# For the device, which lays a visitor's own photos out by itself.
PAPER = {"sizes": {name: size._asdict() for name, size in SIZES.items()}, "counts": COUNTS}

_ALL = "all"
_PLAYABLE = "playable"
_PAPER_OPTIONS = (
    Option("size", tuple(SIZES)),
    Option("pairs", (_PLAYABLE, _ALL, *map(str, (*range(MIN_PAIRS, COUNTS[0]), *COUNTS)))),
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
    pick: str  # It names the only pairs to print, as in a homework of hard words, or is empty.
    counts: Mapping[str, int]  # each value of `pairs` on offer, and how many pairs it prints
    shared: list[Side]  # cards that have more than one right partner
    sheets: list[Sheet]

    def count_choices(self, labels: Sequence[str]) -> dict[str, str]:
        """Returns each value of `pairs` with its label, or nothing where there is no choice to make."""
        if len(self.counts) == 1:
            return {}
        return dict(zip(self.counts, labels, strict=True))


def blank_printout(notice: Notice, themes: Mapping[str, Theme], usual: str) -> Printout:
    return replace(read_printout("", themes, usual), notices=(notice,), sheets=[])


def read_printout(query: str, themes: Mapping[str, Theme], usual: str) -> Printout:
    options = (Option("theme", (usual,), passing=tuple(themes)), *_PAPER_OPTIONS)
    settings, notices = read_settings(query, options, ["deck", "pick"])
    source, deck = chosen_cards(settings, themes)
    picked = source.picked(settings.texts.get("pick", ""))
    theme = picked or source
    chosen = settings.choices
    selections = {_ALL: theme.listed} if picked else _selections(theme, is_deck=deck is not None)
    selected = chosen["pairs"]
    if selected not in selections:
        selected = _ALL if deck or picked else _PLAYABLE
    pairs = selections[selected]
    return Printout(
        query=settings.query(options),
        choices={**chosen, "pairs": selected},
        notices=notices,
        theme=theme,
        deck=deck,
        deck_code=settings.texts.get("deck", ""),
        pick=settings.texts["pick"] if picked else "",
        counts={value: len(selection) for value, selection in selections.items()},
        shared=shared_sides(pairs),
        sheets=lay_out(pairs, SIZES[chosen["size"]], backs=chosen["backs"] == "on"),
    )


def _selections(theme: Theme, *, is_deck: bool) -> dict[str, list[Pair]]:
    """Returns the pairs for each value of `pairs` that the form offers, from the fewest to the most."""
    # A teacher chose each pair of her deck, so it is printed whole unless she asks for fewer.
    usual = theme.listed if is_deck else playable_pairs(theme)
    counts = [count for count in COUNTS if count <= len(theme.unshared)] or [len(theme.unshared)]
    selections = {str(count): pairs_to_print(theme, count) for count in counts if count < len(usual)}
    selections[_ALL if is_deck else _PLAYABLE] = usual
    if len(usual) < len(theme.pairs):
        selections[_ALL] = theme.listed
    return selections
