"""Finds the readings that the teacher may choose from, when the reader is not sure."""

import re
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

from .column_names import worth_as_a_side
from .lines import most
from .plausibility import doubt_about
from .reading import (
    AUTO,
    BOTH,
    GUESS,
    MAX_OPTIONS,
    REST,
    SHOWN_PAIRS,
    Choices,
    Doubt,
    Note,
    Option,
    Reading,
    Reason,
)
from .separators import CHOOSABLE, SEPARATORS

Read = Callable[[Choices], Reading]

_MOST_COLUMNS = 8
_LETTER = re.compile(r"[^\W\d_]")
_NEED_NO_SIGN = ("lines", "space", "none")  # These give some pairs from any text at all.


class _Candidate(NamedTuple):
    choices: Choices
    pairs: list[tuple[str, str]]  # These come from the start of the list.
    plausible: bool
    merit: float


def likeliest_options(guess: Reading, chosen: Choices, read_all: Read, read_start: Read) -> list[Option]:
    """Returns up to three readings that give different cards, with the likeliest first."""
    candidates = []
    for choices in _choices_to_try(guess, chosen, read_start):
        candidate = _judge(choices, read_start(choices))
        if candidate.pairs:
            candidates.append(candidate)
    candidates.sort(key=lambda candidate: (candidate.plausible, candidate.merit), reverse=True)

    options: list[Option] = []
    for candidate in _shortlist(candidates, chosen._replace(columns=GUESS)):
        pairs = read_all(candidate.choices).pairs
        if pairs:
            options.append(Option(candidate.choices.key, tuple(pairs[:SHOWN_PAIRS]), len(pairs)))
    return options


def _choices_to_try(guess: Reading, chosen: Choices, read_start: Read) -> Iterator[Choices]:
    """Yields them in the order that settles a tie. What the teacher has chosen stays."""
    yield from _with_columns(chosen, guess)
    if chosen.numbers == AUTO and any(
        map(guess.has_note, (Note.NUMBERS_KEPT, Note.HYPHENS_KEPT, Note.NUMBER_SIDES))
    ):
        yield chosen._replace(numbers="drop", columns=GUESS)
        return
    if chosen.separator in CHOOSABLE:
        return
    for name in (*SEPARATORS, "lines", "none"):
        if name == guess.separator or (name in _NEED_NO_SIGN and _is_regular(guess)):
            continue
        choices = chosen._replace(separator=name)
        reading = read_start(choices)
        if name == "space":
            yield choices._replace(columns=REST)
        elif _is_worth_trying(reading):
            yield from _with_columns(choices, reading)


def _is_worth_trying(reading: Reading) -> bool:
    """A separator must cut most lines, and at least half of the rows must be pairs."""
    if reading.separator in ("lines", "none"):
        return True
    pairs = reading.pairs
    return 2 * len(pairs) >= len(reading.rows) and most(first != second for first, second in pairs)


def _is_regular(guess: Reading) -> bool:
    """Tells whether the lines are clearly the rows of a table."""
    return bool(guess.columns) and guess.separator != "space" and 4 * len(guess.pairs) > 3 * len(guess.rows)


def _with_columns(choices: Choices, reading: Reading) -> Iterator[Choices]:
    if reading.doubt is not Doubt.MANY_COLUMNS:
        yield choices._replace(columns=GUESS)
    worded = [column.number for column in reading.columns if column.worded]
    numbers = worded if len(worded) > 2 else [column.number for column in reading.columns]
    for left, right in combinations(numbers[:_MOST_COLUMNS], 2):
        yield choices._replace(columns=f"{left}-{right}")
    if len(worded) > 3 and len(worded) % 2 == 0:
        yield choices._replace(columns=BOTH)
    if reading.ragged:
        yield choices._replace(columns=REST)


def _judge(choices: Choices, reading: Reading) -> _Candidate:
    """Gives merit for the share of the lines that became pairs, and for columns that look like words
    and their meanings.
    """
    pairs = reading.pairs
    used = len(pairs) + reading.blanks / 2
    if reading.separator == "lines":
        used += sum(
            row.reason is Reason.ASIDE for row in reading.rows
        )  # An entry's example is left out on purpose.
    merit = round(4 * used / max(len(reading.rows), 1)) / 2
    if reading.separator in _NEED_NO_SIGN:
        merit -= 0.75
    if reading.separator == "space" and most(" " in second for _, second in pairs):
        merit -= 0.5  # Nothing says that the first space is the right one.
    for column in zip(*pairs, strict=True):
        if not most(map(_LETTER.search, column)):
            merit -= 1
        if 4 * len(set(column)) < 3 * len(column):
            merit -= 1
    if most(first.casefold() == second.casefold() for first, second in pairs) and reading.columns:
        merit -= 1
    for place, worded in enumerate(column for column in reading.columns if column.worded):
        if str(worded.number) in choices.columns.split("-"):
            merit += worth_as_a_side(worded.sample) + (0.4 if place == 0 else 0)
    if choices.columns == REST and reading.separator != "space":
        merit += 0.5
    if choices.columns == BOTH and not any(worth_as_a_side(column.sample) for column in reading.columns):
        merit += 0.4
    return _Candidate(choices, pairs, doubt_about(reading) is None, merit)


def _shortlist(ranked: list[_Candidate], guessed: Choices) -> list[_Candidate]:
    """Keeps a place for the reader's own guess, since an odd list may be just what the teacher meant."""
    guess = next((candidate for candidate in ranked if candidate.choices == guessed), None)
    kept: list[_Candidate] = []
    for candidate in ranked:
        is_padding = not candidate.plausible and candidate.choices.separator not in (
            guessed.separator,
            "none",
        )
        if not (is_padding and kept) and not any(_look_alike(candidate, other) for other in kept):
            kept.append(candidate)
    kept = kept[:MAX_OPTIONS]
    if guess and not any(_look_alike(guess, other) for other in kept):
        kept = [*kept[: MAX_OPTIONS - 1], guess]
    return kept


def _look_alike(one: _Candidate, other: _Candidate) -> bool:
    """Two options must differ in the cards that they show, or clearly in how many they give."""
    shown_alike = one.pairs[:SHOWN_PAIRS] == other.pairs[:SHOWN_PAIRS]
    fewer, more = sorted((len(one.pairs), len(other.pairs)))
    return shown_alike and 3 * fewer > 2 * more
