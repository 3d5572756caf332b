"""The random stream. Its output is part of the token format: a change here reshuffles running games."""

from collections.abc import Iterator, Sequence
from hashlib import shake_256
from itertools import chain, count
from typing import TypeVar

T = TypeVar("T")

_BLOCK = 136  # one SHAKE-256 squeeze
_EVEN = [0, *(256 - 256 % bound for bound in range(1, 257))]  # how many byte values a bound divides evenly


class Stream:
    """Uniform draws that depend on the seed alone."""

    def __init__(self, seed: bytes) -> None:
        blocks = (shake_256(seed + number.to_bytes(4)).digest(_BLOCK) for number in count())
        self._bytes: Iterator[int] = chain.from_iterable(blocks)

    def below(self, bound: int) -> int:
        """A number from 0 to bound - 1, for a bound of up to 65,536."""
        source = self._bytes
        # Draws from the uneven remainder are thrown away, so there is no modulo bias.
        if bound <= 256:
            while (draw := next(source)) >= _EVEN[bound]:
                pass
        else:
            while (draw := next(source) << 8 | next(source)) >= 65536 - 65536 % bound:
                pass
        return draw % bound

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Sequence[T], size: int) -> list[T]:
        """The first `size` items of a Fisher-Yates shuffle."""
        return self._shuffle(items, size)[:size]

    def subset(self, items: Sequence[T], size: int) -> list[T]:
        """Like `sample`, but in no fair order, which lets it draw those to leave out if they are fewer."""
        spare = len(items) - size
        return self._shuffle(items, spare)[spare:] if spare < size else self.sample(items, size)

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self._shuffle(items, len(items))

    def _shuffle(self, items: Sequence[T], steps: int) -> list[T]:
        """Returns the items after `steps` steps of Fisher-Yates, each of which settles one place."""
        pool = list(items)
        for place in range(steps):
            other = place + self.below(len(pool) - place)
            pool[place], pool[other] = pool[other], pool[place]
        return pool


class Dealer:
    """One game's source of chance: independent streams, each of which can be drawn again."""

    def __init__(self, seed: bytes) -> None:
        self._seed = seed

    def stream(self, purpose: str, counter: int = 0) -> Stream:
        return Stream(self._seed + f"{purpose}:{counter}:".encode())
