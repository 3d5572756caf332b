"""One card's content, and the two cards that belong together."""

from enum import StrEnum, auto
from typing import NamedTuple


class Kind(StrEnum):
    PICTURE = auto()  # `text` is its name, which the catalogs translate
    WORD = auto()  # the catalogs translate `text`
    TEXT = auto()  # shown as written
    DOTS = auto()  # `text` is how many
    COLOR = auto()  # a patch of colour, with its name


class Side(NamedTuple):
    kind: Kind
    text: str
    lang: str = ""  # where it is not the page's language
    picture: str = ""  # the name of a static file

    @property
    def translated(self) -> bool:
        return self.kind in (Kind.PICTURE, Kind.WORD)


class Pair(NamedTuple):
    id: str
    sides: tuple[Side, Side]

    @property
    def distinct_sides(self) -> tuple[Side, ...]:
        """Only one, if both are the same."""
        return tuple(dict.fromkeys(self.sides))


Family = tuple[Pair, ...]  # pairs that could be mistaken for each other; a board takes at most one
