"""One card's content, and the two cards that belong together."""

from enum import StrEnum, auto
from typing import NamedTuple

# Language codes, each with its text; the code "" is for every language. Not a dict, as a side is a cache key.
Wording = tuple[tuple[str, str], ...]


class Kind(StrEnum):
    PICTURE = auto()  # `text` is its name, which the catalogs translate
    WORD = auto()  # the catalogs translate `text`
    TEXT = auto()  # shown as written
    DOTS = auto()  # `text` is how many
    COLOR = auto()  # a patch of the colour #rrggbb, with its name
    SHAPE = auto()  # `text` is its English name
    FRACTION = auto()  # 3/4, stacked
    PIE = auto()  # 3/4, as the shaded slices of a circle
    CLOCK = auto()  # 3:30, as a clock face
    FLAG = auto()  # `text` is a country's code
    COUNTRY = auto()  # likewise, shown as its name


DRAWN = (Kind.DOTS, Kind.COLOR, Kind.SHAPE, Kind.FRACTION, Kind.PIE, Kind.CLOCK)
NAMED_BY_COUNTRY = (Kind.FLAG, Kind.COUNTRY)
_IN_CATALOGS = (Kind.PICTURE, Kind.WORD)
_WRITTEN = (Kind.TEXT, Kind.WORD, Kind.COUNTRY)


class Side(NamedTuple):
    kind: Kind
    text: str  # the same in every language, so deals and digests go by it
    lang: str = ""  # where it is not the page's language
    picture: str = ""  # the name of a static file
    names: Wording = ()  # its words, where they are not `text` or its translation
    spoken: Wording = ()  # what is said, where that is not its words
    spoken_lang: str = ""  # where that is not `lang`

    @property
    def translated(self) -> bool:
        """By the catalogs."""
        return self.kind in _IN_CATALOGS and not self.names

    @property
    def written(self) -> bool:
        """Whether it shows words and nothing else."""
        return self.kind in _WRITTEN and not self.picture

    @property
    def voice(self) -> str:
        """The language that it is spoken in; empty for the page's."""
        return self.spoken_lang or self.lang


class Pair(NamedTuple):
    id: str
    sides: tuple[Side, Side]

    @property
    def distinct_sides(self) -> tuple[Side, ...]:
        """Only one, if both are the same."""
        first, second = self.sides
        return (first,) if first == second else self.sides


Family = tuple[Pair, ...]  # pairs that could be mistaken for each other; a board takes at most one
