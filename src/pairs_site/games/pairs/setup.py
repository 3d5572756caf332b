"""What a game's settings come to: its cards, its board and its seats."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, sqrt
from typing import NamedTuple

from ...decks.choosing import chosen_cards
from ...decks.link import Deck
from ...decks.themes import Theme
from ...engine.settings import GameSettings
from .boards import BOARDS, LEVELS, WIDE_BOARDS, capacity, dimensions, next_size, turned
from .halves import columns_for
from .odds import mean_moves
from .options import NAME_FIELDS, is_face_up
from .practice import Round, read_round
from .state import Deal, State

_FACE_UP_MISS = 2  # seconds, where nothing is left to close with a tap
_CHILD_MISS = 3  # seconds, in which she hears a name and looks at both cards


class Appearance(NamedTuple):
    """The settings that show in a card, an announcement or the status."""

    pairs: int
    columns: int
    wordy: bool  # whether cards hold words, and so may need more width
    projector: bool
    child: bool
    face_up: bool
    practice: bool
    names: tuple[str, ...]  # one per seat; empty where none was given
    computer: int | None  # its seat, from 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Setup:
    source: Theme  # the theme or the deck, before `pick` takes a part of it
    theme: Theme  # all the cards of this link, even if only some of their pairs are played
    selected: Theme | None  # those, if so
    deck: Deck | None
    round: Round | None  # of practice, as it stood before this board
    pairs: int
    shrunk: bool  # whether there are too few for the chosen board
    columns: int
    rows: int
    next_board: str | None
    wide_board: str  # this board turned for a projector
    seats: int
    computer: int | None  # its turn, from 0
    beat: int | None  # the move count in a challenge
    reveal: int  # seconds that a miss stays open; 0 waits for a tap
    look: bool
    face_up: bool
    appearance: Appearance

    def follows_computer(self, turn: int) -> bool:
        return (turn - 1) % self.seats == self.computer

    def opening_card(self, deal: Deal) -> int | None:
        """Returns the card that is already chosen when a board of practice opens, if there is one."""
        if not self.round:
            return None
        wanted = self.round.opening_pair
        for number, pair in enumerate(deal.pairs):
            if pair.id == wanted:
                return deal.slots.index(2 * number)
        return None

    def must_answer(self, state: State, card: int) -> bool:
        """Says whether this is the opening card, and it still waits for its first try."""
        return state.moves == 0 and card in state.turned and card == self.opening_card(state.deal)

    @property
    def is_picked(self) -> bool:
        return self.theme is not self.source

    @property
    def solo(self) -> bool:
        return self.seats == 1

    @property
    def ragged(self) -> bool:
        """Whether the last row is short."""
        return 2 * self.pairs % self.columns != 0

    @property
    def prompts(self) -> bool:
        """Whether a button or a hint below the board is ever needed."""
        return self.computer is not None or self.look or not self.reveal

    @property
    def mean(self) -> Fraction:
        return mean_moves(self.pairs)


def _seconds_for_a_miss(settings: GameSettings) -> int:
    if settings.choices["view"] == "child":
        return _CHILD_MISS
    if settings.choices["reveal"] != "tap":
        return int(settings.choices["reveal"])
    return _FACE_UP_MISS if is_face_up(settings) else 0


def set_up(settings: GameSettings, themes: Mapping[str, Theme]) -> Setup:
    choices = settings.choices
    source, deck = chosen_cards(settings, themes)
    theme = source.picked(settings.texts.get("pick", "")) or source

    face_up = is_face_up(settings)
    practice = read_round(code, theme) if (code := settings.texts.get("practice")) else None
    selected = theme.selected(practice.board if practice else settings.texts.get("only", ""))
    available = len((selected or theme).families)

    board = choices["board"]
    columns, rows = dimensions(board)
    pairs = min(capacity(board), available)
    if face_up:
        columns = columns_for(pairs, wordy=theme.wordy)
    elif pairs < capacity(board):
        columns = min(columns, ceil(sqrt(2 * pairs * max(1, columns / rows))))
    is_child = choices["view"] == "child"
    if is_child:  # Her next board is dealt from all the cards, and not from this one's selection.
        next_board = next_size(board, LEVELS) if pairs < len(theme.families) else None
    else:
        sizes = WIDE_BOARDS if board in WIDE_BOARDS and board not in BOARDS else BOARDS
        next_board = next_size(board, sizes) if pairs < available else None

    people = int(choices["players"])
    computer = None if choices["opponent"] == "none" else people
    names = [settings.texts.get(field, "") for field in NAME_FIELDS[:people]]
    if computer is not None:
        names.append("")

    return Setup(
        source=source,
        theme=theme,
        selected=selected,
        deck=deck,
        round=practice,
        pairs=pairs,
        shrunk=pairs < capacity(board) and not practice,
        columns=columns,
        rows=ceil(2 * pairs / columns),
        next_board=next_board,
        wide_board=turned(board),
        seats=len(names),
        computer=computer,
        beat=int(settings.texts.get("beat") or 0) or None,
        reveal=_seconds_for_a_miss(settings),
        look=choices["look"] == "on",
        face_up=face_up,
        appearance=Appearance(
            pairs=pairs,
            columns=columns,
            wordy=theme.wordy,
            projector=choices["view"] == "projector",
            child=is_child,
            face_up=face_up,
            practice=practice is not None,
            names=tuple(names),
            computer=None if computer is None else computer + 1,
        ),
    )
