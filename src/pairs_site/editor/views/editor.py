"""The deck editor's form, its table, and the finished deck that it offers."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from ...decks.link import Deck
from ...engine.game import Game
from ...engine.settings import GameSettings
from ...games.pairs.boards import capacity
from ...pages.language import Language
from ...pages.views.fitting import FITS, fit
from ...wordlists.column_names import LANGUAGES
from ...wordlists.formats.contents import Table
from ...wordlists.reading import Fault, Note, Reason, Row
from ...wordlists.table import Check, PairTable
from ..carrying import pack
from ..draft import MOST_ROWS, Draft, Import, Work
from .pictures import NO_PICKER, Picker

DOUBTS = (
    *(Note.HYPHENS_KEPT, Note.NUMBERS_KEPT, Note.LETTERED_ANSWERS, Note.RIVAL_SEPARATOR),
    *(Note.ENCODING, Note.HIDDEN_ROWS, Note.HIDDEN_COLUMNS, Note.REST_LEFT_OUT, Note.TABLES_LEFT_OUT),
)
BLANK_ROW = Row(), Check()

_BOARDS = ("4x4", "4x5", "4x6")
# At 360x640, four, three or two cards of such words stand in a row. A board shrinks to a smaller deck.
_BOARDS_BY_FIT = {10: _BOARDS, 15: ("4x4",), FITS[-1]: ("3x4",)}
_SAMPLE_LENGTH = 16
_LEAST_ROWS = 3
_MOST_COLUMNS = 6
_NEVER_A_CARD = (Reason.TITLE, Reason.HEADER, Reason.NO_WORDS)


class Offer(NamedTuple):
    """A finished deck, ready to play and to share, or else why there is none."""

    deck: Deck | None = None
    code: str = ""
    fault: Fault | None = None
    game: Game[Any] | None = None
    address: str = ""


class Bench(NamedTuple):
    work: Work = Work()
    pasted: str = ""
    refusal: Fault | None = None  # of this post's list or file
    file_name: str = ""
    taken: bool = False  # a list or a file has just become rows
    asked: bool = False  # for a deck, and not only typed
    state_damaged: bool = False  # the hidden field did not come back whole
    picker: Picker = NO_PICKER
    offers: Sequence[Offer] = (Offer(),)  # one for each set

    @property
    def draft(self) -> Draft:
        return self.work.draft

    @property
    def offer(self) -> Offer:
        return self.offers[self.draft.shown]

    @property
    def fault(self) -> Fault | None:
        question = self.draft.latest and self.draft.latest.question
        return (
            self.refusal or question or (self.offer.fault if self.asked or not self.draft.is_empty else None)
        )

    @property
    def state(self) -> str:
        return pack(self.work)


EMPTY = Bench()


def offer_for(
    table: PairTable, languages: tuple[str, str], pairs: type[Game[Any]], address: Callable[[str], str]
) -> Offer:
    """On the smallest board that holds the whole deck, or else the largest that a phone shows whole."""
    deck, code, fault = table.outcome(languages)
    if not deck:
        return Offer(fault=fault)
    widest = max(fit(side) for pair in deck.pairs for side in pair)
    boards = next(boards for longest, boards in _BOARDS_BY_FIT.items() if widest <= longest)
    game = pairs(GameSettings({"board": _roomy(boards, deck)}, {"deck": code}))
    return Offer(deck, code, None, game, address(game.query()))


def for_a_class(deck: Deck, code: str, game: Game[Any]) -> Game[Any]:
    """For two teams, on a screen where long words need no smaller board."""
    return type(game)(GameSettings({"board": _roomy(_BOARDS, deck), "players": "2"}, {"deck": code}))


def _roomy(boards: tuple[str, ...], deck: Deck) -> str:
    return next((board for board in boards if capacity(board) >= len(deck.families)), boards[-1])


def rows(table: PairTable) -> list[tuple[Row, Check]]:
    """There is always a blank one to type in."""
    shown = list(zip(table.rows, table.checks(), strict=True))
    blanks = max(_LEAST_ROWS - len(shown), not shown or any(shown[-1][0].sides))
    return (shown + [BLANK_ROW] * blanks)[:MOST_ROWS]


def rows_left_out(table: PairTable) -> int:
    """Those that she may have wanted."""
    return sum(
        any(row.sides) and not check.plays and row.reason not in _NEVER_A_CARD for row, check in rows(table)
    )


def language_names(language: Language, site_languages: Sequence[str], chosen: str) -> dict[str, str]:
    tags = filter(None, (*LANGUAGES, *site_languages, chosen))
    return {tag: language.locale.languages.get(tag, tag) for tag in tags}


def column_choices(latest: Import) -> dict[str, str]:
    """Each two columns, labelled with a sample of both."""
    worded = [column for column in latest.columns if column.worded]
    columns = (worded if len(worded) > 2 else list(latest.columns))[:_MOST_COLUMNS]
    return {
        f"{first.number}-{second.number}": f"{sample(first.sample)} + {sample(second.sample)}"
        for first, second in combinations(columns, 2)
    }


def could_be_two_lists(latest: Import) -> bool:
    return sum(column.worded for column in latest.columns) in range(4, 53, 2)


def first_words(table: Table) -> str:
    return sample(" ".join(cell[:_SAMPLE_LENGTH] for row in table.rows[:1] for cell in row.cells if cell))


def sample(text: str) -> str:
    short = text if len(text) <= _SAMPLE_LENGTH else text[: _SAMPLE_LENGTH - 1] + "…"
    return f"\N{FIRST STRONG ISOLATE}{short}\N{POP DIRECTIONAL ISOLATE}"
