"""Checks whether the rows of a guess look like a list of pairs.

The checks judge the cards, whatever shape they came from.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise

from .asides import FORM_LABEL, greets_its_readers
from .column_names import is_word_for_one, meaning_of
from .lines import Line, counts_up, most
from .reading import Doubt, Note, Reading, Reason
from .separators import SIGNS, cut

Pairs = Sequence[tuple[str, str]]

NO_LIST = (Doubt.PROSE, Doubt.CODE, Doubt.FORM, Doubt.DIALOGUE)

_CHECKED_PAIRS = 200
_SENTENCE = 5  # This many words are more than a term.
_LONGEST_NAME = 3  # words
_MOST_SPEAKERS = 4
_WORD = re.compile(r"[^\W\d_]{2}")
_NUMBER = re.compile(r"(\d{1,9})[.)]?")
_DECIMAL = re.compile(r"\d+,\d+")
_CODE = re.compile(
    # These are the signs of code and of markup.
    r"""^[{}<#"'].*[:=,]|^["'{].*[^"'}]$|[{}]$|</|\w_\w|\w\(\)"""
    r"|https?://|\.(?:png|jpe?g|gif|svg|mp3|wav|ogg|html?)\b"
)
_MISSHAPEN = (Reason.ONE_SIDE, Reason.TWO_SIDES, Reason.MANY_SIDES, Reason.SHIFTED)
_PASSED_OVER = (Reason.HEADING, Reason.ASIDE, Reason.SIDE_TOO_LONG)
_RARE_IN_A_SIDE = ("bar", "arrow", "equals")
_ALSO_IN_PROSE = ("semicolon", "dash", "colon", "comma")


def doubt_about(reading: Reading) -> Doubt | None:
    """Returns the first doubt that the reading raises, or None if it is plausible."""
    if reading.doubt:
        return reading.doubt
    every = reading.pairs
    pairs = every[:_CHECKED_PAIRS]
    if pairs:
        for doubt, check in _CHECKS.items():
            if check(pairs, reading):
                return doubt
    if _most_lines_gave_no_pair(len(every), reading):
        return Doubt.FEW_PAIRS
    return None


def _share(flags: Sequence[object]) -> float:
    return sum(map(bool, flags)) / len(flags)


def _columns(pairs: Pairs) -> list[Sequence[str]]:
    return list(zip(*pairs, strict=True))


def _are_identical(pairs: Pairs) -> bool:
    return all(first == second for first, second in pairs)


def _holds_a_pair(text: str, separators: Sequence[str], last_resort: bool = False) -> bool:
    line = Line(text)
    for name in separators:
        parts = {part.casefold() for part in cut(line, name, last_resort).values()}
        if len(parts) > 1:  # The two halves of "kupu-kupu" count as one.
            return True
    return False


def _is_sentence(text: str) -> bool:
    words = text.count(" ") + 1
    return words >= _SENTENCE or (words > 2 and text.endswith((".", "?", "؟", "!")))


def _card_lines(reading: Reading) -> list[str]:
    """Returns the text of the rows that were meant as cards, also where they proved too long."""
    rows = [row for row in reading.rows if row.ticked or row.reason in (*_MISSHAPEN, Reason.SIDE_TOO_LONG)]
    return [" ".join(dict.fromkeys(row.sides)) for row in rows[:_CHECKED_PAIRS]]


def _is_code(pairs: Pairs, reading: Reading) -> bool:
    """A program's text, settings and addresses hold the same signs as a list."""
    coded = [_CODE.search(first) or _CODE.search(second) for first, second in pairs]
    return len(pairs) > 2 and most(coded)


def _is_prose(pairs: Pairs, reading: Reading) -> bool:
    """Running text gives cards that are whole sentences, or sentences that were cut at a comma."""
    if _are_identical(pairs):
        if greets_its_readers(pairs[0][0]):
            return True
        return _share([_is_sentence(line) for line in _card_lines(reading)]) > 0.2
    if reading.separator != "comma":
        return False
    cut_in_two = []
    for first, second in pairs:
        runs_on = (
            " " in first
            and " " in second
            and first[-1] not in ".?!"
            and not (second[0].isupper() and first[0].isupper())
        )
        cut_in_two.append(runs_on and _is_sentence(f"{first} {second}"))
    return most(cut_in_two) and most(", " in typed for typed in reading.typed)


def _is_form(pairs: Pairs, reading: Reading) -> bool:
    """A letter or a lesson plan has lines such as "Hari : Senin"."""
    labels = [FORM_LABEL.fullmatch(first) for first, _ in pairs]
    return reading.separator == "colon" and len(pairs) > 1 and _share(labels) >= 0.5


def _is_dialogue(pairs: Pairs, reading: Reading) -> bool:
    """A few speakers take turns, and each says more than a word."""
    if reading.separator == "lines":
        return _are_speakers(reading.labels) and most(_is_spoken(side) for pair in pairs for side in pair)
    # A dialogue's opening greetings are often unticked already, but they are turns too.
    rows = [row.sides for row in reading.rows[:_CHECKED_PAIRS] if all(row.sides)]
    turns = list(dict.fromkeys(rows))
    return _take_turns([speaker for speaker, _ in turns]) and most(_is_spoken(said) for _, said in turns)


