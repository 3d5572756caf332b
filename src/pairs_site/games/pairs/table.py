"""The settings of a pairs game, and the table that they lay out."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil, sqrt
from typing import NamedTuple

from ...engine.game import Notice, Option, Refused, Scope
from . import deck as decks
from .odds import mean_moves
from .themes import THEMES, Theme, deck_theme

BOARDS = ("2x3", "3x4", "4x4", "4x5", "4x6", "5x6", "6x6")  # by size
WIDE_BOARDS = ("3x2", "4x3", "4x4", "5x4", "6x4", "6x5", "6x6")
MAX_SEATS = 4
MAX_NAME = 20

OPTIONS: tuple[Option, ...] = (
    Option("board", tuple(dict.fromkeys(("4x4", *BOARDS, *WIDE_BOARDS)))),
    Option("players", ("1", "2", "3", "4"), Scope.RULES),
    Option("theme", tuple(THEMES)),
    Option("opponent", ("none", "easy", "medium", "hard", "expert"), Scope.RULES),
    Option("reveal", ("1", "2", "4", "tap"), Scope.RULES),
    Option("look", ("off", "on")),  # part of the deal, or a first look would give a challenge away
    Option("clock", ("on", "off"), Scope.PAGE),
    Option("sound", ("off", "on"), Scope.PAGE),
    Option("view", ("page", "projector"), Scope.PAGE),
)
NAME_FIELDS = tuple(f"name{seat}" for seat in range(1, MAX_SEATS + 1))
TEXT_NAMES = (*NAME_FIELDS, "deal", "beat", "deck")


def dimensions(board: str) -> tuple[int, int]:
    columns, rows = board.split("x")
    return int(columns), int(rows)


def capacity(board: str) -> int:
    """In pairs."""
    columns, rows = dimensions(board)
    return columns * rows // 2


class Style(NamedTuple):
    """The settings that show in a card, an announcement or the status."""

    pairs: int
    columns: int
    wordy: bool  # whether cards hold words, and so may need more width
    projector: bool
    sound: bool
    names: tuple[str, ...]  # one per seat; empty where none was given
    computer: int | None


@dataclass(frozen=True, slots=True)
class Table:
    theme: Theme
    deck: decks.Deck | None
    pairs: int
    columns: int
    rows: int
    next_board: str | None
    seats: int
    computer: int | None  # its seat, from 0
    beat: int | None  # the move count in a challenge
    wide_board: str  # this board turned for a projector
    reveal: int  # seconds that a miss stays open; 0 waits for a tap
    prompts: bool  # whether a button below the board is ever needed
    style: Style

    def follows_computer(self, turn: int) -> bool:
        return (turn - 1) % self.seats == self.computer

    @property
    def mean(self) -> Fraction:
        return mean_moves(self.pairs)


def lay_table(choices: dict[str, str], texts: dict[str, str], notices: list[Notice]) -> Table:
    """Settles settings that clash, correcting them in place and adding a notice for each."""
    try:
        deck = decks.decode(texts["deck"]) if texts.get("deck") else None
    except decks.DeckError:
        raise Refused("deck") from None
    theme = deck_theme(deck.pairs) if deck else THEMES[choices["theme"]]

    board = choices["board"]
    columns, rows = dimensions(board)
    pairs = min(capacity(board), len(theme.families))
    if pairs < capacity(board):
        columns = min(columns, ceil(sqrt(2 * pairs * max(1, columns / rows))))
    sizes = BOARDS if board in BOARDS else WIDE_BOARDS
    larger = sizes[sizes.index(board) + 1 :] if pairs < len(theme.families) else ()

    people = int(choices["players"])
    if people == MAX_SEATS and choices["opponent"] != "none":
        choices["opponent"] = "none"
        notices.append(Notice("no-seat"))
    computer = None if choices["opponent"] == "none" else people

    for field in NAME_FIELDS:
        if len(texts.get(field, "")) > MAX_NAME:
            texts[field] = texts[field][:MAX_NAME].rstrip()
            notices.append(Notice("long-name", field, texts[field]))
    names = [texts.get(field, "") for field in NAME_FIELDS[:people]] + ([] if computer is None else [""])

    beat = texts.get("beat", "")
    if not (beat.isascii() and beat.isdigit() and len(beat) < 7 and texts.get("deal")):
        beat = texts["beat"] = ""

    return Table(
        theme=theme,
        deck=deck,
        pairs=pairs,
        columns=columns,
        rows=ceil(2 * pairs / columns),
        next_board=larger[0] if larger else None,
        seats=len(names),
        computer=computer,
        beat=int(beat or 0) or None,
        wide_board=WIDE_BOARDS[sizes.index(board)],
        reveal=0 if choices["reveal"] == "tap" else int(choices["reveal"]),
        prompts=computer is not None or choices["look"] == "on",
        style=Style(
            pairs=pairs,
            columns=columns,
            wordy=deck is not None or choices["theme"] in ("words", "english"),
            projector=choices["view"] == "projector",
            sound=choices["sound"] == "on",
            names=tuple(names),
            computer=computer,
        ),
    )
