"""Tells whether a first line is so unlike the lines below it that it may be a header of unknown names.

A header that has the shape of its pairs, such as "hewan, suara" above "kucing, meong", differs only in its
sense, and no check here can find it. Nor is a short line above long ones a sign: clean lists often start so.
"""

import re
from collections.abc import Callable, Sequence

from .column_names import kinds_of_text_named
from .lines import Line

_COMPARED_LINES = 50
_FEWEST_FOR_A_HABIT = 3  # Fewer cells than this are often alike by chance.
_LONGEST_SYMBOL = 2  # letters
_SHORTEST_NAME = 5  # letters, above symbols
_NAME = re.compile(r"[^\W\d_]+(?:[ /-][^\W\d_]+)?")  # A column's name is a word or two.


def is_odd_first_line(top: Line, rest: Sequence[Line]) -> bool:
    if not all(map(_NAME.fullmatch, top.cells.values())):
        return False
    rest = rest[:_COMPARED_LINES]
    if stands_out(top, rest, _speaks_of_words) or stands_out(top, rest, _cells_start_alike):
        return True
    columns = {number: [line.cells[number] for line in rest if number in line.cells] for number in top.cells}
    if any(len(column) < _FEWEST_FOR_A_HABIT for column in columns.values()):
        return False
    return _is_above_proper_names(top, columns) or _is_above_symbols(top, columns)


def stands_out(top: Line, rest: Sequence[Line], quality: Callable[[Line], object]) -> bool:
    """Tells whether the top line is the only one that has this quality."""
    return len(rest) > 1 and bool(quality(top)) and not any(map(quality, rest))


def _speaks_of_words(line: Line) -> bool:
    """Finds "istilah asing = padanan". In "kata dasar = root word" one cell only translates the other."""
    named = [kinds_of_text_named(cell) for cell in line.cells.values()]
    if len(named) == 1:
        return bool(named[0])
    return any(kinds != named[0] for kinds in named)


def _cells_start_alike(line: Line) -> bool:
    """Two columns are often two sorts of one thing: "bentuk dasar, bentuk lampau"."""
    names = [cell.casefold().partition(" ") for cell in line.cells.values()]
    first_words = {first for first, _, _ in names}
    endings = {ending for _, _, ending in names}
    return len(first_words) == 1 and len(endings) > 1 and "" not in endings


def _is_above_proper_names(top: Line, columns: dict[int, list[str]]) -> bool:
    """Finds "penemu = temuan" above "Edison = lampu". Capitals in every column may be a mere habit."""
    has_capitals = [all(cell[0].isupper() for cell in column) for column in columns.values()]
    return top.text.islower() and any(has_capitals) and not all(has_capitals)


def _is_above_symbols(top: Line, columns: dict[int, list[str]]) -> bool:
    """Finds "satuan" above "m", "kg" and "s"."""
    for number, column in columns.items():
        if len(top.cells[number]) >= _SHORTEST_NAME and max(map(len, column)) <= _LONGEST_SYMBOL:
            return True
    return False
