"""Speed and size against their targets. docs/performance.md has the method."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None
    unmet_target: float | None = None  # a known miss, where `at_most` only keeps it from growing

    @property
    def met(self):
        too_high = self.at_most is not None and self.value > self.at_most
        return not too_high and (self.at_least is None or self.value >= self.at_least)

    def __str__(self):
        limits = {"at most": self.at_most, "at least": self.at_least}
        target = ", ".join(f"{word} {limit:g}" for word, limit in limits.items() if limit is not None)
        value = f"{self.value:,.{0 if self.value >= 100 else 2}f}"
        if self.unmet_target is not None and self.value > self.unmet_target:
            target += f", but OVER its target of {self.unmet_target:g}"
        return f"{self.name:<72}{value:>9} {self.unit:<7}{target}{'' if self.met else '  MISSED'}"
