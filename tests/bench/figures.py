"""The two kinds of figure that the bench prints, and when each of them fails.

Either may also have a target, which is what the project aims for. A missed target is noted and does not fail.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import median
from typing import TypeVar

_Result = TypeVar("_Result")

# A timing fails when its ratio is this many times the usual one.
MARGIN = 1.5
# A short wait, or the longest of many, depends on the scheduler. A stall multiplies it by ten or more.
WIDE_MARGIN = 4


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def _line(name: str, value: float, unit: str, comment: str) -> str:
    return f"  {name:<66}{_number(value):>7} {unit:<4}{comment}".rstrip()


def _note(value: float, target: float | None, unit: str) -> str:
    if target is None or value <= target:
        return ""
    return f"\n    Note: this misses the target of {_number(target)} {unit}."


@dataclass
class Amount:
    """A figure that fails above an absolute budget, as bytes do. Without a budget it is only shown."""

    name: str
    value: float
    unit: str = ""
    budget: float | None = None
    target: float | None = None

    @property
    def failed(self) -> bool:
        return self.budget is not None and self.value > self.budget

    def __str__(self) -> str:
        comment = "" if self.budget is None else f"budget {self.budget:g}"
        return _line(self.name, self.value, self.unit, comment) + _note(self.value, self.target, self.unit)


@dataclass
class Yardstick:
    """Something that a slow machine slows down too, with its milliseconds in each round."""

    name: str
    rounds: list[float]


@dataclass
class Timing:
    """The milliseconds of each round, held as a ratio to the yardstick's in the same round.

    `usual` is that ratio on a quiet machine.
    """

    name: str
    rounds: list[float]
    yardstick: Yardstick
    usual: float
    margin: float = MARGIN
    target_ms: float | None = None
    target_ratio: float | None = None

    @property
    def ratio(self) -> float:
        return median(own / other for own, other in zip(self.rounds, self.yardstick.rounds, strict=True))

    @property
    def failed(self) -> bool:
        return self.ratio > self.usual * self.margin

    def __str__(self) -> str:
        comment = (
            f"{_number(self.ratio)} x {self.yardstick.name} ({_number(median(self.yardstick.rounds))} ms), "
            f"usually {self.usual:g}, at most {_number(self.usual * self.margin)}"
        )
        return (
            _line(self.name, median(self.rounds), "ms", comment)
            + _note(median(self.rounds), self.target_ms, "ms")
            + _note(self.ratio, self.target_ratio, f"x {self.yardstick.name}")
        )


Figures = Iterator[Amount | Timing]


def in_turns(rounds: int, *measures: Callable[[], _Result]) -> list[list[_Result]]:
    """Returns each measure's results. They take turns, so that a slow minute slows them all alike."""
    results = [[measure() for measure in measures] for _ in range(rounds)]
    return [list(column) for column in zip(*results, strict=True)]
