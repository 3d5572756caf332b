"""A round of practice: which pairs each board asks for, until all of a deck are known.

Its code is "1", and then a base-36 digit for each pair: six times its misses, plus its stage. A round that
has not begun needs no digits. scripts/practice/rounds/round.js is the device's twin.
"""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from ...decks.link import MIN_PAIRS
from ...decks.sides import Side
from ...decks.themes import Theme

START = "1"
BOARD_PAIRS = 8
MOST_RETURNS = 3  # misses on one board, while there are unseen pairs
MOST_MISSES = 3  # after which a pair is left for another day, so that every round ends
FILLERS = 3  # known pairs on a short board, so that one of them may be the last

_DIGITS = "0123456789abcdefghijklmn"


class Stage(IntEnum):
    OPEN = 0
    LEFT_OVER = 1  # it was found last, which proves nothing
    RESTING = 2  # missed on the board before
    KNOWN = 3
    NOT_DUE = 4  # known from an earlier day
    GIVEN_UP = 5


class Mark(NamedTuple):
    misses: int = 0
    stage: Stage = Stage.OPEN


@dataclass(frozen=True)
class Round:
    theme: Theme
    marks: tuple[Mark, ...]  # for each of its pairs
    restarted: bool = False  # since its code was damaged, or for other cards

    @cached_property
    def asked(self) -> list[int]:
        """The places of the pairs that this board judges."""
        returning = [place for place in self._at(Stage.OPEN) if self.marks[place].misses]
        unseen = [place for place in self._at(Stage.OPEN) if not self.marks[place].misses]
        wanted = [*self._at(Stage.LEFT_OVER), *returning[:MOST_RETURNS], *unseen, *returning[MOST_RETURNS:]]
        return self._one_of_each_family(wanted or self._at(Stage.RESTING))[:BOARD_PAIRS]

    @property
    def board(self) -> str:
        """As an `only` setting."""
        known = sorted(self._at(Stage.KNOWN, Stage.NOT_DUE), key=lambda place: -self.marks[place].misses)
        size = min(BOARD_PAIRS, len(self.asked) + FILLERS)
        return self._playable(self._one_of_each_family([*self.asked, *known])[:size])

    def after(self, *, proved: Collection[str], missed: Collection[str]) -> "Round":
        """Once this board's pairs with these ids have been found at the first try, or not."""
        marks = list(self.marks)
        for place in self._at(Stage.RESTING):
            marks[place] = marks[place]._replace(stage=Stage.OPEN)
        for place in self.asked:
            misses, pair = marks[place].misses, self.theme.pairs[place].id
            if pair in missed:
                marks[place] = Mark(misses + 1, Stage.RESTING if misses + 1 < MOST_MISSES else Stage.GIVEN_UP)
            else:
                marks[place] = Mark(misses, Stage.KNOWN if pair in proved else Stage.LEFT_OVER)
        return Round(self.theme, tuple(marks))

    @property
    def code(self) -> str:
        return START + "".join(_DIGITS[len(Stage) * misses + stage] for misses, stage in self.marks)

    @property
    def over(self) -> bool:
        return not self.asked

    @property
    def total(self) -> int:
        return len(self.marks)

    @property
    def known(self) -> int:
        return len(self._at(Stage.KNOWN, Stage.NOT_DUE))

    @property
    def not_due(self) -> int:
        return len(self._at(Stage.NOT_DUE))

    @property
    def first_try(self) -> int:
        return self.marks.count(Mark(0, Stage.KNOWN))

    @property
    def hard(self) -> list[tuple[Side, ...]]:
        return [self.theme.pairs[place].distinct_sides for place in self._missed]

    @property
    def hard_ones(self) -> str:
        """As an `only` setting."""
        return self._playable(self._missed) if self._missed else ""

    @property
    def opening_pair(self) -> str | None:
        """Returns the id of the pair that must be answered first, so that it is not left for last again."""
        for place in self.asked:
            if self.marks[place].stage is Stage.LEFT_OVER:
                return self.theme.pairs[place].id
        return None

    @property
    def _missed(self) -> list[int]:
        return [place for place, mark in enumerate(self.marks) if mark.misses]

    def _at(self, *stages: Stage) -> list[int]:
        return [place for place, mark in enumerate(self.marks) if mark.stage in stages]

    def _one_of_each_family(self, places: Iterable[int]) -> list[int]:
        family_of = [number for number, family in enumerate(self.theme.families) for _ in family]
        first: dict[int, int] = {}
        for place in places:
            first.setdefault(family_of[place], place)
        return list(first.values())

    def _playable(self, places: list[int]) -> str:
        """With any other pair, if these alone would be no game."""
        enough = self._one_of_each_family([*places, *range(self.total)])[:MIN_PAIRS]
        return f"{sum(1 << place for place in {*places, *enough}):x}"


def read_round(code: str, theme: Theme) -> Round:
    if re.fullmatch(f"{START}[{_DIGITS}]{{{len(theme.pairs)}}}", code):
        numbers = (divmod(_DIGITS.index(digit), len(Stage)) for digit in code[1:])
        marks = tuple(Mark(misses, Stage(stage)) for misses, stage in numbers)
        if all((misses == MOST_MISSES) == (stage is Stage.GIVEN_UP) for misses, stage in marks):
            return Round(theme, marks)
    return Round(theme, (Mark(),) * len(theme.pairs), restarted=code != START)
