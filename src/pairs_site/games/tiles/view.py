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


class NewTile(NamedTuple):
    value: int
    row: int  # from 1
    column: int


class Step(NamedTuple):
    """What one action did."""

    kind: str  # a direction, "undo", "continue" or "idle"
    score: int
    slides: str = ""  # for the script: "power.start.end" of each tile, with spaces between
    merged: Sequence[int] = ()  # the values that merges made
    new: NewTile | None = None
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

    @property
    def undo_is_next(self) -> bool:
        """Whether the likeliest next press is undo, which then takes the focus after a page load."""
        return self.outcome == "over" or (bool(self.steps) and self.steps[-1].kind == "undo")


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
        rows=[tiles[start : start + size] for start in range(0, len(tiles), size)],
        score=position.score,
        moves=position.moves,
        highest=1 << max(position.cells),
        direction=position.move.direction if position.move else "",
        can_undo=len(state.positions) > 1,
        outcome=outcome(state),
        steps=[_step(before, after, size) for before, after in pairwise(trail)],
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


def _step(before: State, after: State, size: int) -> Step:
    old, new = before.positions[-1], after.positions[-1]
    if new.moves > old.moves and (move := new.move):
        row, column = divmod(move.new, size)
        return Step(
            kind=move.direction,
            score=new.score,
            slides=_spelled(move.slides),
            merged=[1 << new.cells[cell] for cell in move.merged],
            new=NewTile(1 << new.cells[move.new], row + 1, column + 1),
            outcome=outcome(after) if outcome(after) != outcome(before) else "",
        )
    if new.moves < old.moves and old.move:
        back = [Slide(power, end, start) for power, start, end in old.move.slides]
        return Step("undo", new.score, _spelled(back))
    return Step("idle" if after is before else "continue", new.score)


def _spelled(slides: Sequence[Slide]) -> str:
    return " ".join(f"{power}.{start}.{end}" for power, start, end in slides)
