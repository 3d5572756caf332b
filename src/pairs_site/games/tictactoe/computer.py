"""The computer's levels. Each names the squares that it would take; chance picks among them."""

from collections.abc import Callable
from functools import cache

from .grid import CENTRE, CORNERS, finishing, free


def _medium(mine: int, theirs: int) -> tuple[int, ...]:
    """Wins or blocks, but sees no fork coming."""
    return finishing(mine, theirs) or finishing(theirs, mine) or free(mine, theirs)


def _unbeatable(mine: int, theirs: int) -> tuple[int, ...]:
    # Known openings spare the deepest searches, so no table has to be built ahead.
    if not theirs:
        return (*CORNERS, CENTRE)
    if not mine:
        return CORNERS if theirs == 1 << CENTRE else (CENTRE,)
    if wins := finishing(mine, theirs):
        return wins
    values = {square: -_value(theirs, mine | 1 << square) for square in _medium(mine, theirs)}
    best = max(values.values())
    return tuple(square for square, value in values.items() if value == best)


@cache
def _value(mine: int, theirs: int) -> int:
    """1, 0 or -1: whether the player to move wins, draws or loses when both play their best."""
    if finishing(mine, theirs):
        return 1
    choices = finishing(theirs, mine) or free(mine, theirs)
    best = -1 if choices else 0
    for square in choices:
        best = max(best, -_value(theirs, mine | 1 << square))
        if best == 1:
            break
    return best


LEVELS: dict[str, Callable[[int, int], tuple[int, ...]]] = {
    "easy": free,
    "medium": _medium,
    "unbeatable": _unbeatable,
}
