"""Speed and size against their targets. docs/performance.md has the method."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self):
        too_high = self.at_most is not None and self.value > self.at_most
        return not too_high and (self.at_least is None or self.value >= self.at_least)

    def __str__(self):
        limits = {"at most": self.at_most, "at least": self.at_least}
        target = ", ".join(f"{word} {limit:g}" for word, limit in limits.items() if limit is not None)
        value = f"{self.value:,.{0 if self.value >= 100 else 2}f}"
        return f"{self.name:<72}{value:>9} {self.unit:<7}{target}{'' if self.met else '  MISSED'}"


def timing(name, value, unit, *, usual):
    """One that has no budget. A shared machine's speed swings, so it fails only at twice the usual."""
    return Figure(name, value, unit, at_most=2 * usual)
