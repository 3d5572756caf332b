"""The deck editor's form, and the finished deck that it offers."""

from itertools import combinations
from typing import Any, NamedTuple

from ...decks.importing.draft import Draft
from ...decks.importing.reading import AUTO, Fault, Guess, Omission, Reading
from ...engine.game import Game
from ...engine.settings import GameSettings
from ...games.pairs.boards import capacity
from .qr import QrCode

ROWS_IN_SIGHT = 12  # a longer list of pairs, or of faults, is cut off
ABOUT_A_FILE = (Fault.WORKBOOK, Fault.DOCUMENT, Fault.NOT_TEXT, Fault.EMPTY_FILE, Fault.FILE_TOO_LARGE)

_OFFERED_BOARDS = ("4x4", "4x5", "4x6")  # 4x4 shrinks to a smaller deck; above 4x6, words crowd a phone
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
    """On the smallest board that holds the whole deck."""
    roomy = (board for board in _OFFERED_BOARDS if capacity(board) >= len(reading.entries))
    return pairs(GameSettings({"board": next(roomy, _OFFERED_BOARDS[-1])}, {"deck": reading.code}))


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
