"""The deck editor's form, the rows of its preview, and the finished deck that it offers."""

from collections import defaultdict
from itertools import combinations
from typing import Any, NamedTuple

from ...decks.link import Deck
from ...engine.game import Game
from ...engine.settings import GameSettings
from ...games.pairs.boards import capacity
from ...pages.views.fitting import FITS, fit
from ...wordlists.decisions import Decision, line_key, read_decisions
from ...wordlists.draft import Draft
from ...wordlists.reading import Fault, Guess, Omission, Place, Reading, Remark
from ...wordlists.source import Source

EMPTY = Draft()
REMARKS_IN_SIGHT = 6  # the others are marked in the list
ABOUT_A_FILE = (
    *(Fault.WORKBOOK, Fault.DOCUMENT, Fault.NOT_TEXT, Fault.EMPTY_FILE, Fault.DAMAGED_FILE),
    *(Fault.FILE_TOO_LARGE, Fault.UNPACKS_TOO_LARGE, Fault.BUSY),
)

_BOARDS = ("4x4", "4x5", "4x6")
# At 360x640, four, three or two cards of such words stand in a row. A board shrinks to a smaller deck.
_BOARDS_BY_FIT = {10: _BOARDS, 15: ("4x4",), FITS[-1]: ("3x4",)}
_SAMPLE_LENGTH = 16
_ABOUT_ALL_LINES = (
    Fault.WHICH_COLUMNS,
    Fault.DECIMALS_OR_PAIRS,
    Fault.TOO_MANY_PAIRS,
)  # though they name one


class Offer(NamedTuple):
    """A finished deck, ready to play and to share."""

    game: Game[Any]
    address: str


class Row(NamedTuple):
    """A line of the list, as the preview shows it."""

    line: int
    text: str
    key: str
    sides: tuple[str, str] | None  # if it is in the deck
    omission: Remark | None
    fault: Remark | None
    notes: list[Remark]
    doubted: bool
    could_be_header: bool
    settled: bool  # no tap would change it


def rows(draft: Draft, reading: Reading) -> list[Row]:
    decisions = read_decisions(draft.choices.rows)
    entries = {entry.place: entry for entry in reading.entries}
    remarks: dict[Place, list[Remark]] = defaultdict(list)
    for remark in reading.remarks:
        if remark.line and remark.cause not in _ABOUT_ALL_LINES:
            remarks[remark.place].append(remark)

    def row(place: Place) -> Row:
        entry, said = entries.get(place), Reading(remarks=remarks[place])
        text = (entry or said.remarks[0]).text
        omission, key = next(iter(said.omissions), None), line_key(text)
        final = omission and omission.cause in (Omission.REPEATED, Omission.FILE_ADDED)
        return Row(
            line=place.line,
            text=text,
            key=key,
            sides=entry.sides if entry else None,
            omission=omission,
            fault=next(iter(said.faults), None),
            notes=said.notes,
            doubted=bool(said.guesses),
            could_be_header=place in reading.tops,
            settled=bool(final or (omission and omission.cause is Omission.NO_WORDS and decisions.get(key))),
        )

    return [row(place) for place in sorted({*entries, *remarks})]


def lines_left_out(reading: Reading) -> int:
    """Those that she may have wanted."""
    harmless = (Omission.TITLE, Omission.NO_WORDS, Omission.FILE_ADDED)
    return sum(omission.cause not in harmless for omission in reading.omissions)


def on_one_line(remarks: list[Remark]) -> list[Remark]:
    """Those that leaving their line out would settle."""
    return [remark for remark in remarks if remark.line and remark.cause not in _ABOUT_ALL_LINES]


def decide(decision: str, remarks: list[Remark]) -> str:
    """The value of a button that does so to each of their lines."""
    return "".join(Decision(decision) + line_key(remark.text) for remark in remarks)


def doubts(reading: Reading) -> list[Remark]:
    """One about a line that has a fault as well can wait."""
    faulty = {fault.place for fault in on_one_line(reading.faults)}
    return [r for r in reading.guesses if r.place not in faulty or r.cause is Guess.MAYBE_HEADER]


def game_for(deck: Deck, code: str, pairs: type[Game[Any]]) -> Game[Any]:
    """On the smallest board that holds the whole deck, or else the largest that a phone shows whole."""
    widest = max(fit(side) for pair in deck.pairs for side in pair)
    boards = next(boards for longest, boards in _BOARDS_BY_FIT.items() if widest <= longest)
    return pairs(GameSettings({"board": _roomy(boards, deck)}, {"deck": code}))


def for_a_class(deck: Deck, code: str, game: Game[Any]) -> Game[Any]:
    """For two teams, on a screen where long words need no smaller board."""
    return type(game)(GameSettings({"board": _roomy(_BOARDS, deck), "players": "2"}, {"deck": code}))


def _roomy(boards: tuple[str, ...], deck: Deck) -> str:
    return next((board for board in boards if capacity(board) >= len(deck.families)), boards[-1])


def column_choices(reading: Reading, *, words_only: bool = False) -> dict[str, str]:
    """Each two columns, labelled with a sample of both."""
    columns = [column for column in reading.columns if column in reading.word_columns]
    if not words_only or len(columns) < 3:
        columns = list(reading.columns)
    return {
        f"{first}-{second}": f"{_sample(reading.columns[first])} + {_sample(reading.columns[second])}"
        for first, second in combinations(columns, 2)
    }


def could_be_two_lists(reading: Reading) -> bool:
    return len(reading.word_columns) in (4, 6, 8)


def version_samples(source: Source) -> list[str]:
    """A few words of each: for encodings, from a line on which they differ."""

    def sample(text: str) -> str:
        lines = (
            line for line in text.split("\n") if line.strip() and not (source.encoded and line.isascii())
        )
        return _sample(" ".join(next(lines, "")[:200].replace('"', "").split()))

    return [sample(version.text) for version in source.versions]


def _sample(text: str) -> str:
    short = text if len(text) <= _SAMPLE_LENGTH else text[: _SAMPLE_LENGTH - 1] + "…"
    return f"\N{FIRST STRONG ISOLATE}{short}\N{POP DIRECTIONAL ISOLATE}"  # an <option> can hold no <bdi>
