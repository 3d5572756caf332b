"""Cuts a long table into sets that each make a deck."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil

from ..decks.link import MAX_LINK, MAX_PAIRS, MAX_TITLE, MIN_PAIRS, tidy
from .reading import Fault, Reason, Row
from .table import PairTable

MOST_ROWS_IN_A_SET = 250  # with the unticked ones
_ROOM_FOR_NAMES = 400  # A title and two languages take at most this many characters of a link.


def is_too_long(table: PairTable) -> bool:
    if len(table.rows) > MOST_ROWS_IN_A_SET or len(table.pairs()) > MAX_PAIRS:
        return True
    return _overfills_a_link(table.rows)


def _overfills_a_link(rows: Sequence[Row]) -> bool:
    """Leaves room for the title and the languages, which a set is given later."""
    outcome = PairTable(rows=tuple(rows)).outcome()
    return outcome.fault is Fault.LINK_TOO_LONG or len(outcome.code) > MAX_LINK - _ROOM_FOR_NAMES


def into_sets(table: PairTable) -> list[PairTable]:
    """By its sections where it has them, and those in equal parts."""
    sets = []
    for rows in _sections(table.rows):
        name = _heading(rows) or table.title[:MAX_TITLE]
        parts = list(_parts(rows))
        for number, part in enumerate(parts, 1):
            title = _numbered(name, number) if name and parts[1:] else name
            sets.append(PairTable(tidy(title), tuple(part)))
    return sets


def _numbered(name: str, number: int) -> str:
    """Brackets keep the second part of "Bab 3" from reading as "Bab 32"."""
    if name[-1].isdecimal():
        return f"{name[: MAX_TITLE - 6]} ({number})"
    return f"{name[: MAX_TITLE - 4]} {number}"


def _ticked(rows: Sequence[Row]) -> list[int]:
    return [place for place, row in enumerate(rows) if row.ticked and any(row.sides)]


def _sections(rows: Sequence[Row]) -> list[Sequence[Row]]:
    """One with too few pairs for a game stays with its neighbour."""
    starts, above, below = [0], 0, len(_ticked(rows))
    for place, row in enumerate(rows):
        if row.reason is Reason.HEADING and min(above, below) >= MIN_PAIRS:
            starts.append(place)
            above = 0
        above, below = above + row.ticked, below - row.ticked
    return [rows[start:end] for start, end in pairwise([*starts, len(rows)])]


def _heading(rows: Sequence[Row]) -> str:
    """The nearest above the first pair."""
    above = rows[: next(iter(_ticked(rows)), 0)]
    headings = [row for row in above if row.reason is Reason.HEADING]
    return ": ".join(filter(None, headings[-1].sides)).strip("#: ")[:MAX_TITLE] if headings else ""


def _parts(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    ticked = _ticked(rows)
    count = ceil(len(ticked) / MAX_PAIRS)
    if count < 2 and _overfills_a_link(rows):
        count = 2
    if count > 1:
        starts = [ticked[part * len(ticked) // count] for part in range(1, count)]
        for start, end in pairwise([0, *starts, len(rows)]):
            yield from _parts(rows[start:end])
    else:
        yield from (
            rows[start : start + MOST_ROWS_IN_A_SET] for start in range(0, len(rows), MOST_ROWS_IN_A_SET)
        )
