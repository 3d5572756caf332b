"""The rules of pairs."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...engine.game import Action, Game, Refused, index
from ...engine.stream import Dealer
from . import computer
from .figures import figures
from .state import Deal, Phase, State, pack, unpack
from .table import BOARDS, OPTIONS, TEXT_NAMES, WIDE_BOARDS, lay_table
from .themes import PICTURES
from .view import View, show


class Pairs(Game[State]):
    name = "pairs"
    options = OPTIONS
    text_names = TEXT_NAMES
    actions = frozenset({"card", "step", "look"})
    words = PICTURES
    boards = BOARDS
    wide_boards = tuple(board for board in WIDE_BOARDS if board not in BOARDS)

    def __init__(self, choices: Mapping[str, str], texts: Mapping[str, str]) -> None:
        super().__init__(choices, texts)
        self.table = lay_table(self.choices, self.texts, self.notices)
        self.digest = self.table.deck.digest if self.table.deck else b""
        self.embeddable = self.table.style.projector
        self._pool = self.table.theme.pool(self.table.pairs)
        self._cards = 2 * self.table.pairs
        self._memory = computer.MEMORY.get(self.choices["opponent"], 0)
        self._look = self.choices["look"] == "on"
        self._tap_closes = not self.table.reveal and self.table.seats > 1

    def deal(self, dealer: Dealer) -> Deal:
        stream = dealer.stream("deal")
        slots = stream.shuffled(range(self._cards))
        families = stream.subset(self._pool, self.table.pairs)
        return Deal([stream.choice(family) if len(family) > 1 else family[0] for family in families], slots)

    def start(self, dealer: Dealer) -> State:
        blank = bytes(self._cards)
        return State(self.deal(dealer), blank, blank, Phase.BEFORE_LOOK if self._look else Phase.PLAY)

    def pack(self, state: State) -> bytes:
        return pack(state)

    def unpack(self, data: bytes, dealer: Dealer) -> State:
        return unpack(data, self.deal(dealer))

    def running(self, state: State) -> bool:
        return state.seen != 0 and 0 in state.owners

    def view(self, trail: Sequence[State], whole: bool) -> View:
        return show(self.table, trail, whole)

    @classmethod
    def figures(cls) -> Mapping[str, Any]:
        return figures()

    def act(self, state: State, action: Action, dealer: Dealer) -> State:
        name, value = action
        computer_moves = state.turn == self.table.computer
        if name == "card":
            card = index(value, self._cards)
            if computer_moves:
                return state
            if self._tap_closes and state.missed and not self.table.follows_computer(state.turn):
                return state._replace(turned=b"")
            return self._flip(state, card)
        if name == "step":
            if state.over or not computer_moves:
                return state
            return self._flip(state, self._computer_card(state, dealer))
        if value == "start":
            return state._replace(phase=Phase.LOOKING) if state.phase == Phase.BEFORE_LOOK else state
        if value == "end":
            return state._replace(phase=Phase.PLAY) if state.phase == Phase.LOOKING else state
        raise Refused("action")

    def _flip(self, state: State, card: int) -> State:
        deal, owners, forgotten, _, turn, moves, slips, lucky, seen, turned, memory = state
        if owners[card] or turned == bytes([card]):
            return state
        if len(turned) != 1:
            turned = bytes([card])
        else:
            first, partner = turned[0], deal.partner(turned[0])
            shown = -1 if self._look else seen  # -1 has every bit set
            if card == partner:
                taken = bytearray(owners)
                taken[first] = taken[card] = turn + 1
                owners = bytes(taken)
                # Turning the only unseen card is deduction, not luck.
                lucky += not shown >> card & 1 and shown.bit_count() < self._cards - 1
            else:
                turn = (turn + 1) % self.table.seats
                if shown >> partner & 1 or shown >> card & 1:
                    # Counted on an open card: a count on the closed partner would tell where it lies.
                    blamed = first if shown >> partner & 1 else card
                    counts = bytearray(forgotten)
                    counts[blamed] = min(255, counts[blamed] + 1)
                    forgotten, slips = bytes(counts), slips + 1
            if self._memory:
                memory = computer.remember(memory, first, card, card == partner, self._memory)
            turned, moves = bytes([first, card]), moves + 1
        seen |= 1 << card
        return State(deal, owners, forgotten, Phase.PLAY, turn, moves, slips, lucky, seen, turned, memory)

    def _computer_card(self, state: State, dealer: Dealer) -> int:
        first = state.turned[0] if len(state.turned) == 1 else None
        closed = [card for card, owner in enumerate(state.owners) if not owner and card != first]
        remembered = list(state.memory) if self._memory else [c for c in closed if state.seen >> c & 1]
        if first is not None:
            remembered.append(first)
        known = {card: state.deal.slots[card] >> 1 for card in remembered}
        stream = dealer.stream("computer", 2 * state.moves + (first is not None))
        return computer.choose(closed, known, first, not self._memory, stream)


GAME = Pairs
