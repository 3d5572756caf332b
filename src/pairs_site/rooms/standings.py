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

_ONE_IN = 4  # A pair comes back for the whole class if one in so many pupils slips on it.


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
    progress = view.progress_of(seat.pupil_id)
    return Standing(seat, progress, view.table_of(seat.pupil_id).state(progress))


def ranking(view: RoomView) -> list[Standing]:
    """Ranks all who were not removed. Those who finished come first: by slips, and only then by time."""

    def merit(standing: Standing) -> tuple[int, int, int]:
        return -standing.pairs, standing.state.slips, standing.seconds

    standings = [standing_of(view, pupil) for pupil in view.room.roster if not pupil.removed]
    places: dict[tuple[int, int, int], int] = {}
    ranked = []
    for standing in sorted(standings, key=merit):
        place = places.setdefault(merit(standing), len(places) + 1)
        ranked.append(standing._replace(place=place) if standing.state.over else standing)
    return ranked


def outcome_of(view: RoomView) -> Outcome:
    """Returns the round for the host's file, in which those who were removed come last."""
    room, face_up = view.room, view.game.setup.face_up
    standings = ranking(view) + [standing_of(view, pupil) for pupil in room.roster if pupil.removed]
    return Outcome(
        round=room.round,
        taps=sum(standing.progress.seq for standing in standings),
        lines=[_result_of(standing, face_up=face_up) for standing in standings],
        pairs=[pair.id for pair in view.state.deal.pairs] if face_up else (),
        amendments=room.amendments,
    )


def _result_of(standing: Standing, *, face_up: bool) -> PupilResult:
    return PupilResult(
        name=standing.seat.name,
        place=standing.place,
        pairs=standing.pairs,
        moves=standing.state.moves,
        slips=standing.state.slips,
        seconds=standing.seconds,
        slipped_on=[pair.id for pair in standing.slipped_on],
        proved=sorted(standing.state.proved) if face_up else (),
        removed=standing.seat.removed,
    )


def outcome_tokens(view: RoomView) -> list[str]:
    """Returns the token of every round that has ended, for a race's host to keep."""
    if not view.hosts_a_race:
        return []
    latest = [view.key.write_outcome(outcome_of(view))] if view.room.phase is Phase.ENDED else []
    return view.earlier_outcomes + latest


def class_round(view: RoomView) -> Round | None:
    """Returns how a race through a whole deck stands after this round's games. Any other race gives None."""
    if not view.game.setup.round:
        return None
    return round_after_race(
        view.game.setup.round, [standing_of(view, pupil).state for pupil in view.room.roster]
    )


def round_after_race(before: Round, games: Iterable[State]) -> Round:
    """Returns the class's round after these games on one board. Only pupils who made a move count."""
    states = [state for state in games if state.moves]
    slips = Counter(pair for state in states for pair in state.slipped_on)
    return before.after(
        proved={pair for state in states for pair in state.proved},
        missed={pair for pair, pupils in slips.items() if pupils * _ONE_IN >= len(states)},
    )


def hard_pairs(view: RoomView) -> list[HardPair]:
    """Returns the harder half and all that tie with its last. In a class somebody slips on every pair."""
    pupils: Counter[Pair] = Counter()
    for seat in view.room.roster:
        standing = standing_of(view, seat)
        pupils.update(dict.fromkeys(standing.state.deal.pairs, 0))
        pupils.update(standing.slipped_on)
    ranked = [HardPair(pair, count) for pair, count in pupils.most_common()]
    slipped_on = [each for each in ranked if each.pupils]
    if not slipped_on:
        return []
    if len(slipped_on) < MIN_PAIRS:
        return ranked[:MIN_PAIRS]  # One pair alone would be no game.
    harder_half = slipped_on[: max(len(ranked) // 2, MIN_PAIRS)]
    return [each for each in slipped_on if each.pupils >= harder_half[-1].pupils]
