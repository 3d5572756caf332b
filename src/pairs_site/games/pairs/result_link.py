"""The fragment that carries a pupil's result to her teacher. docs/reference/formats.md describes it.

scripts/practice/results/link.js is the twin, which also reads it.
"""

from collections.abc import Sequence

from ...decks.link import crc32, to_base62
from .practice import Round, Stage

_START = "r1"  # The digit is the version.
_MARKS_IN_A_BYTE = 3
_KINDS_OF_MARK = 6

# Any other mark is the number of misses.
_KNOWN_EARLIER = "4"
_NOT_IN_HOMEWORK = "5"


def cards_id(source: str, keys: Sequence[str] = ()) -> str:
    """Returns the id of a deck's code or a theme's name. Cards that can be edited also give their keys."""
    return crc32(" ".join([source, *keys]).encode()).hex()


def marks_of(finished: Round, listed_ids: Sequence[str]) -> str:
    """Returns a digit for each pair of the teacher's list, of which the round may have had only some."""
    digits = {}
    for pair, mark in zip(finished.theme.pairs, finished.marks, strict=True):
        digits[pair.id] = _KNOWN_EARLIER if mark.stage is Stage.NOT_DUE else str(mark.misses)
    return "".join(digits.get(pair_id, _NOT_IN_HOMEWORK) for pair_id in listed_ids)


def write_result(*, cards: str, at: int, marks: str, name: str) -> str:
    """Returns the fragment, without its "#". `at` is the Unix time in seconds."""
    body = bytes.fromhex(cards) + at.to_bytes(4) + len(marks).to_bytes(2) + _packed(marks) + name.encode()
    return _START + to_base62(body + crc32(body))


def _packed(marks: str) -> bytes:
    packed = bytearray()
    for start in range(0, len(marks), _MARKS_IN_A_BYTE):
        digits = marks[start : start + _MARKS_IN_A_BYTE].ljust(_MARKS_IN_A_BYTE, "0")
        packed.append(int(digits, _KINDS_OF_MARK))
    return bytes(packed)
