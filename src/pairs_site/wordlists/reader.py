"""Reads a list or a table: it guesses once, checks the guess, and asks if that is in doubt."""

import re
from collections.abc import Callable
from functools import partial

from .formats.contents import Table
from .guess import guess_list, guess_table
from .options import likeliest_options
from .plausibility import NO_LIST, doubt_about
from .reading import AUTO, BOTH, GUESS, REST, Choices, Doubt, Fault, Note, Reading, Reason, Row
from .separators import CHOOSABLE

# Other readings are compared on the start of the list alone, since there may be dozens of them.
_TRIED_LINES = 40
_TRIED_CHARACTERS = 8000
_TWO_COLUMNS = re.compile(r"\d\d?-\d\d?")


def read_list(text: str, choices: Choices = Choices()) -> Reading:  # noqa: B008
    """Returns the rows of a text, or a question about it."""
    start = "\n".join(text.lstrip()[:_TRIED_CHARACTERS].splitlines()[:_TRIED_LINES])
    return _read(partial(guess_list, text), partial(guess_list, start), choices)


def read_table(table: Table, choices: Choices = Choices()) -> Reading:  # noqa: B008
    """Returns the rows of a sheet or of a document's table, or a question about it."""
    start = table._replace(rows=table.rows[:_TRIED_LINES])
    return _read(partial(guess_table, table), partial(guess_table, start), choices)


def _read(
    read_all: Callable[[Choices], Reading], read_start: Callable[[Choices], Reading], choices: Choices
) -> Reading:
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
