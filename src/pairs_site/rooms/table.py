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

_RECENT = 32  # steps, each of which is a tap or a skip
_SKIP = -1  # It stands in a list of steps where a tap has its card.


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

    def skip(self, state: State) -> State:
        """A lone open card is turned back. A miss stays in the state, for whoever has not seen it yet."""
        return state._replace(turn=self.next_turn(state), turned=state.turned if state.missed else b"")

    def next_turn(self, state: State) -> int:
        """It passes over those who have left."""
        players = self._room.players
        turns = ((state.turn + step) % len(players) for step in range(1, len(players)))
        return next((turn for turn in turns if self._room.seat(players[turn].id)), state.turn)

    def retrace(self, start: Progress, end: Progress, steps: Sequence[int]) -> list[State] | None:
        """Returns each state on the way, if just these steps lead from `start` to `end`."""
        if start.owner != end.owner or start.rank + len(steps) != end.rank:
            return None
        trail = [self.state(start)]
        for step in steps:
            trail.append(self.skip(trail[-1]) if step == _SKIP else self.flip(trail[-1], step))
        return trail if start == end or pack(trail[-1]) == end.state else None

    def catch_up(self, start: Progress, end: Progress) -> list[State] | None:
        """Retraces the taps that a listener has missed. A skip cannot be drawn so, and gives None."""
        steps = _steps_between(start, end)
        return None if _SKIP in steps else self.retrace(start, end, steps)

    def first_miss(self, start: Progress, end: Progress) -> Progress:
        """Returns the game at the first miss on the way, which is shown before the rest, or else `end`."""
        steps = _steps_between(start, end)
        trail = self.retrace(start, end, steps) or []
        progress = start
        for step, (before, after) in zip(steps, pairwise(trail[:-1]), strict=False):
            if step == _SKIP:
                progress = after_skip(progress, after, end.moved, end.epoch)
                continue
            progress = after_taps(progress, [step], [before, after], end.moved, end.epoch)
            if after.missed and after is not before:
                return progress
        return end


def has_only_skips_between(start: Progress, end: Progress) -> bool:
    return set(_steps_between(start, end)) == {_SKIP}


def _steps_between(start: Progress, end: Progress) -> list[int]:
    """Returns the steps that lead to `end`, or none if its token does not reach that far back."""
    if start.round != end.round:
        return []
    cards, steps = list(end.recent), []
    for seq in range(end.seq, start.seq, -1):
        if seq in end.skips:
            steps.append(_SKIP)
        elif cards:
            steps.append(cards.pop())
        else:
            return []
    return steps[::-1]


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


def after_skip(progress: Progress, state: State, now: int, epoch: int) -> Progress:
    """`state` is the game once the turn has passed."""
    seq = progress.seq + 1
    skips = (*progress.skips, seq)[-_RECENT:]
    return progress.moved_at(now, epoch)._replace(seq=seq, state=pack(state), skips=skips)
