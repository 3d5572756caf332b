"""A room at one moment, as one visitor meets it."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from ..games.pairs.rules import Pairs
from ..games.pairs.state import State
from . import limits
from .presence import LEASE, Presence
from .records import UNKNOWN, Kind, Phase, Progress, Seat
from .relay import Entry
from .settings import rules
from .slots import LINK_SLOT, PLAN_SLOT, ROOM_SLOT, game_slot, outcome_slot, presence_slot
from .table import Table
from .tokens import RoomKey

# Milliseconds without a flip before the others may skip the player on turn.
SKIP_WHEN_AWAY = 10_000  # counted from when they left
SKIP_WHEN_IDLE = 60_000

_LEAST_SEATS = {Kind.TURNS: 2, Kind.RACE: 1}
_CLOCKS_DIFFER = 100  # milliseconds, between machines


class Absence(NamedTuple):
    """Says who is not there. A player is named by her place in the order of turns, from 1."""

    away: tuple[int, ...] = ()  # the players whose pages are silent
    skippable: int = 0  # the player on turn, if the viewer may skip her
    rank: int = 0  # the game's rank, by which a skip names the turn that it is meant for
    left: tuple[int, ...] = ()  # the players who have given up their seats
    missing: tuple[Seat, ...] = ()  # for a race's host: the pupils whose games have not come back


class RoomView:
    """Decodes the relay's entries, and says what the viewer sees and may do. It changes nothing.

    `viewer` is a seat's id. `entries` may lack other pupils' slots, unless the view `needs_every_slot`.
    """

    def __init__(
        self, key: RoomKey, pairs: type[Pairs], entries: Mapping[str, Entry], viewer: str, now: int
    ) -> None:
        self.key, self.entries, self.viewer, self.now = key, entries, viewer, now
        self.plan_token, self.room_token = entries[PLAN_SLOT].text, entries[ROOM_SLOT].text
        self.plan, self.room = key.read_plan(self.plan_token), key.read_room(self.room_token)
        self.epoch = entries[LINK_SLOT].rank
        self.race = self.plan.kind is Kind.RACE
        self.hosting = viewer == self.plan.host
        self.hosts_a_race = self.race and self.hosting
        self.seat = self.room.seat(viewer)
        self._pairs = type(rules(pairs, self.plan.query).as_it_was(bytes.fromhex(self.plan.digest)))

    def with_entry(self, slot: str, entry: Entry, now: int) -> "RoomView":
        return RoomView(self.key, self._pairs, {**self.entries, slot: entry}, self.viewer, now)

    def at(self, progress: Progress) -> "RoomView":
        """Returns the room as it was when the viewer's game had come only so far."""
        entry = Entry(progress.rank, self.key.write_game(progress))
        return self.with_entry(game_slot(self.owner), entry, self.now)

    @property
    def owner(self) -> str:
        """Returns the owner of the game that the viewer sees. A game of turns has none."""
        if not self.race:
            return ""
        return self.seat.pupil_id if self.seat else self.viewer

    def is_present_game(self, progress: Progress) -> bool:
        return progress.owner == self.owner and progress.round == self.room.round

    @property
    def needs_every_slot(self) -> bool:
        """Only a pupil whose game is under her seat's own id can do with less, and only until the podium."""
        return self.hosting or self.owner != self.viewer or self.room.phase is Phase.ENDED

    @property
    def member(self) -> bool:
        return self.hosting or self.seat is not None

    @property
    def taking_turns(self) -> bool:
        return not self.race and self.room.phase is Phase.PLAYING

    @property
    def most_seats(self) -> int:
        return limits.RACE_SEATS if self.race else limits.TURN_SEATS

    @property
    def has_enough_seats(self) -> bool:
        return len(self.room.seats) >= _LEAST_SEATS[self.plan.kind]

    @property
    def may_start(self) -> bool:
        """Any player may ask for a rematch, and for the first game too if the host has gone."""
        if self.race:
            return self.hosting
        if not self.seat:
            return False
        host = self.room.seat(self.plan.host)
        return self.hosting or self.room.round > 0 or host is None or self.is_away(host)

    @property
    def may_join(self) -> bool:
        return not (self.seat or self.hosts_a_race or self.why_no_entry)

    def may_remove(self, seat: Seat) -> bool:
        """Anyone may leave. Between games a player may remove whoever has gone, even the host."""
        if seat == self.seat:
            return True
        if self.taking_turns:
            return False
        return self.hosting or (self.player > 0 and self.is_away(seat))

    @property
    def why_no_entry(self) -> str:
        """Returns the cause for refusing a guest, or "" if she can join."""
        return "closed" if self.room.closed else self.why_no_seat(self.viewer)

    def why_no_seat(self, seat_id: str) -> str:
        room = self.room
        is_back = any(seat.id == seat_id for seat in (*room.players, *room.roster))
        if self.taking_turns and not is_back:
            return "started"
        roster_is_full = room.phase is Phase.PLAYING and len(room.roster) >= limits.ROSTER and not is_back
        return "full" if roster_is_full or len(room.seats) >= self.most_seats else ""

    @property
    def may_ask_for_seat(self) -> bool:
        """A guest may be a player who has lost her page, even where the room is locked or full."""
        return not self.member and bool(self.room.seats)

    @property
    def has_board(self) -> bool:
        if self.race:
            return self.seat is not None and self.room.phase is Phase.PLAYING
        return self.room.phase is not Phase.LOBBY

    @property
    def shows_an_ended_board(self) -> bool:
        """Such a board has no more moves to redraw it, though its names and its rematch follow the seats."""
        return not self.race and self.room.phase is Phase.ENDED

    @property
    def player(self) -> int:
        """The viewer's place among those who take turns, from 1, or 0."""
        places = (place for place, seat in enumerate(self.room.players, 1) if seat.id == self.viewer)
        return next(places, 0) if self.seat else 0

    @cached_property
    def game(self) -> Pairs:
        room = self.room
        changes = [f"players={len(room.players) or 1}", room.cards]
        if any(self.presence(seat.id).plain for seat in room.players):
            changes.append("reveal=4")  # or a miss could come and go between two reloads
        return rules(self._pairs, self.plan.query, "&".join(changes))

    @cached_property
    def table(self) -> Table:
        return self.table_of(self.owner)

    @cached_property
    def progress(self) -> Progress:
        return self.progress_of(self.owner)

    @cached_property
    def state(self) -> State:
        return self.table.state(self.progress)

    def table_of(self, owner: str) -> Table:
        return Table(self.key, self.plan, self.room, self.game, owner)

    def progress_of(self, owner: str) -> Progress:
        fresh = Progress(owner, self.room.round, moved=self.room.started, epoch=self.room.epoch)
        entry = self.entries.get(game_slot(owner))
        progress = self.key.read_game(entry.text) if entry else fresh
        return progress if progress.round == self.room.round else fresh

    def presence(self, seat_id: str) -> Presence:
        """After a restart, everyone has some time to come back."""
        entry = self.entries.get(presence_slot(seat_id))
        return Presence.read(entry) if entry else Presence(self.epoch + LEASE)

    def is_away(self, seat: Seat) -> bool:
        return seat.id != self.viewer and self.presence(seat.id).until < self.now

    def on_turn(self, state: State) -> bool:
        return self.room.phase is Phase.PLAYING and (self.race or self.player == state.turn + 1)

    def shows_a_miss(self, *, for_another: int = -_CLOCKS_DIFFER) -> bool:
        """Whether the last miss is still open, or would be if it stayed so many milliseconds more."""
        if self.progress.epoch != self.epoch or self.progress.ends_in_a_skip:
            return False
        closes_at = self.progress.moved + 1000 * self.game.setup.reveal + for_another
        return self.state.missed and self.now < closes_at

    @cached_property
    def absence(self) -> Absence:
        if self.hosts_a_race:
            return Absence(missing=tuple(pupil for pupil in self.missing if not pupil.removed))
        if not self.taking_turns:
            return Absence()
        away, left = [], []
        for place, seat in enumerate(self.room.players, 1):
            if not self.room.seat(seat.id):
                left.append(place)
            elif self.is_away(seat):
                away.append(place)
        absence = Absence(away=tuple(away), left=tuple(left))
        if not self._may_skip():
            return absence
        return absence._replace(skippable=self.state.turn + 1, rank=self.progress.rank)

    def _may_skip(self) -> bool:
        turn = self.state.turn
        if self.player in (0, turn + 1) or self.shows_a_miss():
            return False
        if self.now - self.presence(self.room.players[turn].id).until > SKIP_WHEN_AWAY:
            return True
        idle_since = self.progress.moved if self.progress.epoch == self.epoch else self.epoch
        return self.now - idle_since > SKIP_WHEN_IDLE

    @property
    def missing(self) -> tuple[Seat, ...]:
        """After a restart: the pupils whose games are, or may be, further on than the relay knows."""
        if not self.race or self.room.epoch == self.epoch:
            return ()
        reached = self.room.reached or [UNKNOWN] * len(self.room.roster)
        pupils = zip(self.room.roster, reached, strict=True)
        return tuple(seat for seat, seq in pupils if self._may_lack_moves_of(seat, seq))

    @property
    def awaits_hosts_tokens(self) -> bool:
        """Whether the viewer hosts a race that others have rebuilt, and has not been heard from since."""
        return self.hosting and presence_slot(self.viewer) not in self.entries and bool(self.missing)

    def _may_lack_moves_of(self, seat: Seat, reached: int) -> bool:
        progress = self.progress_of(seat.pupil_id)
        if reached != UNKNOWN:
            return progress.seq < reached
        if presence_slot(seat.id) in self.entries:  # Her browser has come back, and brought its tokens.
            return False
        if progress.seq and not self.room.seat_of_pupil(seat.pupil_id):  # She has left, so no more can come.
            return False
        return not self.table_of(seat.pupil_id).state(progress).over

    @property
    def earlier_outcomes(self) -> list[str]:
        """The tokens of the rounds before this one, oldest first."""
        rounds = range(max(1, self.room.round - limits.ROUNDS_KEPT), self.room.round)
        return [self.entries[slot].text for slot in map(outcome_slot, rounds) if slot in self.entries]

    @cached_property
    def all_done(self) -> bool:
        owners = [seat.pupil_id for seat in self.room.seats] if self.race else [""]
        return bool(owners) and all(
            self.table_of(owner).state(self.progress_of(owner)).over for owner in owners
        )
