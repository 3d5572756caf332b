"""The labels of the other ways to read a list or a file."""

from itertools import combinations

from ...wordlists.formats.contents import Table
from ...wordlists.reading import Note
from ..draft import ImportReport

DOUBTS = (
    *(Note.HYPHENS_KEPT, Note.NUMBERS_KEPT, Note.LETTERED_ANSWERS, Note.RIVAL_SEPARATOR),
    *(Note.ENCODING, Note.HIDDEN_ROWS, Note.HIDDEN_COLUMNS, Note.REST_LEFT_OUT, Note.TABLES_LEFT_OUT),
)

_SAMPLE_LENGTH = 16
_MOST_COLUMNS = 6


def column_choices(report: ImportReport) -> dict[str, str]:
    """Returns each two columns, labelled with a sample of both."""
    columns = [column for column in report.columns if column.worded]
    if len(columns) <= 2:
        columns = list(report.columns)
    choices = {}
    for first, second in combinations(columns[:_MOST_COLUMNS], 2):
        choices[f"{first.number}-{second.number}"] = f"{sample(first.sample)} + {sample(second.sample)}"
    return choices


def could_be_two_lists(report: ImportReport) -> bool:
    return sum(column.worded for column in report.columns) in range(4, 53, 2)


def first_words(table: Table) -> str:
    return sample(" ".join(cell[:_SAMPLE_LENGTH] for row in table.rows[:1] for cell in row.cells if cell))


def sample(text: str) -> str:
    short = text if len(text) <= _SAMPLE_LENGTH else text[: _SAMPLE_LENGTH - 1] + "…"
    return f"\N{FIRST STRONG ISOLATE}{short}\N{POP DIRECTIONAL ISOLATE}"
