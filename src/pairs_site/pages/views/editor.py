"""The deck editor's form, and the finished deck that it offers."""

from itertools import combinations
from typing import Any, NamedTuple

from ...decks.importing.draft import Draft
from ...decks.importing.reading import AUTO, Fault, Guess, Omission, Reading
from ...engine.game import Game
from ...engine.settings import GameSettings
from ...games.pairs.boards import capacity
from .fitting import FITS, fit
from .qr import QrCode

ROWS_IN_SIGHT = 12  # a longer list of pairs, or of faults, is cut off
ABOUT_A_FILE = (Fault.WORKBOOK, Fault.DOCUMENT, Fault.NOT_TEXT, Fault.EMPTY_FILE, Fault.FILE_TOO_LARGE)

_BOARDS = ("4x4", "4x5", "4x6")
# At 360x640, four, three or two cards of such words stand in a row. A board shrinks to a smaller deck.
_BOARDS_BY_FIT = {10: _BOARDS, 15: ("4x4",), FITS[-1]: ("3x4",)}
_SAMPLE_LENGTH = 16
_MENDED_BY_A_CHOICE = {
    *(Fault.WHICH_COLUMNS, Fault.DECIMALS_OR_PAIRS, Fault.TWO_SIDES, Fault.MANY_SIDES, Omission.HEADER),
    *(Guess.MAYBE_HEADER, Guess.NUMBERS_KEPT, Guess.HYPHENS_KEPT, Guess.MAYBE_WHOLE, Guess.RIVAL_SEPARATOR),
}


class Offer(NamedTuple):
    """A finished deck, ready to play and to share."""

    game: Game[Any]
    address: str
    qr: QrCode | None


def game_for(reading: Reading, pairs: type[Game[Any]]) -> Game[Any]:
    """On the smallest board that holds the whole deck, or else the largest that a phone shows whole."""
    widest = max(fit(side) for entry in reading.entries for side in entry.sides)
    boards = next(boards for longest, boards in _BOARDS_BY_FIT.items() if widest <= longest)
    return pairs(GameSettings({"board": _roomy(boards, reading)}, {"deck": reading.code}))


def for_a_class(reading: Reading, game: Game[Any]) -> Game[Any]:
    """For two teams, on a screen where long words need no smaller board."""
    choices = {"board": _roomy(_BOARDS, reading), "players": "2"}
    return type(game)(GameSettings(choices, {"deck": reading.code}))


def _roomy(boards: tuple[str, ...], reading: Reading) -> str:
    return next((board for board in boards if capacity(board) >= len(reading.entries)), boards[-1])


def choices_matter(draft: Draft, reading: Reading) -> bool:
    """Whether to unfold "How to read the list"."""
    chosen = any(choice != AUTO for choice in draft.choices)
    return chosen or any(remark.cause in _MENDED_BY_A_CHOICE for remark in reading.remarks)


def column_choices(reading: Reading) -> dict[str, str]:
    """Each two columns, labelled with a sample of both."""
    return {
        f"{first}-{second}": f"{_sample(reading.columns[first])} + {_sample(reading.columns[second])}"
        for first, second in combinations(sorted(reading.columns), 2)
    }


def _sample(text: str) -> str:
    short = text if len(text) <= _SAMPLE_LENGTH else text[: _SAMPLE_LENGTH - 1] + "…"
    return f"\N{FIRST STRONG ISOLATE}{short}\N{POP DIRECTIONAL ISOLATE}"  # an <option> can hold no <bdi>
