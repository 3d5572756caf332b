"""What a file holds, whatever its format."""

from typing import NamedTuple

from ..reading import Fault


class Unreadable(ValueError):
    def __init__(self, cause: Fault) -> None:
        super().__init__(cause)
        self.cause = cause


class Cells(NamedTuple):
    line: int  # from 1: the sheet's own row number
    cells: tuple[str, ...]  # as they are shown; a cell may hold line breaks and tabs


class Table(NamedTuple):
    name: str  # may be empty
    rows: tuple[Cells, ...]  # all of one width, and none empty


class Contents(NamedTuple):
    """Either text, or at least one table."""

    text: str = ""
    encoding: str = ""  # only if it was a guess
    other_encodings: tuple[str, ...] = ()  # the guess's plausible rivals
    tables: tuple[Table, ...] = ()
    left_out: tuple[str, ...] = ()  # the names of tables that were too large: the teacher must be told
