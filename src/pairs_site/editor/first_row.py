"""Keeps a sheet's first row out of the deck where it may name the columns."""

from collections.abc import Sequence
from dataclasses import replace

from ..pages.language import Language
from ..wordlists.reading import Reading, Reason, Row
from ..wordlists.separators import TABLES
from .picture_search import Likeness, find_pictures


def untick_possible_header(reading: Reading, languages: Sequence[Language]) -> Reading:
    """Only their sense tells "Tokoh, Asal" from "Kartini, Jepara", so such a row waits for her tick.

    The reader leaves it ticked, because nobody can be asked about a list in an owner's folder.
    """
    if reading.separator not in TABLES:
        return reading
    rows = []
    for row in reading.rows:
        if row.reason is Reason.CHECK_HEADER and not _names_one_thing(row, languages):
            rows.append(Row(row.sides, ticked=False, reason=Reason.MAYBE_HEADER))
        else:
            rows.append(row)
    return replace(reading, rows=rows)


def _names_one_thing(row: Row, languages: Sequence[Language]) -> bool:
    """Two names of the same picture, such as "Kucing" and "Cat", are surely a pair."""
    first, second = row.sides
    return not _pictures_named(first, languages).isdisjoint(_pictures_named(second, languages))


def _pictures_named(word: str, languages: Sequence[Language]) -> set[str]:
    pictures = set()
    for language in languages:
        for found in find_pictures(word, [language]):
            if found.likeness is Likeness.NAME:
                pictures.add(found.emoji)
    return pictures
