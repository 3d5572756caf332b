"""A set of pairs to deal from: one of the site's themes, or a teacher's deck."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from hashlib import blake2b
from itertools import chain, combinations, islice

from .alphabets import text_side
from .link import MIN_PAIRS, Deck
from .pictures import is_picture
from .sides import Family, Kind, Pair, Side

DEFAULT_THEME = "animals"

_EASY_START = 10  # families
_SEARCH = 30_000  # earlier editions to try, times the pairs in each: about 50 ms


class Group(StrEnum):
    """In the order of the pickers."""

    PICTURES = auto()
    KINDERGARTEN = auto()
    NUMBERS = auto()
    WORLD = auto()
    LANGUAGE = auto()
    RELIGION = auto()
    SECONDARY = auto()
    LEARNING = auto()  # for a theme that names no group


@dataclass(frozen=True, kw_only=True, eq=False)
class Theme:
    families: tuple[Family, ...]
    taught: tuple[str, ...]  # its pairs' ids as they are listed and printed. Deals go by the families.
    unshared: tuple[str, ...]  # of those that share a side, only the first
    printed: tuple[str, ...] = ()  # those that print by default, if the theme prefers them to `unshared`
    id: str = ""  # empty for a deck
    label: str | Mapping[str, str] = ""  # a message for the catalogs, or a text for each language
    description: str | Mapping[str, str] = ""  # one short sentence, written like the label
    source: str | Mapping[str, str] = ""  # what its facts were checked against
    keywords: str = ""  # what else people call it, for the gallery's search
    group: Group = Group.LEARNING
    order: int = 0  # its place in the group
    sample: Side | None = None  # what the picker shows beside the label
    wordy: bool = False  # its cards need width more than height
    graded: bool = False  # small boards keep to the easy start of the list

    def pool(self, pairs: int) -> tuple[Family, ...]:
        """What a board of so many pairs is dealt from."""
        return self.families[: max(_EASY_START, pairs + 2)] if self.graded else self.families

    def selection(self, pairs: Collection[Pair]) -> str:
        """Names some of its pairs for a link: in hex, a bit for each. It is empty for none."""
        return (
            f"{sum(1 << place for place, pair in enumerate(self.pairs) if pair in pairs):x}" if pairs else ""
        )

    def selected(self, selection: str) -> "Theme | None":
        """With only those pairs, unless they make no game."""
        bits = _bits_in(selection)
        return self._with_only({pair.id for place, pair in enumerate(self.pairs) if bits >> place & 1})

    def picked(self, pick: str) -> "Theme | None":
        """Returns the theme with only some pairs of its list, a bit in hex for each, if they make a game."""
        bits = _bits_in(pick)
        return self._with_only({pair_id for place, pair_id in enumerate(self.taught) if bits >> place & 1})

    def earlier_editions(self) -> Iterator["Theme"]:
        """What it may have been before pairs were added: any number at its end, or a few anywhere."""
        ids = [pair.id for pair in self.pairs]
        sizes = range(len(ids) - 1, MIN_PAIRS - 1, -1)
        guesses = chain((ids[:size] for size in sizes), *(combinations(ids, size) for size in sizes))
        return filter(None, (self._with_only(set(kept)) for kept in islice(guesses, _SEARCH // len(ids))))

    def _with_only(self, ids: Collection[str]) -> "Theme | None":
        shortened = (tuple(pair for pair in family if pair.id in ids) for family in self.families)
        families = tuple(filter(None, shortened))
        return replace(self, families=families) if len(families) >= MIN_PAIRS else None

    @cached_property
    def pairs(self) -> tuple[Pair, ...]:
        return tuple(pair for family in self.families for pair in family)

    @cached_property
    def listed(self) -> list[Pair]:
        """Its pairs in the order that is taught."""
        return sorted(self.pairs, key=lambda pair: self.taught.index(pair.id))

    @cached_property
    def teaches(self) -> bool:
        """Whether there is something to learn from which cards belong together."""
        return any(len(pair.distinct_sides) > 1 for pair in self.pairs)

    @cached_property
    def numeric(self) -> bool:
        """Whether a dash between two sides would be read as a minus."""
        return any(first.text[-1].isdigit() and second.text[0].isdigit() for _, (first, second) in self.pairs)

    @property
    def preview(self) -> tuple[Side, Side]:
        """The pair that its sample belongs to, or else its first."""
        return next((pair for pair in self.pairs if self.sample in pair.sides), self.pairs[0]).sides

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        every = (side for pair in self.pairs for side in pair.sides)
        return tuple(dict.fromkeys(every))

    @cached_property
    def sides_with_text(self) -> tuple[Side, ...]:
        """Those on which something is written, the name of a colour included."""
        return tuple(side for side in self.sides if side.written or side.kind is Kind.COLOR)

    @cached_property
    def pictures(self) -> tuple[str, ...]:
        return tuple(side.picture for side in self.sides if side.picture)

    @cached_property
    def pair_keys(self) -> list[str]:
        """By which a browser remembers each pair, in whatever deck it meets it again."""
        texts = (json.dumps(sorted((side.kind, side.text) for side in pair.sides)) for pair in self.pairs)
        return [blake2b(text.encode(), digest_size=5).hexdigest() for text in texts]

    @cached_property
    def digest(self) -> bytes:
        """Changes with anything that would change a deal, and with nothing else. Tokens hold it."""
        listing = [
            [[pair.id, *(side.text for side in pair.sides)] for pair in family] for family in self.families
        ]
        return blake2b(json.dumps([self.graded, listing]).encode(), digest_size=8).digest()


def _bits_in(text: str) -> int:
    return int(text, 16) if re.fullmatch("[0-9a-f]+", text) else 0


def deck_theme(deck: Deck) -> Theme:
    pairs = [Pair(str(number), _sides(texts, deck.languages)) for number, texts in enumerate(deck.pairs)]
    families = tuple(tuple(pairs[position] for position in family) for family in deck.families)
    taught, unshared = tuple(pair.id for pair in pairs), tuple(family[0].id for family in families)
    return Theme(families=families, taught=taught, unshared=unshared, wordy=True)


def _sides(texts: tuple[str, str], languages: tuple[str, str]) -> tuple[Side, Side]:
    """A picture is named in the page's language. Two like words share a language that only one was given."""
    shared = max(languages) if texts[0] == texts[1] else ""
    first, second = (
        text_side(text, "" if is_picture(text) else lang or shared)
        for text, lang in zip(texts, languages, strict=True)
    )
    return first, second
