"""A match of many rounds. Seat 1 plays X and seat 2 plays O."""

from struct import Struct
from typing import NamedTuple

from .grid import SQUARES, in_line

MAX_SCORE = 9999
ROUNDS = 1 << 16  # the count starts again here; being even keeps the start alternating

_HEAD = Struct(">4H")


class State(NamedTuple):
    round: int = 0
    scores: tuple[int, ...] = (0, 0, 0)  # draws, then each seat's wins
    moves: bytes = b""  # this round's squares, in order

    def seat(self, move: int) -> int:
        """Who makes this round's move of that number."""
        return (self.round + move) % 2 + 1

    @property
    def turn(self) -> int:
        return self.seat(len(self.moves))

    def taken(self, seat: int) -> int:
        return sum(1 << square for square in self.moves[self.seat(0) != seat :: 2])

    @property
    def line(self) -> tuple[int, ...]:
        return in_line(self.taken(3 - self.turn))

    @property
    def winner(self) -> int:
        """The seat that has won this round, or 0."""
        return 3 - self.turn if self.line else 0

    @property
    def over(self) -> bool:
        return len(self.moves) == SQUARES or bool(self.line)

    def marked(self, square: int) -> "State":
        after = self._replace(moves=self.moves + bytes([square]))
        if not after.over:
            return after
        scores = list(self.scores)
        scores[after.winner] = min(MAX_SCORE, scores[after.winner] + 1)
        return after._replace(scores=tuple(scores))

    def next_round(self) -> "State":
        return State((self.round + 1) % ROUNDS, self.scores)


def pack(state: State) -> bytes:
    return _HEAD.pack(state.round, *state.scores) + state.moves


def unpack(data: bytes) -> State:
    number, *scores = _HEAD.unpack_from(data)
    return State(number, tuple(scores), data[_HEAD.size :])
