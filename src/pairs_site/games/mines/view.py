"""What the templates show of Minesweeper: no mine until the game is over."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from .field import Field, members
from .state import State, outcome


class Step(NamedTuple):
    """What one action did."""

    cell: int | None = None  # None if it pressed no cell or changed nothing
    face: str = ""
    opened: int = 0  # how many cells
    outcome: str = ""


class View(NamedTuple):
    cells: list[tuple[int, str]]  # each with its face
    unflagged: int  # mines less flags
    covered: int  # safe cells still to open
    latest: int
    flagging: bool
    outcome: str  # "won", "lost" or ""
    ended: bool  # whether the outcome is news to the page
    steps: list[Step]


def show(field: Field, trail: Sequence[State], whole: bool) -> View:
    state = trail[-1]
    end = outcome(state, field)
    ended = bool(end) and (whole or not outcome(trail[0], field))
    changed = field.everything if whole else state.mines | state.flags if ended else 0
    for earlier in trail:
        changed |= earlier.opened ^ state.opened | earlier.flags ^ state.flags
    return View(
        cells=[(cell, _face(field, state, cell, end)) for cell in members(changed)],
        unflagged=field.mines - state.flags.bit_count(),
        covered=field.size - field.mines - (state.opened & ~state.mines).bit_count(),
        latest=state.latest,
        flagging=state.flagging,
        outcome=end,
        ended=ended,
        steps=[_step(field, before, after) for before, after in pairwise(trail)],
    )


def _face(field: Field, state: State, cell: int, end: str) -> str:
    """A count from 0 to 8, covered or flag; after a loss also blown, mine or wrong (a flag on no mine)."""
    bit = 1 << cell
    if state.opened & bit:
        return "blown" if state.mines & bit else str((state.mines & field.around[cell]).bit_count())
    if state.flags & bit:
        return "wrong" if end and not state.mines & bit else "flag"
    return "mine" if end and state.mines & bit else "covered"


def _step(field: Field, before: State, after: State) -> Step:
    if after is before or after.flagging != before.flagging:
        return Step()
    end = outcome(after, field)
    opened = (after.opened & ~before.opened & ~after.mines).bit_count()
    return Step(after.latest, _face(field, after, after.latest, end), opened, end)
