"""The finished deck that a set of rows makes, and the boards that it is offered on."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ...decks.link import Deck
from ...engine.game import Game
from ...engine.settings import GameSettings
from ...games.pairs.boards import capacity
from ...pages.views.fitting import LONGEST_WORD, STEPS, Fit, largest_fit
from ...wordlists.reading import Fault
from ..draft import CardSet

_BOARDS = ("4x4", "4x5", "4x6")
_ANY_TEXT = Fit(LONGEST_WORD, STEPS[-1])
# At 360x640, four, three or two cards of such texts stand in a row. A board shrinks to a smaller deck.
_ON_A_PHONE = {Fit(56, 180): _BOARDS, Fit(82, 240): ("4x4",), Fit(130, 430): ("3x4",), _ANY_TEXT: ("2x3",)}
# At 1280x720, these keep the longest text at about 20 px or more.
_ON_A_PROJECTOR = {Fit(130, 300): _BOARDS, Fit(130, 430): ("4x4",), _ANY_TEXT: ("3x4",)}


class Offer(NamedTuple):
    """A finished deck, ready to play and to share, or else why there is none."""

    deck: Deck | None = None
    code: str = ""
    fault: Fault | None = None
    game: Game[Any] | None = None
    address: str = ""


def offer_for(
    card_set: CardSet, languages: tuple[str, str], pairs: type[Game[Any]], address: Callable[[str], str]
) -> Offer:
    """Offers the deck on the smallest board that holds it, or else the largest that a phone shows whole."""
    deck, code, fault = card_set.table.outcome(languages)
    if not deck:
        return Offer(fault=fault)
    game = pairs(GameSettings({"board": _roomy(_ON_A_PHONE, deck)}, {"deck": code}))
    return Offer(deck, code, None, game, address(game.query()))


def for_a_class(deck: Deck, code: str, game: Game[Any]) -> Game[Any]:
    """Returns the game for two teams, on a screen where only sentences need a smaller board."""
    return type(game)(GameSettings({"board": _roomy(_ON_A_PROJECTOR, deck), "players": "2"}, {"deck": code}))


def _roomy(boards_by_fit: Mapping[Fit, tuple[str, ...]], deck: Deck) -> str:
    largest = largest_fit(side for pair in deck.pairs for side in pair)
    boards = next(boards for room, boards in boards_by_fit.items() if largest.is_within(room))
    return next((board for board in boards if capacity(board) >= len(deck.families)), boards[-1])
