"""Turns a cell's text into a card's side, and finds what would keep it off a card."""

import re
from collections.abc import Sequence

from ..decks.link import CONTROL_CHARACTER, MAX_SIDE, tidy
from .reading import Reason

MOST_IN_A_CELL = 300  # A longer text is cut, since it could not be mended into a card.

_LOST = re.compile(r"\?\?[? ]*|.*\ufffd.*")  # This is what is left of letters that an encoding lacks.
_FORMULA_ERROR = re.compile(r"#(?:N/A|REF!|VALUE!|NAME\?|DIV/0!|ERROR!|NUM!)")


def as_side(text: str) -> str:
    side = CONTROL_CHARACTER.sub("\ufffd", tidy(text))
    if len(side) > MOST_IN_A_CELL:
        return side[: MOST_IN_A_CELL - 1] + "…"
    return side


def flaw_in(sides: Sequence[str]) -> Reason | None:
    """Returns a fault of the text itself, which mending the text would settle."""
    for side in sides:
        if len(side) > MAX_SIDE:
            return Reason.SIDE_TOO_LONG
        if _LOST.fullmatch(side):
            return Reason.LOST_LETTERS
        if _FORMULA_ERROR.fullmatch(side):
            return Reason.FORMULA_ERROR
        if len(side) > 1 and side[0] == '"' and side.count('"') % 2:
            return Reason.OPEN_QUOTE
    return None if all(sides) else Reason.ONE_SIDE
