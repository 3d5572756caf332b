"""Deals the targets. The arena is a square of SIDE units, however large it is on the screen."""

from math import dist
from typing import NamedTuple

from ...engine.stream import Stream

SIDE = 1000
RADII = {"medium": 65, "small": 42, "large": 100}

_MARGIN = max(RADII.values())
_LEAST_JUMP = 250  # more than the widest target, so that a double tap never hits twice


class Target(NamedTuple):
    x: int
    y: int

    @property
    def key(self) -> int:
        """The digit that lies on a number pad where this target lies in the arena."""
        return 7 - self.y * 3 // SIDE * 3 + self.x * 3 // SIDE


_CENTRE = Target(SIDE // 2, SIDE // 2)  # where the run starts


def _apart(one: Target, other: Target) -> bool:
    return dist(one, other) >= _LEAST_JUMP and one.key != other.key


def deal(stream: Stream, count: int) -> tuple[Target, ...]:
    """A ring of targets: after the last comes the first again, so no run can use them up."""
    targets = [_CENTRE]
    span = SIDE - 2 * _MARGIN + 1
    while len(targets) <= count:
        target = Target(_MARGIN + stream.below(span), _MARGIN + stream.below(span))
        if _apart(target, targets[-1]) and (len(targets) < count or _apart(target, targets[1])):
            targets.append(target)
    return tuple(targets[1:])
