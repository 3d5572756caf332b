"""Suggests what an owner may have meant by a name that does not exist."""

from collections.abc import Iterable
from difflib import SequenceMatcher


def nearest(written: str, names: Iterable[str]) -> str:
    """Returns the name that is most like the written one, or "" if there are no names."""

    def likeness(name: str) -> float:
        return SequenceMatcher(None, written.casefold(), name.casefold()).ratio()

    return max(names, key=likeness, default="")
