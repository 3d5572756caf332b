"""A game of 2048 and its bytes: the oldest position that undo can reach, then the moves made since."""

from struct import Struct
from typing import NamedTuple

from ...engine.stream import Dealer
from .grid import DIRECTIONS, Position, moved

UNDO_DEPTH = 10

_HEAD = Struct(">QQ?")  # score, moves, playing on


class State(NamedTuple):
    positions: tuple[Position, ...]  # the last is the one on show
    playing_on: bool = False  # the news of the 2048 tile has been put away


def pack(state: State) -> bytes:
    oldest, *later = state.positions
    directions = bytes(DIRECTIONS.index(position.move.direction) for position in later if position.move)
    return _HEAD.pack(oldest.score, oldest.moves, state.playing_on) + oldest.cells + directions


def unpack(data: bytes, size: int, dealer: Dealer) -> State:
    score, moves, playing_on = _HEAD.unpack_from(data)
    end = _HEAD.size + size * size
    positions = [Position(data[_HEAD.size : end], score, moves)]
    for direction in data[end:]:
        positions.append(moved(positions[-1], DIRECTIONS[direction], dealer))
    return State(tuple(positions), playing_on)
