"""The grid. A player's squares are a number with one bit for each square, row by row."""

from functools import cache

SQUARES = 9
CENTRE = 4
CORNERS = (0, 2, 6, 8)

_LINES = (0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124)  # an octal digit is a row


@cache
def squares(bits: int) -> tuple[int, ...]:
    return tuple(square for square in range(SQUARES) if bits >> square & 1)


def free(mine: int, theirs: int) -> tuple[int, ...]:
    return squares(0o777 & ~(mine | theirs))


def in_line(taken: int) -> tuple[int, ...]:
    """The squares of every finished line. One move can finish two."""
    bits = 0
    for line in _LINES:
        if taken & line == line:
            bits |= line
    return squares(bits)


def finishing(mine: int, theirs: int) -> tuple[int, ...]:
    """The free squares that would finish a line of mine."""
    return squares(_gaps(mine) & ~theirs)


@cache
def _gaps(taken: int) -> int:
    bits = 0
    for line in _LINES:
        if (line & ~taken).bit_count() == 1:
            bits |= line & ~taken
    return bits
