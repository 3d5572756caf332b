"""Reads and scores the browser's report of a run.

A report is `run.device.end.shots`, where `end` is the run's length in milliseconds. Each shot is eight
base-36 digits: four for its time, two for x and two for y. A key has its digit for x, and 0 for y.
The report never says what was hit: that is worked out here.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...engine.game import Refused
from .targets import SIDE, Target

DEVICES = ("mouse", "touch", "keys")  # tokens hold positions, so only append
MAX_SHOTS = 900  # ends a run, so that its report fits in a request

_FORMAT = re.compile(rf"([0-9]{{1,5}})\.({'|'.join(DEVICES)})\.([0-9]{{1,7}})\.((?:[0-9a-z]{{8}})*)")


class Mode(NamedTuple):
    goal: int  # the hits that end a run; 0 if only the time does
    limit: int  # the milliseconds that end a run
    dealt: int


class Report(NamedTuple):
    run: int
    device: str
    end: int
    shots: list[tuple[int, int, int]]  # time, x, y


class Score(NamedTuple):
    """Times are in milliseconds, and those for a target are 0 without a hit."""

    device: str
    hits: int
    misses: int
    duration: int
    mean: int
    fastest: int

    @property
    def accuracy(self) -> float:
        return self.hits / (self.hits + self.misses or 1)


def read_report(text: str) -> Report:
    parts = _FORMAT.fullmatch(text)
    if not parts or len(parts[4]) > 8 * MAX_SHOTS:
        raise Refused("action")
    run, device, end, digits = parts.groups()
    shots = [
        (int(digits[at : at + 4], 36), int(digits[at + 4 : at + 6], 36), int(digits[at + 6 : at + 8], 36))
        for at in range(0, len(digits), 8)
    ]
    return Report(int(run), device, int(end), shots)


def score(report: Report, targets: Sequence[Target], mode: Mode, radius: int) -> Score:
    """Replays the shots, and refuses a run that cannot have gone this way."""
    hits = latest = latest_hit = 0
    fastest, reached = mode.limit, False
    for time, x, y in report.shots:
        target = targets[hits % len(targets)]
        if report.device == "keys":
            possible, hit = 1 <= x <= 9 and y == 0, x == target.key
        else:
            possible, hit = x <= SIDE and y <= SIDE, (x - target.x) ** 2 + (y - target.y) ** 2 <= radius**2
        if reached or not possible or not latest < time < mode.limit:
            raise Refused("action")
        latest = time
        if hit:
            hits, fastest, latest_hit = hits + 1, min(fastest, time - latest_hit), time
            reached = hits == mode.goal
    if report.end != (latest if reached or len(report.shots) == MAX_SHOTS else mode.limit):
        raise Refused("action")
    mean = (2 * latest_hit + hits) // (2 * hits) if hits else 0  # a half rounds up
    return Score(
        device=report.device,
        hits=hits,
        misses=len(report.shots) - hits,
        duration=report.end,
        mean=mean,
        fastest=fastest if hits else 0,
    )
