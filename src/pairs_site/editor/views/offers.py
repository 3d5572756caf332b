"""The finished deck that a set of rows makes, and the boards that it is offered on."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ...decks.link import Deck
from ...engine.game import Game
from ...engine.settings import GameSettings
from ...games.pairs.boards import capacity
from ...pages.views.fitting import FITS, fit
from ...wordlists.reading import Fault
from ..draft import CardSet

_BOARDS = ("4x4", "4x5", "4x6")
# At 360x640, four, three or two cards of such words stand in a row. A board shrinks to a smaller deck.
_BOARDS_BY_FIT = {10: _BOARDS, 15: ("4x4",), FITS[-1]: ("3x4",)}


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
    widest = max(fit(side) for pair in deck.pairs for side in pair)
    boards = next(boards for longest, boards in _BOARDS_BY_FIT.items() if widest <= longest)
    game = pairs(GameSettings({"board": _roomy(boards, deck)}, {"deck": code}))
    return Offer(deck, code, None, game, address(game.query()))


def for_a_class(deck: Deck, code: str, game: Game[Any]) -> Game[Any]:
    """Returns the game for two teams, on a screen where long words need no smaller board."""
    return type(game)(GameSettings({"board": _roomy(_BOARDS, deck), "players": "2"}, {"deck": code}))


def _roomy(boards: tuple[str, ...], deck: Deck) -> str:
    return next((board for board in boards if capacity(board) >= len(deck.families)), boards[-1])
