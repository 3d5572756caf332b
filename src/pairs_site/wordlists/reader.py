"""Reads a list or a table: it guesses once, checks the guess, and asks if that is in doubt."""

import re
from collections.abc import Callable
from functools import lru_cache, partial

from .formats.contents import Table
from .guess import Cells, cells_to_rows, cut_list, cut_table
from .options import Read, likeliest_options
from .plausibility import NO_LIST, doubt_about
from .reading import AUTO, BOTH, GUESS, REST, Choices, Doubt, Fault, Note, Reading, Reason, Row
from .separators import CHOOSABLE

Cut = Callable[[str, str], Cells]

# Other readings are compared on the start of the list alone, since there may be dozens of them.
_TRIED_LINES = 40
_TRIED_CHARACTERS = 8000
_TWO_COLUMNS = re.compile(r"\d\d?-\d\d?")


def read_list(text: str, choices: Choices = Choices()) -> Reading:  # noqa: B008
    """Returns the rows of a text, or a question about it."""
    start = "\n".join(text.lstrip()[:_TRIED_CHARACTERS].splitlines()[:_TRIED_LINES])
    return _read(partial(cut_list, text), partial(cut_list, start), choices)


def read_table(table: Table, choices: Choices = Choices()) -> Reading:  # noqa: B008
    """Returns the rows of a sheet or of a document's table, or a question about it."""
    start = table._replace(rows=table.rows[:_TRIED_LINES])
    return _read(partial(cut_table, table), partial(cut_table, start), choices)


def _reader(cut: Cut) -> Read:
    """Keeps the latest cells, since cutting is the dear step and most options differ only in columns."""
    cut_once = lru_cache(maxsize=1)(cut)

    def read(choices: Choices) -> Reading:
        return cells_to_rows(cut_once(choices.separator, choices.numbers), choices)

    return read


def _read(cut_all: Cut, cut_start: Cut, choices: Choices) -> Reading:
    read_all, read_start = _reader(cut_all), _reader(cut_start)
    guess = read_all(choices)
    doubt = doubt_about(guess)
    if doubt is None or _is_answered(doubt, guess, choices):
        guess.drop_notes(Note.NUMBERS_KEPT, Note.HYPHENS_KEPT)  # These only prompt the question.
        return guess
    options = likeliest_options(guess, choices, read_all, read_start)
    if not options:
        return _unticked(guess)
    return Reading(
        separator=guess.separator,
        columns=guess.columns,
        question=_question(doubt),
        doubt=doubt,
        options=options,
    )


def _is_answered(doubt: Doubt, guess: Reading, choices: Choices) -> bool:
    """Tells whether the teacher has settled this doubt, so that her choice stands however odd its cards
    look.
    """
    if doubt is Doubt.MANY_COLUMNS:
        return False
    if choices.columns in (BOTH, GUESS, REST) or _TWO_COLUMNS.fullmatch(choices.columns):
        return True
    if doubt is Doubt.RUNNING_NUMBER and choices.numbers != AUTO:
        return True
    return choices.separator in CHOOSABLE and not guess.columns


def _question(doubt: Doubt) -> Fault:
    if doubt in (Doubt.MANY_COLUMNS, Doubt.DROPPED_COLUMN):
        return Fault.WHICH_COLUMNS
    if doubt in NO_LIST:
        return Fault.NO_LIST
    return Fault.WHICH_READING


def _unticked(guess: Reading) -> Reading:
    """Leaves the teacher her words to mend, where no reading gives a pair that could be offered."""
    guess.rows = [Row(row.sides, False, Reason.UNSURE) if row.ticked else row for row in guess.rows]
    return guess
