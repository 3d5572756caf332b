"""The sizes of board, each named as columns by rows."""

BOARDS = ("2x3", "3x4", "4x4", "4x5", "4x6", "5x6", "6x6")  # by size
WIDE_BOARDS = ("3x2", "4x3", "4x4", "5x4", "6x4", "6x5", "6x6")  # the same, turned


def dimensions(board: str) -> tuple[int, int]:
    columns, rows = board.split("x")
    return int(columns), int(rows)


def capacity(board: str) -> int:
    """In pairs."""
    columns, rows = dimensions(board)
    return columns * rows // 2
