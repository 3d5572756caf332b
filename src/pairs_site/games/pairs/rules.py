"""The rules of pairs."""

from collections.abc import Mapping, Sequence
from functools import partial
from hashlib import blake2b
from typing import Any, ClassVar, Self, cast

from ...decks.themes import Theme
from ...engine.caching import cached_briefly
from ...engine.game import Action, Game, Refused, index
from ...engine.link import read_link, read_settings
from ...engine.settings import GameSettings, Notice
from ...engine.stream import Dealer
from . import computer
from .boards import LEVELS
from .day import read_date, settle_day
from .figures import figures
from .halves import half_of, in_halves
from .layout import read_layout
from .lesson import lesson
from .options import (
    CHALLENGE_FIELDS,
    COMFORT,
    FIRST_THEMES,
    TEXT_NAMES,
    VIEW,
    options_with,
    settle,
    settle_child,
)
from .setup import set_up
from .state import Deal, Phase, State, pack, unpack
from .view import View, show

_EVERY_CARD = -1  # as a set of bits
_MOST_BLAME = 255  # a byte


class Pairs(Game[State]):
    name = "pairs"
    text_names = TEXT_NAMES
    one_off = (*CHALLENGE_FIELDS, "only", "day", "practice")
    comfort = COMFORT
    actions = frozenset({"card", "close", "step", "look"})
    themes: ClassVar[Mapping[str, Theme]]
    edited: ClassVar[Theme | None] = None  # today's theme, where the game goes on with an earlier edition

    def __init__(self, settings: GameSettings) -> None:
        super().__init__(settings)
        self.setup = set_up(self.settings, self.themes)
        theme, deck = self.setup.theme, self.setup.deck
        if read_date(day := self.texts.get("day", "")):
            self.occasion = day
        self.carried = read_layout(self.texts.get("deal", ""), theme, self.setup.pairs)
        self.digest = self.digest_with(theme)
        self.shared_deal = self.occasion or self.texts.get("deal", "")
        self.board_only = self.choices["view"] != "page"
        self.opens_dealt = self.setup.face_up
        self.unlisted = deck is not None
        self._pool = (self.setup.selected or theme).pool(self.setup.pairs)
        self._cards = 2 * self.setup.pairs
        self._memory = computer.MEMORY.get(self.choices["opponent"], 0)

    @classmethod
    def with_themes(cls, themes: Mapping[str, Theme], usual: str = "") -> type[Self]:
        return type(cls.__name__, (cls,), {"themes": themes, "options": options_with(themes, usual)})

    @classmethod
    def with_implied(cls, query: str) -> str:
        """A child begins with the smallest board. A size that the link names comes later, and so wins."""
        settings, _ = read_settings(query, [VIEW], text_names=())
        return f"board={LEVELS[0]}&{query}" if settings.choices["view"] == "child" else query

    @classmethod
    def settle(cls, settings: GameSettings) -> tuple[GameSettings, tuple[Notice, ...]]:
        defaults = {option.name: option.default for option in cls.options}
        settings, overruled = settle_day(settle_child(settings), defaults, cls.themes)
        settings, clashes = settle(settings)
        return settings, overruled + clashes

    def query(self, **changes: str) -> str:
        implied = {"board": "", "theme": ""} if changes.get("day", self.occasion) else {}
        query = super().query(**implied | changes)
        chosen = {**self.choices, **changes}
        if chosen["view"] == "child" and chosen["board"] and not query.startswith("board="):
            return f"board={chosen['board']}&{query}"  # Left out, the usual size would mean her first level.
        return query

    @classmethod
    def figures(cls) -> Mapping[str, Any]:
        return figures()

    def as_it_was(self, digest: bytes) -> Self:
        if digest == self.digest or self.setup.deck:
            return super().as_it_was(digest)
        if kind := _earlier_kind(type(self), self.query(), digest):
            return cast(Self, kind(self.settings))
        raise Refused("changed")

    def digest_with(self, theme: Theme) -> bytes:
        if self.carried:
            return blake2b(self.texts["deal"].encode(), digest_size=8).digest()
        if self.setup.round:
            return blake2b(self.texts["practice"].encode() + theme.digest, digest_size=8).digest()
        if self.occasion:
            return self.occasion.encode() + theme.digest  # so no other link has this deal, or opens its token
        if selected := theme.selected(self.texts.get("only", "")):
            return selected.digest
        if self.setup.deck and not self.setup.is_picked:
            return self.setup.deck.digest
        return b"" if theme.digest.hex() == FIRST_THEMES.get(theme.id) else theme.digest

    def deal(self, dealer: Dealer) -> Deal:
        if self.carried:
            return cast(Deal, self.carried)
        stream = dealer.stream("deal")
        slots = self.laid_out(stream.shuffled(range(self._cards)))
        families = stream.subset(self._pool, self.setup.pairs)
        return Deal([stream.choice(family) if len(family) > 1 else family[0] for family in families], slots)

    def laid_out(self, shuffled: list[int]) -> list[int]:
        return in_halves(shuffled, self.setup.columns) if self.setup.face_up else shuffled

    def start(self, dealer: Dealer) -> State:
        return self.start_with(self.deal(dealer))

    def start_with(self, deal: Deal) -> State:
        """Returns the board before the first tap. In a race each pupil has a layout of her own."""
        blank = bytes(self._cards)
        phase = Phase.BEFORE_LOOK if self.setup.look else Phase.PLAY
        opening_card = self.setup.opening_card(deal)
        turned = b"" if opening_card is None else bytes([opening_card])
        return State(deal=deal, owners=blank, forgotten=blank, phase=phase, turned=turned)

    def pack(self, state: State) -> bytes:
        return pack(state)

    def unpack(self, data: bytes, dealer: Dealer) -> State:
        return unpack(data, self.deal(dealer))

    def running(self, state: State) -> bool:
        return state.seen != 0 and not state.over

    def unfinished(self, state: State) -> bool:
        return self.running(state) or (
            self.setup.look and state.phase != Phase.BEFORE_LOOK and not state.over
        )

    def view(self, trail: Sequence[State], whole: bool) -> View:
        view = show(self.setup, trail, whole)
        if view.lesson and self.edited:  # its link names pairs by their places today
            view.lesson = lesson(trail[-1], self.edited)
        return view

    def act(self, state: State, action: Action, dealer: Dealer) -> State:
        name, value = action
        computer_moves = state.turn == self.setup.computer
        if name == "card":
            card = index(value, self._cards)
            if computer_moves:
                return state
            return state._replace(turned=b"") if self._tap_only_closes(state) else self._flip(state, card)
        if name == "close":
            index(value, self._cards)
            return state._replace(turned=b"") if state.missed else state
        if name == "step":
            if state.over or not computer_moves:
                return state
            return self._flip(state, self._computer_card(state, dealer))
        if value == "start":
            return state._replace(phase=Phase.LOOKING) if state.phase == Phase.BEFORE_LOOK else state
        if value == "end":
            return state._replace(phase=Phase.PLAY) if state.phase == Phase.LOOKING else state
        raise Refused("action")

    def _tap_only_closes(self, state: State) -> bool:
        """Whoever taps to close a person's miss must not spend the next player's card."""
        setup = self.setup
        return state.missed and not (setup.reveal or setup.solo or setup.follows_computer(state.turn))

    def _flip(self, state: State, card: int) -> State:
        if state.owners[card] or state.turned == bytes([card]):
            return state
        turned = self._turned_after(state, card)
        if len(turned) == 2:
            state = self._judged(state, *turned)
        skipped = state.phase in (Phase.BEFORE_LOOK, Phase.LOOK_SKIPPED)
        phase = Phase.LOOK_SKIPPED if skipped else Phase.PLAY
        return state._replace(phase=phase, turned=turned, seen=state.seen | 1 << card)

    def _turned_after(self, state: State, card: int) -> bytes:
        """Returns the cards of the move in progress, once this card has been tapped."""
        if len(state.turned) != 1:
            return bytes([card])
        chosen = state.turned[0]
        if not self._changes_choice(chosen, card):
            return bytes([chosen, card])
        if self.setup.must_answer(state, chosen):
            return bytes([chosen])  # It is announced again, so that the pupil hears what is asked.
        return bytes([card])

    def _changes_choice(self, chosen: int, card: int) -> bool:
        """Face up, a card in the same half cannot be meant as the partner."""
        half = partial(half_of, pairs=self.setup.pairs, columns=self.setup.columns)
        return self.setup.face_up and half(chosen) == half(card)

    def _judged(self, state: State, first: int, second: int) -> State:
        """The state once a move's two cards have been compared."""
        partner = state.deal.partner(first)
        matched = second == partner
        looked = self.setup.look and state.phase != Phase.LOOK_SKIPPED
        shown = _EVERY_CARD if looked or self.setup.face_up else state.seen
        memory = (
            computer.remember(state.memory, first, second, matched, self._memory) if self._memory else b""
        )
        state = state._replace(moves=state.moves + 1, memory=memory)
        if matched:
            owners = bytearray(state.owners)
            owners[first] = owners[second] = state.turn + 1
            # Turning the only unseen card is deduction, not luck.
            lucky = not shown >> second & 1 and shown.bit_count() < self._cards - 1
            return state._replace(owners=bytes(owners), lucky=state.lucky + lucky)
        state = state._replace(turn=(state.turn + 1) % self.setup.seats)
        if not (shown >> partner & 1 or shown >> second & 1):
            return state
        # On the open card of the pair that was sought: a count on its partner would tell where that lies.
        forgotten = bytearray(state.forgotten)
        forgotten[first] = min(_MOST_BLAME, forgotten[first] + 1)
        return state._replace(forgotten=bytes(forgotten), slips=state.slips + 1)

    def _computer_card(self, state: State, dealer: Dealer) -> int:
        first = state.turned[0] if len(state.turned) == 1 else None
        closed = [card for card, owner in enumerate(state.owners) if not owner and card != first]
        remembered = list(state.memory) if self._memory else [c for c in closed if state.seen >> c & 1]
        if first is not None:
            remembered.append(first)
        known = {card: state.deal.slots[card] >> 1 for card in remembered}
        stream = dealer.stream("computer", 2 * state.moves + (first is not None))
        return computer.choose(closed, known, first, expert=not self._memory, stream=stream)


@cached_briefly(32)
def _earlier_kind(kind: type[Pairs], query: str, digest: bytes) -> type[Pairs] | None:
    """Nothing keeps an owner's earlier theme, but the digest tells which guess at it is right."""
    game = cast(Pairs, read_link(kind, query).game)
    theme = game.setup.theme
    for earlier in theme.earlier_editions():
        if game.digest_with(earlier) == digest:
            return type(
                kind.__name__, (kind,), {"themes": {**kind.themes, theme.id: earlier}, "edited": theme}
            )
    return None


GAME = Pairs
