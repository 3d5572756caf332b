"""How a race stands, and which pairs the class found hard."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ..decks.link import MIN_PAIRS
from ..decks.sides import Pair
from ..games.pairs.practice import Round
from ..games.pairs.review import stars
from ..games.pairs.state import State
from .records import Outcome, Phase, Progress, PupilResult, Seat
from .room_view import RoomView

PODIUM = 3
_ONE_IN = 4  # pupils who slip on a pair bring it back for the whole class


class Standing(NamedTuple):
    seat: Seat
    progress: Progress
    state: State
    place: int = 0  # among those who finished; equals share one, and none is left out

    @property
    def pairs(self) -> int:
        return self.state.owners.count(1) // 2

    def stars(self, *, face_up: bool) -> int:
        return stars(self.state, face_up=face_up)

    @property
    def slipped_on(self) -> list[Pair]:
        pairs, slots = self.state.deal
        slipped = {slot >> 1 for slot, count in zip(slots, self.state.forgotten, strict=True) if count}
        return [pairs[index] for index in sorted(slipped)]

    @property
    def seconds(self) -> int:
        """From the pupil's own first flip, so a slow page or a late start costs nothing."""
        return self.progress.duration // 1000


class HardPair(NamedTuple):
    pair: Pair
    pupils: int  # how many slipped on it


def standing_of(view: RoomView, seat: Seat) -> Standing:
    progress = view.progress_of(seat.id)
    return Standing(seat, progress, view.table_of(seat.id).state(progress))


def ranking(view: RoomView) -> list[Standing]:
    """Those who finished come first: by slips, and only then by time."""

    def merit(standing: Standing) -> tuple[int, int, int]:
        return -standing.pairs, standing.state.slips, standing.seconds

    ranked = sorted((standing_of(view, seat) for seat in view.room.roster), key=merit)
    merits = list(dict.fromkeys(map(merit, ranked)))
    return [
        each._replace(place=merits.index(merit(each)) + 1) if each.state.over else each for each in ranked
    ]


def outcome_of(view: RoomView) -> Outcome:
    ranked, face_up = ranking(view), view.game.setup.face_up
    lines = [
        PupilResult(
            name=each.seat.name,
            place=each.place,
            pairs=each.pairs,
            moves=each.state.moves,
            slips=each.state.slips,
            seconds=each.seconds,
            slipped_on=[pair.id for pair in each.slipped_on],
            proved=sorted(each.state.proved) if face_up else (),
        )
        for each in ranked
    ]
    pairs = [pair.id for pair in view.state.deal.pairs] if face_up else ()
    return Outcome(view.room.round, sum(each.progress.seq for each in ranked), lines, pairs)


def outcome_tokens(view: RoomView) -> list[str]:
    """Of every round that has ended, for a race's host to keep."""
    if not (view.race and view.hosting):
        return []
    latest = [view.key.write_outcome(outcome_of(view))] if view.room.phase is Phase.ENDED else []
    return view.earlier_outcomes + latest


def class_round(view: RoomView) -> Round | None:
    """In a race through a whole deck, how that stands with this round's games."""
    if not view.game.setup.round:
        return None
    return round_after_race(view.game.setup.round, [each.state for each in ranking(view)])


def round_after_race(before: Round, games: Iterable[State]) -> Round:
    """Returns the class's round after these games on one board. Only pupils who made a move count."""
    states = [state for state in games if state.moves]
    slips = Counter(pair for state in states for pair in state.slipped_on)
    return before.after(
        proved={pair for state in states for pair in state.proved},
        missed={pair for pair, pupils in slips.items() if pupils * _ONE_IN >= len(states)},
    )


def hard_pairs(view: RoomView) -> list[HardPair]:
    """At most the harder half: in a whole class, somebody slips on every pair."""
    pupils: Counter[Pair] = Counter()
    for seat in view.room.roster:
        standing = standing_of(view, seat)
        pupils.update(dict.fromkeys(standing.state.deal.pairs, 0))
        pupils.update(standing.slipped_on)
    hard = min(len(+pupils), len(pupils) // 2)
    # One pair alone would be no game.
    return [HardPair(*each) for each in pupils.most_common(max(hard, MIN_PAIRS))] if +pupils else []
