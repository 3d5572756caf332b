"""The pairs board and its settings form."""

import json
from collections.abc import Mapping
from string import ascii_uppercase
from urllib.parse import parse_qsl

from ...decks.link import Deck
from ...decks.sides import Kind
from ...decks.themes import Group, Theme
from ...games.pairs.boards import BOARDS, WIDE_BOARDS
from ...games.pairs.options import MAX_SEATS, NAME_FIELDS, SENDER
from ...games.pairs.review import MOST_STARS
from ...games.pairs.rules import Pairs
from ...games.pairs.setup import Appearance, Setup
from ...games.pairs.view import View
from ...pages.language import Language
from ...pages.views.faces import texts_on_cards, words
from ...pages.views.fitting import Fit, largest_fit, set_classes

SEATS = range(1, MAX_SEATS + 1)
STARS = range(1, MOST_STARS + 1)
SHORT_NAME = 7  # characters that fit a seat's one line on a phone
UPRIGHT_BOARDS = BOARDS
TURNED_BOARDS = tuple(board for board in WIDE_BOARDS if board not in BOARDS)
LONG_TEXT = Fit(word=68, length=360)  # Anything beyond this needs wide cards on a projector.
TERM = Fit(word=75, length=160)  # A text within this shows in a third of a phone's width.
SENTENCE = 300  # A text longer than this gains from two thirds.
FORM_FIELDS = ("reveal", "clock", "view", "engine", *NAME_FIELDS)

PERSONAL_SETTINGS = ("reveal", "clock", "sound")
_FEATURED = 5


def board_classes(setup: Setup, language: Language, languages: Mapping[str, Language]) -> str:
    shape = ["board", f"cols-{setup.columns}", f"rows-{setup.rows}", *["ragged"] * setup.ragged]
    shape += ["face-up"] * setup.face_up
    return " ".join(shape + side_classes(setup.theme, language, languages))


def side_classes(theme: Theme, language: Language, languages: Mapping[str, Language]) -> list[str]:
    classes = text_classes(theme, language, languages)
    if theme.teaches and not any(side.kind is Kind.COLOR for side in theme.sides):
        classes.append("two-tone")
    if theme.wordy:
        classes.append("wordy")
    first, second = (_fit_of_half(theme, half, language, languages) for half in (0, 1))
    if first.is_within(TERM) and second.length > SENTENCE:
        classes.append("terms-first")
    if second.is_within(TERM) and first.length > SENTENCE:
        classes.append("terms-second")
    return classes


def _fit_of_half(theme: Theme, half: int, language: Language, languages: Mapping[str, Language]) -> Fit:
    sides = (pair.sides[half] for pair in theme.pairs)
    return largest_fit(words(side, language, languages) for side in sides if side.written)


def text_classes(theme: Theme, language: Language, languages: Mapping[str, Language]) -> list[str]:
    """Goes by the whole theme and not by a deal, so a board's shape says nothing about its cards."""
    return set_classes(texts_on_cards(theme, language, languages))


def has_long_words(theme: Theme, language: Language, languages: Mapping[str, Language]) -> bool:
    return not largest_fit(texts_on_cards(theme, language, languages)).is_within(LONG_TEXT)


def bar_classes(setup: Setup, named: Appearance | None = None) -> str:
    """A room's names are not in its setup."""
    if setup.solo:
        return "bar solo"
    names = (named or setup.appearance).names
    return "bar long-names" if any(len(name) > SHORT_NAME for name in names) else "bar"


def projector_label(card: int, columns: int) -> str:
    """Such as B3, for a class to call out."""
    row, column = divmod(card, columns)
    return f"{ascii_uppercase[column]}{row + 1}"


def featured_themes(themes: Mapping[str, Theme], usual: str) -> list[str]:
    """The few that the settings form shows. The gallery has all."""
    first = list(themes)[:_FEATURED]
    return first if usual in first else [usual, *first[:-1]]


def has_further_settings(game: Pairs) -> bool:
    """Whether anything is chosen among those that the form folds away."""
    folded = dict(parse_qsl(game.next_query(engine=""))).keys() & FORM_FIELDS
    return bool(folded) or game.choices["board"] in TURNED_BOARDS


def picked_settings(game: Pairs) -> list[tuple[str, str]]:
    """Those that the form has no field for, and passes on unchanged."""
    return parse_qsl(game.next_query(**dict.fromkeys(FORM_FIELDS, "")))


def remembered_choices(game: Pairs) -> str | None:
    """What the plain address should open with next time. None for a game that is for one occasion."""
    has_own_cards = game.setup.deck or game.setup.is_picked
    usual = game.query() == game.next_query() and not (has_own_cards or game.board_only)
    return game.query(**dict.fromkeys(game.comfort, "")) if usual else None


def cards_query(game: Pairs) -> str:
    """Returns a query of only the deck or the theme, and the pairs that are picked from it."""
    usual = next(option.default for option in game.options if option.name == "theme")
    fields = []
    if game.setup.deck:
        fields.append(f"deck={game.texts['deck']}")
    elif game.setup.theme.id != usual:
        fields.append(f"theme={game.setup.theme.id}")
    if game.setup.is_picked:
        fields.append(f"pick={game.texts['pick']}")
    return "&".join(fields)


def query_with_cards(game: Pairs, settings: str) -> str:
    """Returns a query of the game's cards and `settings`. It holds no names, comfort or progress."""
    return f"{cards_query(game)}&{settings}".lstrip("&")


def projector_query(game: Pairs, language: Language, languages: Mapping[str, Language]) -> str:
    """With the board turned, unless its words need the wider cards of an upright one."""
    if game.occasion:
        return game.query(view="projector")
    upright = has_long_words(game.setup.theme, language, languages)
    return game.next_query(
        view="projector", board=game.choices["board"] if upright else game.setup.wide_board
    )


def settings_beside_teams(game: Pairs) -> list[tuple[str, str]]:
    """Those that the projector's form for teams passes on unchanged."""
    return parse_qsl(game.next_query(reveal="", **dict.fromkeys(NAME_FIELDS, "")))


def challenge_query(game: Pairs, deal: str, moves: int) -> str:
    """Without what is the sender's own: names, sound, clock and engine."""
    own = dict.fromkeys((*NAME_FIELDS, SENDER, "sound", "clock", "engine"), "")
    return game.query(deal=deal, beat=str(moves), **own)


def today_query(game: Pairs) -> str:
    """Today's game, at this player's pace and with their clock and sound."""
    others = (name for name in (*game.choices, *game.texts) if name not in PERSONAL_SETTINGS)
    return game.query(**dict.fromkeys(others, "") | {"day": "today"})


def fields_of(query: str) -> list[tuple[str, str]]:
    return parse_qsl(query)


def closing_address(game: Pairs) -> str:
    """Where a plain form posts a tap that only closes a miss."""
    return "?" + game.query(**{"as": "close"})


def dealt(view: View) -> str:
    return json.dumps(view.dealt, ensure_ascii=False, separators=(",", ":"))


def record_key(setup: Setup) -> str:
    return f"{record_prefix(setup.theme, setup.deck)}:{2 * setup.pairs}"


def record_prefix(theme: Theme, deck: Deck | None) -> str:
    """Picture themes are equally hard, and share their records. Any other set of cards has its own."""
    if deck:
        return f"pairs:deck-{deck.digest.hex()}"
    return "pairs" if theme.group is Group.PICTURES else f"pairs:theme-{theme.id}"


def voices(theme: Theme) -> str:
    """The languages, besides the page's, that its cards are spoken in."""
    return " ".join(sorted({side.voice for side in theme.sides if side.voice}))
