"""The pairs board and its settings form."""

from collections.abc import Mapping
from string import ascii_uppercase

from ...decks.link import Deck
from ...decks.themes import DEFAULT_THEME, Group, Theme
from ...games.pairs.boards import BOARDS, WIDE_BOARDS
from ...games.pairs.options import MAX_SEATS, NAME_FIELDS
from ...games.pairs.review import MOST_STARS
from ...games.pairs.rules import Pairs
from ...games.pairs.setup import Setup
from ..language import Language
from .faces import words
from .fitting import fit

SEATS = range(1, MAX_SEATS + 1)
STARS = range(1, MOST_STARS + 1)
SHORT_NAME = 7  # characters that fit a seat's one line on a phone
UPRIGHT_BOARDS = BOARDS
TURNED_BOARDS = tuple(board for board in WIDE_BOARDS if board not in BOARDS)
LEAST_WIDTHS = (6, 9, 10, 13, 17, 22)  # the fits that need a wider card; the style sheet has a class for each


def board_classes(setup: Setup, language: Language, languages: Mapping[str, Language]) -> str:
    widths = width_classes(setup.theme, language, languages)
    return " ".join(["board", f"cols-{setup.columns}", f"rows-{setup.rows}", *widths])


def width_classes(theme: Theme, language: Language, languages: Mapping[str, Language]) -> list[str]:
    if not theme.wordy:
        return []
    widest = max(fit(words(side, language, languages)) for side in theme.sides)
    return ["wordy", f"least-{widest}"] if widest in LEAST_WIDTHS else ["wordy"]


def bar_classes(setup: Setup) -> str:
    if setup.solo:
        return "bar solo"
    return "bar long-names" if any(len(name) > SHORT_NAME for name in setup.appearance.names) else "bar"


def projector_label(card: int, columns: int) -> str:
    """Such as B3, for a class to call out."""
    row, column = divmod(card, columns)
    return f"{ascii_uppercase[column]}{row + 1}"


def themes_in(group: str, themes: Mapping[str, Theme]) -> list[str]:
    return [name for name, theme in themes.items() if theme.group == group]


def has_further_settings(game: Pairs) -> bool:
    """Whether anything is chosen among those that the form folds away."""
    return (
        game.choices["board"] in TURNED_BOARDS
        or (not game.setup.deck and game.setup.theme.group is not Group.PICTURES)
        or bool(game.next_query(board="", players="", theme="", deck="", engine=""))
    )


def cards_query(game: Pairs) -> str:
    """Only the deck or the theme."""
    if game.setup.deck:
        return f"deck={game.texts['deck']}"
    return "" if game.setup.theme.id == DEFAULT_THEME else f"theme={game.setup.theme.id}"


def projector_query(game: Pairs) -> str:
    return game.next_query(view="projector", board=game.setup.wide_board)


def challenge_query(game: Pairs, deal: str, moves: int) -> str:
    """Without what is the sender's own: names, sound, clock and engine."""
    return game.query(
        deal=deal, beat=str(moves), sound="", clock="", engine="", **dict.fromkeys(NAME_FIELDS, "")
    )


def closing_address(game: Pairs) -> str:
    """Where a plain form posts a tap that only closes a miss."""
    return "?" + game.query(**{"as": "close"})


def record_key(setup: Setup) -> str:
    return f"{record_prefix(setup.theme, setup.deck)}:{2 * setup.pairs}"


def record_prefix(theme: Theme, deck: Deck | None) -> str:
    """Picture themes are equally hard, and share their records. Any other set of cards has its own."""
    if deck:
        return f"pairs:deck-{deck.digest.hex()}"
    return "pairs" if theme.group is Group.PICTURES else f"pairs:theme-{theme.id}"


def voices(theme: Theme) -> str:
    """The languages, besides the page's, that its cards are spoken in."""
    return " ".join(sorted({side.lang for side in theme.sides if side.lang}))