def _is_spoken(text: str) -> bool:
    return bool(_WORD.search(text)) and (" " in text or text.endswith((".", "?", "؟", "!")))


def _are_speakers(labels: Sequence[str]) -> bool:
    """Tells "Ani:" and "Budi:" from "Soal:" and "Jawab:", and from their initials, such as "Q:" and "A:"."""
    names = [label.rstrip(" :").casefold() for label in labels]
    if len(names) < 2 or any(map(meaning_of, names)):
        return False
    return sorted(names) in (["a", "b"], ["أ", "ب"]) or any(len(name) > 1 for name in names)


def _take_turns(names: Sequence[str]) -> bool:
    """A speaker comes back soon after another. A word with two meanings has its rows together."""
    if len(names) < 3 or not most(len(name.split()) <= _LONGEST_NAME for name in names):
        return False
    comes_back = []
    for place, name in enumerate(names[2:], 2):
        recent = names[max(place - _MOST_SPEAKERS, 0) : place]
        comes_back.append(name in recent and name != recent[-1])
    return _share(comes_back) >= 0.5


def _lines_were_not_split(pairs: Pairs, reading: Reading) -> bool:
    """Identical cards are meant for single words, and not for "kucing-cat" or "kucing cat"."""
    if not _are_identical(pairs) or reading.separator != "none":
        return False
    texts = [first for first, _ in pairs]
    if all(map(_DECIMAL.fullmatch, texts)):
        return not reading.typed[-1].startswith('"')  # Quotes say that the comma is part of the number.
    worded = [text for text in texts if _WORD.search(text)]
    if 2 * len(worded) < len(texts):
        return False
    if len(worded) > 2 and _share([" " in text for text in worded]) > 0.7:
        return True
    if _share([_holds_a_pair(text, (*SIGNS, "space")) for text in worded]) > 0.2:
        return True
    return most(_holds_a_pair(text, ("dash", "other"), last_resort=True) for text in worded)


def _sides_hold_pairs(pairs: Pairs, reading: Reading) -> bool:
    """A sign that stands in most cards may be the true separator, as in "I<tab>kucing = cat"."""
    rivals: tuple[str, ...] = _RARE_IN_A_SIDE
    if reading.separator in _ALSO_IN_PROSE:
        rivals += ("dash", "colon")
    for column in _columns(pairs):
        if most(_WORD.search(side) and _holds_a_pair(side, rivals) for side in column):
            return True
    return False


def _side_is_a_running_number(pairs: Pairs, reading: Reading) -> bool:
    """Line numbers and a frequency list's counts are no cards, unless the list teaches the numbers."""
    if reading.has_note(Note.NUMBERS_KEPT):
        return not most(any(map(str.isdigit, second)) for _, second in pairs)
    if any(map(is_word_for_one, (side for pair in pairs[:2] for side in pair))):
        return False
    columns = _columns(pairs)
    for column, partners in zip(columns, reversed(columns), strict=True):
        numbers = [int(found[1]) for found in map(_NUMBER.fullmatch, column) if found]
        if 2 * len(numbers) <= len(column) or not most(map(_WORD.search, partners)):
            continue
        if counts_up(numbers) and (numbers[0] <= 2 or len(numbers) > 10):
            return column is columns[0] or len(numbers) > 3
        if len(numbers) > 10 and all(after <= before for before, after in pairwise(numbers)):
            return True
    return False


def _sides_start_with_hyphens(pairs: Pairs, reading: Reading) -> bool:
    """The hyphen of "-cat" is a bullet, but that of "-kan" is not."""
    return reading.has_note(Note.HYPHENS_KEPT)


def _one_value_repeats(pairs: Pairs, reading: Reading) -> bool:
    """A column of word classes, chapters or speakers has only a few values."""
    if len(pairs) < 4 or len(set(pairs)) * 2 < len(pairs):
        return False
    for column in _columns(pairs):
        uses = Counter(column)
        if 2 * max(uses.values()) > len(column):
            return True
        if 3 * len(uses) <= len(column) and not most(side.isdecimal() for side in column):
            return True
    return False


def _most_lines_gave_no_pair(pairs: int, reading: Reading) -> bool:
    """A line that waits for its answer, such as "banana =", was read rightly and does not count."""
    reasons = [row.reason for row in reading.rows if not row.ticked]
    misshapen = sum(reason in _MISSHAPEN for reason in reasons) - reading.blanks
    passed_over = sum(reason in _PASSED_OVER for reason in reasons)
    if misshapen > 1 and 2 * misshapen > pairs:
        return True
    # A short list may well have more lines of greeting and heading than pairs.
    return pairs > 0 and misshapen + passed_over > max(pairs, 5)


_CHECKS: dict[Doubt, Callable[[Pairs, Reading], bool]] = {
    Doubt.CODE: _is_code,
    Doubt.PROSE: _is_prose,
    Doubt.FORM: _is_form,
    Doubt.DIALOGUE: _is_dialogue,
    Doubt.NOT_SPLIT: _lines_were_not_split,
    Doubt.SEPARATOR_IN_SIDES: _sides_hold_pairs,
    Doubt.RUNNING_NUMBER: _side_is_a_running_number,
    Doubt.HYPHENS: _sides_start_with_hyphens,
    Doubt.REPEATED_VALUE: _one_value_repeats,
}
