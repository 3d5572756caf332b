"""The sizes of board, each named as columns by rows."""

from collections.abc import Iterable

BOARDS = ("2x3", "3x4", "4x4", "4x5", "4x6", "5x6", "6x6")  # by size
WIDE_BOARDS = ("3x2", "4x3", "4x4", "5x4", "6x4", "6x5", "6x6")  # the same, turned
LEVELS = ("2x2", "2x3", "2x4", "3x4", "4x4", "4x5")  # The child's view grows through these.


def dimensions(board: str) -> tuple[int, int]:
    columns, rows = board.split("x")
    return int(columns), int(rows)


def capacity(board: str) -> int:
    """In pairs."""
    columns, rows = dimensions(board)
    return columns * rows // 2


def next_size(board: str, sizes: Iterable[str]) -> str | None:
    """Returns the first of these sizes that holds more than the board does."""
    return next((size for size in sizes if capacity(size) > capacity(board)), None)


def turned(board: str) -> str:
    """Returns the board for a wide screen. The smallest ones have none of their own."""
    return WIDE_BOARDS[BOARDS.index(board)] if board in BOARDS else board
