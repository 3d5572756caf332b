"""What a room's tokens hold. Their fields are a stored format: only append, with a default.

A time is in milliseconds of the relay's clock, which may read otherwise after a restart. So each record with
a time also has an `epoch`: the time at which the room last came into the relay. Only the times of one epoch
can be subtracted.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

UNKNOWN = -1
_STEPS_IN_A_ROUND = 1 << 24
_MOST_AMENDMENTS = 1 << 16

# Each pupil in a race has one of these pictures.
ANIMALS = (
    *("cat", "panda", "frog", "lion", "octopus", "rabbit", "penguin", "bee", "elephant", "parrot"),
    *("monkey", "dolphin", "ladybug", "bear", "turtle", "rooster", "crab", "zebra", "whale", "cow"),
    *("snail", "duck", "tropical-fish", "horse", "shark", "camel", "jellyfish", "dog", "blowfish", "owl"),
)


class Kind(StrEnum):
    TURNS = auto()
    RACE = auto()


class Phase(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    ENDED = auto()


class Plan(NamedTuple):
    """What never changes in a room. It is apart from the rest, since a deck makes it long."""

    kind: Kind
    host: str  # a seat's id
    query: str  # the settings of its games
    digest: str  # of the cards, so that an edited theme does not change a game in silence


class Seat(NamedTuple):
    """One browser in the room, and whoever is using it."""

    id: str
    name: str  # empty for a host who has given none
    sharer: int = 0  # how many other pupils have raced from this seat before her in this round
    animal: int = 0  # her picture in a race
    removed: bool = False  # in a round's players or roster: whether no shared screen may show this name

    @property
    def pupil_id(self) -> str:
        """Names her game and her result, which are her own even if she shares the phone."""
        return f"{self.id}_{self.sharer}" if self.sharer else self.id


class Removal(NamedTuple):
    """Records that somebody else removed a name."""

    id: str
    name: str = ""
    barred_until: int = 0  # when the name may come back
    epoch: int = 0
    sharer: int = 0
    animal: int = 0
    was_seated: bool = True  # false if the name was only in the results

    @property
    def seat(self) -> Seat:
        return Seat(self.id, self.name, self.sharer, self.animal)


class Room(NamedTuple):
    seq: int = 0  # goes up with every change
    round: int = 0
    phase: Phase = Phase.LOBBY
    started: int = 0  # when this round did
    door: int = 0  # how often it has been closed or opened, so that a repeated request does nothing
    only: str = ""  # the pairs of this round, if not all
    seats: tuple[Seat, ...] = ()
    players: tuple[Seat, ...] = ()  # those who take turns in this round
    removed: tuple[Removal, ...] = ()  # the last few, so that they can be told, or let back in
    roster: tuple[Seat, ...] = ()  # all who raced in this round: it grows until the end, and then stays
    reached: tuple[int, ...] = ()  # at the end, how far each of their games had come, or UNKNOWN
    practice: str = ""  # in a race through a whole deck, how that stood before this round
    epoch: int = 0  # in which this round started
    amendments: int = 0  # how often a name has been taken out of this round's results, or put back

    @property
    def cards(self) -> str:
        """The settings that choose this round's pairs. A query drops those that are empty."""
        return f"only={self.only}&practice={self.practice}"

    @property
    def closed(self) -> bool:
        return self.door % 2 == 1

    @property
    def known(self) -> set[str]:
        """Returns the ids whose slots are kept, so that a pupil who leaves can come back to her game."""
        ids: set[str] = set()
        for seat in (*self.seats, *self.roster):
            ids.update((seat.id, seat.pupil_id))
        return ids

    def removal(self, seat_id: str) -> Removal | None:
        return next((removal for removal in reversed(self.removed) if removal.id == seat_id), None)

    def has_come_back(self, removal: Removal) -> bool:
        """Whether its phone has a seat again, or its pupil has raced on under another name."""
        racing = {pupil.pupil_id for pupil in self.roster if not pupil.removed}
        return bool(self.seat(removal.id)) or removal.seat.pupil_id in racing

    def removal_of_pupil(self, pupil_id: str) -> Removal | None:
        return next(
            (removal for removal in reversed(self.removed) if removal.seat.pupil_id == pupil_id), None
        )

    def seat_of_pupil(self, pupil_id: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.pupil_id == pupil_id), None)

    def seat(self, seat_id: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.id == seat_id), None)


class Progress(NamedTuple):
    """One game: the room's when taking turns, and a pupil's own in a race."""

    owner: str  # that pupil's id, or empty
    round: int
    seq: int = 0  # goes up with every tap and every skip
    began: int = 0  # the time of the first flip
    moved: int = 0  # and of the last
    state: bytes = b""  # empty before the first flip
    recent: bytes = b""  # the last few cards tapped, from which a listener can retrace what it missed
    epoch: int = 0
    skips: tuple[int, ...] = ()  # the `seq` of each recent step that skipped a turn

    @property
    def ends_in_a_skip(self) -> bool:
        return self.seq in self.skips

    @property
    def duration(self) -> int:
        """The milliseconds from the first flip to the last."""
        return max(0, self.moved - self.began) if self.began else 0

    def moved_at(self, now: int, epoch: int) -> "Progress":
        """Returns the game with a move at this time. A wait that spans two epochs is not counted."""
        began = self.began if epoch == self.epoch else now - self.duration
        return self._replace(began=began if self.began else now, moved=now, epoch=epoch)

    @property
    def rank(self) -> int:
        """Orders a game's tokens, through all rounds. The relay keeps the highest."""
        return self.round * _STEPS_IN_A_ROUND + self.seq


class PupilResult(NamedTuple):
    """One pupil's result."""

    name: str
    place: int  # 0 for whoever has not finished
    pairs: int
    moves: int
    slips: int
    seconds: int
    slipped_on: Sequence[str]  # pairs, by id
    proved: Sequence[str] = ()  # face up, those found at the first try
    removed: bool = False


class Outcome(NamedTuple):
    """A round of a race, as it stays after the next has begun."""

    round: int
    taps: int  # by all pupils together
    lines: Sequence[PupilResult]
    pairs: Sequence[str] = ()  # face up, all on its board
    amendments: int = 0

    @property
    def rank(self) -> int:
        """The fuller of two outcomes wins, and of two that are as full, the one with the later removals."""
        return self.taps * _MOST_AMENDMENTS + self.amendments
