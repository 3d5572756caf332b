"""What a room's tokens hold. Their fields are a stored format: only append, with a default."""

from enum import StrEnum, auto
from typing import NamedTuple

_STEPS_IN_A_ROUND = 1 << 24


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
    id: str
    name: str  # empty for a host who has given none


class Room(NamedTuple):
    seq: int = 0  # goes up with every change
    round: int = 0
    phase: Phase = Phase.LOBBY
    started: int = 0  # this round, in milliseconds of the server's clock
    door: int = 0  # how often it has been closed or opened, so that a repeated request does nothing
    only: str = ""  # the pairs of this round, if not all
    seats: tuple[Seat, ...] = ()
    players: tuple[Seat, ...] = ()  # those who take turns in this round
    removed: tuple[str, ...] = ()  # the last few, so that they can be told

    @property
    def closed(self) -> bool:
        return self.door % 2 == 1

    @property
    def known(self) -> set[str]:
        """The seats whose games are kept: a pupil who was removed by mistake comes back to hers."""
        return {*(seat.id for seat in self.seats), *self.removed}

    def seat(self, seat_id: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.id == seat_id), None)


class Progress(NamedTuple):
    """One game: the room's when taking turns, and a pupil's own in a race."""

    owner: str  # that pupil's seat, or empty
    round: int
    seq: int = 0  # goes up with every tap and every skip
    began: int = 0  # the time of the first flip
    moved: int = 0  # and of the last
    state: bytes = b""  # empty before the first flip
    recent: bytes = b""  # the last few cards tapped, from which a listener can retrace what it missed

    @property
    def rank(self) -> int:
        return self.round * _STEPS_IN_A_ROUND + self.seq
