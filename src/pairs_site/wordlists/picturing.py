"""Puts pictures into a list. It is written out afresh, one pair a line, whatever its layout was."""

from collections.abc import Mapping

from ..decks.link import MAX_PAIRS, MAX_SIDE, word_key
from ..decks.pictures import is_picture
from .decisions import Decision, line_key, write_decisions
from .draft import Draft
from .reader import read_list
from .reading import Choices, Fault, Omission, Place, Reading
from .separators import quote

MOST_TEXT = 3 * MAX_PAIRS * MAX_SIDE  # more than the largest deck; it is read three times over

Sides = tuple[str, str]

_NOT_WORTH_KEEPING = (Omission.TITLE, Omission.NO_WORDS, Omission.FILE_ADDED)


def pairs_in(reading: Reading) -> dict[Place, Sides]:
    """A word that lacks its partner counts as a pair of two alike."""
    lonely = (fault for fault in reading.faults if fault.cause is Fault.ONE_SIDE)
    words = {fault.place: fault.text.strip(" \t=:;,-") for fault in lonely}
    pairs = {place: (word, word) for place, word in words.items() if 0 < len(word) <= MAX_SIDE}
    return dict(sorted((pairs | {entry.place: entry.sides for entry in reading.entries}).items()))


def with_pictures(draft: Draft, reading: Reading, pictures: Mapping[str, str]) -> Draft:
    """`pictures` holds one for each word. A word that is not in the list is added with its picture."""
    by_key = {word_key(word): picture for word, picture in pictures.items()}
    before = pairs_in(reading)
    pairs = {place: _pictured(sides, by_key) for place, sides in before.items()}
    listed = {word_key(side) for sides in before.values() for side in sides}
    added = [(word, picture) for word, picture in pictures.items() if word_key(word) not in listed]
    pairs |= {Place(part=2, piece=number): sides for number, sides in enumerate(added)}

    left_out = {r.place: r.text for r in reading.omissions if r.cause not in _NOT_WORTH_KEEPING}
    titles = {r.place: r.text for r in reading.omissions if r.cause is Omission.TITLE}
    others = left_out | {fault.place: fault.text for fault in reading.faults if fault.line}

    def written(lines: Mapping[Place, str], *, literally: bool) -> Draft:
        decisions = dict.fromkeys(map(line_key, left_out.values()), Decision.LEAVE_OUT)
        for key in map(line_key, lines.values()):
            if literally or key in decisions:
                decisions[key] = Decision.KEEP
        choices = Choices("equals", "keep", "keep") if literally else Choices()
        every = sorted({**others, **lines, **({} if literally else titles)}.items())
        return draft.rewritten([(place.line, line) for place, line in every])._replace(
            title=reading.title if literally else draft.title,
            choices=choices._replace(rows=write_decisions(decisions)),
        )

    plain = written({place: " = ".join(sides) for place, sides in pairs.items()}, literally=False)
    again = read_list(plain.text, plain.title, plain.choices)
    if {entry.sides for entry in again.entries} == set(pairs.values()) and again.title == reading.title:
        return plain
    return written({place: " = ".join(map(quote, sides)) for place, sides in pairs.items()}, literally=True)


def _pictured(sides: Sides, pictures: Mapping[str, str]) -> Sides:
    """The picture becomes the word's partner. Where that is another word, it takes the word's own place."""
    first, second = sides
    for word, partner in (sides, (second, first)):
        if picture := pictures.get(word_key(word)):
            if partner == word or is_picture(partner):
                return word, picture
            return (picture, second) if word == first else (first, picture)
    return sides
