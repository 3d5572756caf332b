"""The exact chances of the totals."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import NamedTuple


class Chance(NamedTuple):
    ways: int
    outcomes: int

    @property
    def share(self) -> Fraction:
        return Fraction(self.ways, self.outcomes)

    @property
    def decimals(self) -> int:
        """Enough for two significant digits of the percentage, so that it never rounds to 0%."""
        decimals = 1
        while self.ways * 100 * 10**decimals < 10 * self.outcomes:
            decimals += 1
        return decimals

    @property
    def rounded(self) -> bool:
        """Whether the percentage has more decimals than are shown."""
        return bool(self.ways * 100 * 10**self.decimals % self.outcomes)


@cache
def ways_to_throw(dice: int, sides: int) -> Mapping[int, int]:
    """For each total in rising order, how many of the sides ** dice throws give it."""
    ways = [1]
    for _ in range(dice):
        ways = [sum(ways[max(0, end - sides) : end]) for end in range(1, len(ways) + sides)]
    return dict(enumerate(ways, start=dice))
