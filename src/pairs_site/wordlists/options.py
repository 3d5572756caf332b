"""Finds the readings that the teacher may choose from, when the reader is not sure."""

from collections.abc import Callable
from itertools import combinations

from .reading import MAX_OPTIONS, PAIRS_IN_AN_OPTION, Choices, Fault, Option, Reading


def with_options(read: Callable[[Choices], Reading], choices: Choices) -> Reading:
    """Reads a list, and tries the other ways to read it if that leaves a question."""
    reading = read(choices)
    if reading.sure:
        return reading
    for other in _other_choices(reading, choices)[:MAX_OPTIONS]:
        pairs = [row.sides for row in read(other).rows if row.ticked]
        if pairs:
            reading.options.append(Option(other.key, tuple(pairs[:PAIRS_IN_AN_OPTION]), len(pairs)))
    return reading


def _other_choices(reading: Reading, choices: Choices) -> list[Choices]:
    if reading.question is Fault.DECIMALS_OR_PAIRS:
        return [choices._replace(separator="comma"), choices._replace(separator="none")]
    worded = [column.number for column in reading.columns if column.worded]
    return [choices._replace(columns=f"{left}-{right}") for left, right in combinations(worded, 2)]
