"""One game in a room. The rules are those of pairs; the deal and the token are the room's."""

from collections.abc import Iterable, Sequence

from ..engine.caching import cached_briefly
from ..engine.stream import Dealer
from ..games.pairs.rules import Pairs
from ..games.pairs.state import Deal, State, pack, unpack
from . import limits
from .records import Plan, Progress, Room
from .settings import rules
from .tokens import Seal

_RECENT = 8  # cards


@cached_briefly(limits.STREAMS)
def _deal(
    seal: Seal, pairs_type: type[Pairs], query: str, only: str, round: int, owner: str
) -> tuple[Dealer, Deal]:
    """It takes a query, not a game, so that its cache holds no whole deck for each entry."""
    game = rules(pairs_type, query, only and f"only={only}")
    dealer = seal.key.dealer(game, f"{seal.link} {round}".encode())
    pairs, slots = game.deal(dealer)
    return dealer, Deal(pairs, dealer.stream(f"layout {owner}").shuffled(slots))


class Table:
    """Everyone in a round has the same pairs, and each `owner` another layout."""

    def __init__(self, seal: Seal, plan: Plan, room: Room, game: Pairs, owner: str) -> None:
        self.game, self._room = game, room
        self._dealer, self._deal = _deal(seal, type(game), plan.query, room.only, room.round, owner)

    def state(self, progress: Progress) -> State:
        if progress.state:
            return unpack(progress.state, self._deal)
        first = (self._room.round - 1) % self.game.setup.seats  # each rematch has another beginner
        return self.game.start(self._dealer)._replace(deal=self._deal, turn=first)

    def flip(self, state: State, card: int) -> State:
        return self.game.act(state, ("card", str(card)), self._dealer)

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
        missed = end.rank - start.rank
        return self.retrace(start, end, end.recent[-missed:] if missed > 0 else b"")


def after_taps(progress: Progress, cards: Iterable[int], trail: Sequence[State], now: int) -> Progress:
    """`trail` runs from before those taps to after them."""
    idle = trail[-1] is trail[0]
    return progress._replace(
        seq=progress.seq + len(trail) - 1,
        began=progress.began or now,
        moved=progress.moved if idle else now,
        state=pack(trail[-1]),
        recent=(progress.recent + bytes(cards))[-_RECENT:],
    )


def after_skip(progress: Progress, state: State, seats: int, now: int) -> Progress:
    passed = state._replace(turn=(state.turn + 1) % seats, turned=b"")
    return progress._replace(seq=progress.seq + 1, moved=now, state=pack(passed), recent=b"")
