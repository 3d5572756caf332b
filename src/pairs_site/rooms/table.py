"""One game in a room. The rules are those of pairs; the deal and the token are the room's."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from ..engine.caching import cached_briefly
from ..engine.stream import Dealer
from ..games.pairs.rules import Pairs
from ..games.pairs.state import Deal, State, pack, unpack
from . import limits
from .records import Plan, Progress, Room
from .settings import rules
from .tokens import RoomKey

_RECENT = 32  # cards


@cached_briefly(limits.STREAMS)
def _deal(
    key: RoomKey, pairs_type: type[Pairs], query: str, cards: str, round: int, owner: str
) -> tuple[Dealer, Deal]:
    """It takes a query, not a game, so that its cache holds no whole deck for each entry."""
    game = rules(pairs_type, query, cards)
    dealer = key.site_key.dealer(game, f"{key.link} {round}".encode())
    pairs, slots = game.deal(dealer)
    return dealer, Deal(pairs, game.laid_out(dealer.stream(f"layout {owner}").shuffled(slots)))


class Table:
    """Everyone in a round has the same pairs, and each `owner` another layout."""

    def __init__(self, key: RoomKey, plan: Plan, room: Room, game: Pairs, owner: str) -> None:
        self.game, self._room = game, room
        self._dealer, self._deal = _deal(key, type(game), plan.query, room.cards, room.round, owner)

    def state(self, progress: Progress) -> State:
        if progress.state:
            return unpack(progress.state, self._deal)
        first = (self._room.round - 1) % self.game.setup.seats  # each rematch has another beginner
        return self.game.start_with(self._deal)._replace(turn=first)

    def flip(self, state: State, card: int) -> State:
        after = self.game.act(state, ("card", str(card)), self._dealer)
        return after if after.turn == state.turn else after._replace(turn=self.next_turn(state))

    def next_turn(self, state: State) -> int:
        """It passes over those who have left."""
        players = self._room.players
        turns = ((state.turn + step) % len(players) for step in range(1, len(players)))
        return next((turn for turn in turns if self._room.seat(players[turn].id)), state.turn)

    def retrace(self, start: Progress, end: Progress, cards: Sequence[int]) -> list[State] | None:
        """Each state on the way, if just these taps lead from `start` to `end`."""
        if start.rank + len(cards) != end.rank:
            return None
        trail = [self.state(start)]
        for card in cards:
            trail.append(self.flip(trail[-1], card))
        return trail if start == end or pack(trail[-1]) == end.state else None

    def catch_up(self, start: Progress, end: Progress) -> list[State] | None:
        """Likewise, for somebody who does not know the taps."""
        return self.retrace(start, end, _taps_between(start, end))

    def first_miss(self, start: Progress, end: Progress) -> Progress:
        """The game at the first miss on that way, so that it can be shown before the rest. Or else `end`."""
        trail = self.catch_up(start, end) or []
        for count, (before, after) in enumerate(pairwise(trail[:-1]), 1):
            if after.missed and after is not before:
                cards = _taps_between(start, end)[:count]
                return after_taps(start, cards, trail[: count + 1], end.moved, end.epoch)
        return end


def _taps_between(start: Progress, end: Progress) -> bytes:
    missed = end.rank - start.rank
    return end.recent[-missed:] if missed > 0 else b""


def after_taps(
    progress: Progress, cards: Iterable[int], trail: Sequence[State], now: int, epoch: int
) -> Progress:
    """`trail` runs from before those taps to after them."""
    if trail[-1] is not trail[0]:
        progress = progress.moved_at(now, epoch)
    return progress._replace(
        seq=progress.seq + len(trail) - 1,
        state=pack(trail[-1]),
        recent=(progress.recent + bytes(cards))[-_RECENT:],
    )


def after_skip(progress: Progress, state: State, turn: int, now: int, epoch: int) -> Progress:
    passed = state._replace(turn=turn, turned=b"")
    return progress.moved_at(now, epoch)._replace(seq=progress.seq + 1, state=pack(passed), recent=b"")
