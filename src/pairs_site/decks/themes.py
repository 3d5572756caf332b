"""A set of pairs to deal from: one of the site's themes, or a teacher's deck."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from hashlib import blake2b

from .link import Deck
from .sides import Family, Kind, Pair, Side

DEFAULT_THEME = "animals"

_EASY_START = 10  # families


class Group(StrEnum):
    """In the order of the pickers."""

    PICTURES = auto()
    LEARNING = auto()


@dataclass(frozen=True, kw_only=True, eq=False)
class Theme:
    families: tuple[Family, ...]
    id: str = ""  # empty for a deck
    label: str | Mapping[str, str] = ""  # a message for the catalogs, or a text for each language
    group: Group = Group.LEARNING
    order: int = 0  # its place in the group
    sample: Side | None = None  # what the picker shows beside the label
    wordy: bool = False  # its cards need width more than height
    graded: bool = False  # small boards keep to the easy start of the list

    def pool(self, pairs: int) -> tuple[Family, ...]:
        """What a board of so many pairs is dealt from."""
        return self.families[: max(_EASY_START, pairs + 2)] if self.graded else self.families

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        every = (side for family in self.families for pair in family for side in pair.sides)
        return tuple(dict.fromkeys(every))

    @cached_property
    def pictures(self) -> tuple[str, ...]:
        return tuple(side.picture for side in self.sides if side.picture)

    @cached_property
    def digest(self) -> bytes:
        """Changes with anything that would change a deal, and with nothing else. Tokens hold it."""
        listing = [
            [[pair.id, *(side.text for side in pair.sides)] for pair in family] for family in self.families
        ]
        return blake2b(json.dumps([self.graded, listing]).encode(), digest_size=8).digest()


def deck_theme(deck: Deck) -> Theme:
    pairs = (
        Pair(str(number), (Side(Kind.TEXT, first), Side(Kind.TEXT, second)))
        for number, (first, second) in enumerate(deck.pairs)
    )
    return Theme(families=tuple((pair,) for pair in pairs), wordy=True)
