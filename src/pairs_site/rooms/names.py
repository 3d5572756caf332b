"""The names that people join with."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from ..engine.game import Refused
from ..engine.link import plain, printable
from . import limits

_LONGEST_READ = 200  # normalizing more would take quadratic time
_NUMBER = re.compile(r" \(\d+\)$")
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0\U0001d159"), " ")  # they draw nothing


def read_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", printable(typed[:_LONGEST_READ].translate(_BLANKS)))
    if not _looks(name):
        raise Refused("no-name")
    if len(name) > limits.NAME:
        raise Refused("long-name")
    return name


def distinct(name: str, others: Iterable[str]) -> str:
    """With a number after it, if another looks the same. In brackets, or Excel takes "April 2" for a date."""
    taken = set(map(_looks, others))
    numbered = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(candidate for candidate in numbered if _looks(candidate) not in taken)


def without_number(name: str) -> str:
    return _NUMBER.sub("", name)


def is_typed_form_of(typed: str, name: str) -> bool:
    """A pupil who was seated as "Siti (2)" still types "Siti"."""
    return looks_alike(typed, name) or looks_alike(typed, without_number(name))


def looks_alike(name: str, other: str) -> bool:
    return _looks(name) == _looks(other)


def _looks(name: str) -> str:
    return "".join(letter for letter in plain(name) if unicodedata.category(letter)[0] in "LNPS")
