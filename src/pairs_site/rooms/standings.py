"""How a race stands, and which pairs the class found hard."""

from collections import Counter
from typing import NamedTuple

from ..decks.link import MIN_PAIRS
from ..decks.sides import Pair
from ..games.pairs.review import stars
from ..games.pairs.state import State
from .records import Progress, Seat
from .scene import Scene

PODIUM = 3


class Standing(NamedTuple):
    seat: Seat
    progress: Progress
    state: State
    place: int = 0  # among those who finished; equals share one, and none is left out

    @property
    def pairs(self) -> int:
        return self.state.owners.count(1) // 2

    @property
    def stars(self) -> int:
        return stars(self.state)

    @property
    def seconds(self) -> int:
        """From the pupil's own first flip, so a slow page or a late start costs nothing."""
        return max(0, self.progress.moved - self.progress.began) // 1000 if self.progress.began else 0


class HardPair(NamedTuple):
    pair: Pair
    pupils: int  # how many slipped on it


def standing_of(scene: Scene, seat: Seat) -> Standing:
    progress = scene.progress_of(seat.id)
    return Standing(seat, progress, scene.table_of(seat.id).state(progress))


def ranking(scene: Scene) -> list[Standing]:
    """Those who finished come first: by slips, and only then by time."""

    def merit(standing: Standing) -> tuple[int, int, int]:
        return -standing.pairs, standing.state.slips, standing.seconds

    ranked = sorted((standing_of(scene, seat) for seat in scene.room.seats), key=merit)
    merits = list(dict.fromkeys(map(merit, ranked)))
    return [
        each._replace(place=merits.index(merit(each)) + 1) if each.state.over else each for each in ranked
    ]


def hard_pairs(scene: Scene) -> list[HardPair]:
    """At most the harder half: in a whole class, somebody slips on every pair."""
    pupils: Counter[Pair] = Counter()
    for seat in scene.room.seats:
        state = standing_of(scene, seat).state
        pupils.update(dict.fromkeys(state.deal.pairs, 0))
        slipped = {slot >> 1 for slot, count in zip(state.deal.slots, state.forgotten, strict=True) if count}
        pupils.update(state.deal.pairs[index] for index in slipped)
    hard = min(len(+pupils), len(pupils) // 2)
    # One pair alone would be no game.
    return [HardPair(*each) for each in pupils.most_common(max(hard, MIN_PAIRS))] if +pupils else []
