"""What a file holds, whatever its format."""

from typing import NamedTuple


class Cells(NamedTuple):
    line: int  # from 1: the sheet's own row number
    cells: tuple[str, ...]  # as they are shown; a cell may hold line breaks and tabs
    is_header: bool = False  # if the file says so


class Table(NamedTuple):
    name: str  # may be empty
    rows: tuple[Cells, ...]  # all of one width, and none empty
    hidden: int = 0  # rows that hold something, but are not shown
    hidden_columns: int = 0  # These hold something too.
    rest_line: int = 0  # A table that was too large to keep whole goes on at this line.


class Contents(NamedTuple):
    """Either text, or at least one table."""

    text: str = ""
    encoding: str = ""  # only if it was a guess
    tables: tuple[Table, ...] = ()
    left_out: tuple[str, ...] = ()  # the names of tables that were too large: the teacher must be told
    rest_line: int = 0  # A text that was too large to keep whole goes on at this line.
