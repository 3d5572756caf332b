"""The board and what one move does to it. A cell holds its tile's power of two, or 0 when empty."""

from functools import cache
from math import isqrt
from typing import NamedTuple

from ...engine.stream import Dealer

DIRECTIONS = ("left", "up", "right", "down")  # tokens hold positions in this
GOAL = 11  # 2048
FOURS_IN_TEN = 1


class Slide(NamedTuple):
    power: int  # before any merge
    start: int
    end: int


class Move(NamedTuple):
    direction: str
    slides: tuple[Slide, ...]  # every tile, also those that stay
    merged: tuple[int, ...]  # the cells where two tiles met
    new: int  # the cell of the new tile


class Position(NamedTuple):
    cells: bytes  # row by row
    score: int = 0
    moves: int = 0
    move: Move | None = None  # the one that led here


def opening(size: int) -> Position:
    cells = bytearray(size * size)
    cells[size + 1] = cells[-size - 2] = 1
    return Position(bytes(cells))


@cache
def _lines(size: int, direction: str) -> list[range]:
    """Each row or column, starting at the wall that the tiles slide to."""
    if direction in ("left", "right"):
        lines = [range(row * size, (row + 1) * size) for row in range(size)]
    else:
        lines = [range(column, size * size, size) for column in range(size)]
    return lines if direction in ("left", "up") else [line[::-1] for line in lines]


def moved(position: Position, direction: str, dealer: Dealer) -> Position:
    """The position after a move and its new tile, or the same one if nothing can move that way."""
    cells = bytearray(len(position.cells))
    slides, merged = [], []
    for line in _lines(isqrt(len(cells)), direction):
        places, end, may_merge = iter(line), -1, False
        for start in line:
            if not (power := position.cells[start]):
                continue
            if may_merge and cells[end] == power:
                cells[end], may_merge = power + 1, False
                merged.append(end)
            else:
                end, may_merge = next(places), True
                cells[end] = power
            slides.append(Slide(power, start, end))
    if cells == position.cells:
        return position
    # The draw goes by the move's number, which undo takes back: the same move brings the same tile.
    stream = dealer.stream("tile", position.moves)
    power = 2 if stream.below(10) < FOURS_IN_TEN else 1
    new = stream.choice([cell for cell, held in enumerate(cells) if not held])
    cells[new] = power
    score = position.score + sum(1 << cells[cell] for cell in merged)
    move = Move(direction, tuple(slides), tuple(merged), new)
    return Position(bytes(cells), score, position.moves + 1, move)


def stuck(cells: bytes) -> bool:
    size = isqrt(len(cells))
    return 0 not in cells and all(
        cells[cell] != cells[cell + line.step]
        for line in _lines(size, "left") + _lines(size, "up")
        for cell in line[:-1]
    )
