"""What the templates show of 2048."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from .grid import GOAL, Position, Slide, stuck
from .state import State


class Tile(NamedTuple):
    value: int  # 0 for an empty cell
    power: int
    origin: str  # "new", "merged" or "", in the latest move
    distance: int  # how many cells it came in that move


class Step(NamedTuple):
    """What one action did."""

    kind: str  # a direction, "undo", "continue" or "idle"
    score: int
    slides: str = ""  # for the script: "power.start.end" of each tile, with spaces between
    merged: Sequence[int] = ()  # the values that merges made
    new: tuple[int, int] | None = None  # cell and value
    outcome: str = ""  # as in View, if this action brought it


class View(NamedTuple):
    rows: list[list[Tile]]
    score: int
    moves: int
    highest: int
    direction: str  # of the latest move
    can_undo: bool
    outcome: str  # "over", "won" or ""
    steps: list[Step]


def outcome(state: State) -> str:
    """The news of a win stays up for some moves, so that quick keys cannot wipe it away unseen."""
    oldest, latest = state.positions[0].cells, state.positions[-1].cells
    if stuck(latest):
        return "over"
    return "won" if max(oldest) < GOAL <= max(latest) and not state.playing_on else ""


def show(trail: Sequence[State], size: int) -> View:
    state = trail[-1]
    position = state.positions[-1]
    tiles = _tiles(position, size)
    return View(
        [tiles[start : start + size] for start in range(0, len(tiles), size)],
        position.score,
        position.moves,
        1 << max(position.cells),
        position.move.direction if position.move else "",
        len(state.positions) > 1,
        outcome(state),
        [_step(before, after) for before, after in pairwise(trail)],
    )


def _tiles(position: Position, size: int) -> list[Tile]:
    origins: dict[int, str] = {}
    distances: dict[int, int] = {}
    if move := position.move:
        origins = dict.fromkeys(move.merged, "merged") | {move.new: "new"}
        distances = {end: sum(divmod(abs(end - start), size)) for _, start, end in move.slides}
    return [
        Tile(power and 1 << power, power, origins.get(cell, ""), distances.get(cell, 0))
        for cell, power in enumerate(position.cells)
    ]


def _step(before: State, after: State) -> Step:
    old, new = before.positions[-1], after.positions[-1]
    if new.moves > old.moves and (move := new.move):
        return Step(
            move.direction,
            new.score,
            _spelled(move.slides),
            [1 << new.cells[cell] for cell in move.merged],
            (move.new, 1 << new.cells[move.new]),
            outcome(after) if outcome(after) != outcome(before) else "",
        )
    if new.moves < old.moves and old.move:
        back = [Slide(power, end, start) for power, start, end in old.move.slides]
        return Step("undo", new.score, _spelled(back))
    return Step("idle" if after is before else "continue", new.score)


def _spelled(slides: Sequence[Slide]) -> str:
    return " ".join(f"{power}.{start}.{end}" for power, start, end in slides)
