"""Carries out what a browser asks of a room: reads the relay, decides, and writes back."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from ..engine.game import Refused, index
from ..games.pairs.rules import Pairs
from ..games.pairs.state import State
from . import limits
from .commands import COMMANDS, ended
from .presence import LEASE, PARTING_LEASE, PLAIN_LEASE, Presence
from .records import Kind, Outcome, Phase, Plan, Progress, Room, Seat
from .relay import Entry, Relay
from .room_view import (
    LINK_SLOT,
    PLAN_SLOT,
    REQUESTS_SLOT,
    ROOM_SLOT,
    RoomView,
    game_slot,
    outcome_slot,
    presence_slot,
)
from .seat_requests import (
    Answer,
    SeatRequest,
    after_answering,
    after_asking,
    current_requests,
    write_requests,
)
from .settings import room_query, rules
from .standings import outcome_of
from .table import after_skip, after_taps
from .tokens import GAME, OUTCOME, PLAN, ROOM, RoomKey, RoomKeys, new_seat_id

_ATTEMPTS = 100  # each lost write means that another's went through, and a whole class may join at once


async def open_room(relay: Relay, keys: RoomKeys, home: str, kind: Kind, game: Pairs) -> "Desk":
    """The new room's desk, for its host."""
    host, query = new_seat_id(), room_query(game, kind)
    plan = Plan(kind, host, query, rules(type(game), query).digest.hex())
    room = Room(seats=() if kind is Kind.RACE else (Seat(host, ""),))
    await relay.synchronize()
    while True:
        key = keys.new(home)
        entries = _first_entries(key, key.write_plan(plan), key.write_room(room), relay.now())
        if await relay.create(key.code, entries, life=_life(plan, room)):
            desk = Desk(relay, key, type(game), host)
            await desk.look()
            return desk


def _life(plan: Plan, room: Room) -> int:
    """Seconds for which the relay keeps it."""
    return limits.IDLE if room.round or any(seat.id != plan.host for seat in room.seats) else limits.UNUSED


def _first_entries(key: RoomKey, plan: str, room: str, now: int) -> dict[str, Entry]:
    key.read_plan(plan)  # which refuses a forged one
    return {
        LINK_SLOT: Entry(now, key.link),
        PLAN_SLOT: Entry(0, plan),
        ROOM_SLOT: Entry(key.read_room(room).seq, room),
    }


class Desk:
    """For one visitor in one room. `view` is the room as it was last read or written."""

    view: RoomView

    def __init__(self, relay: Relay, key: RoomKey, pairs: type[Pairs], viewer: str) -> None:
        self.relay, self.key, self.viewer = relay, key, viewer
        self._pairs = pairs
        self._needs_everything = False
        self._presence: Presence | None = None  # as this request shows it

    async def look(self, *, everything: bool = False) -> None:
        """A pupil in a running race is spared the others' games. `Refused("lost")` if there is no room."""
        everything = everything or self._needs_everything
        own = [
            LINK_SLOT,
            PLAN_SLOT,
            ROOM_SLOT,
            REQUESTS_SLOT,
            game_slot(self.viewer),
            presence_slot(self.viewer),
        ]
        entries = await self.relay.read(self.key.code, None if everything else own)
        if LINK_SLOT not in entries or entries[LINK_SLOT].text != self.key.link:
            raise Refused("lost")
        view = self._see(entries)
        self._needs_everything = view.hosting or not view.race or view.room.phase is Phase.ENDED
        if self._needs_everything and not everything:
            await self.look()

    async def restore(self, held: Sequence[str]) -> None:
        """Looks, and gives the relay those of a browser's tokens that are newer than its own."""
        try:
            await self.look(everything=len(held) > 1)
        except Refused as refusal:
            plans, rooms = _of_kind(PLAN, held), _of_kind(ROOM, held)
            if refusal.cause != "lost" or not (plans and rooms):
                raise
            entries = _first_entries(self.key, plans[0], rooms[0], self.relay.now())
            life = _life(self.key.read_plan(plans[0]), self.key.read_room(rooms[0]))
            await self.relay.create(self.key.code, entries, life=life, rebuilt=True)
            await self.look(everything=True)
        for token in _of_kind(ROOM, held):
            await self._offer(ROOM_SLOT, Entry(self.key.read_room(token).seq, token))
        known = {entry.text for entry in self.view.entries.values()}
        restored = False
        for token in _of_kind(GAME, held):
            if token not in known and self._belongs(progress := self.key.read_game(token)):
                restored |= await self._offer(game_slot(progress.owner), Entry(progress.rank, token))
        for token in _of_kind(OUTCOME, held):
            if token not in known:
                await self._keep_outcome(self.key.read_outcome(token))
        if restored:
            await self._end_if_all_done()

    async def attend(self, *, plain: bool) -> None:
        """Notes that the visitor is there, unless that was noted just now."""
        view, lease = self.view, PLAIN_LEASE if plain else LEASE
        noted = view.presence(self.viewer)
        is_fresh = presence_slot(self.viewer) in view.entries and noted.until >= view.now + lease * 3 // 4
        self._presence = Presence(view.now + lease, plain)
        if view.member and (plain or noted.plain or not is_fresh):
            await self._note(self._presence)

    async def part(self) -> None:
        with suppress(Refused):
            await self.look()
            if self.view.member:
                await self._note(Presence(self.view.now + PARTING_LEASE))

    async def command(self, name: str, value: str) -> None:
        before = await self._change_room(lambda view: COMMANDS[name](view, value))
        view = self.view
        gone = before.known - view.room.known
        unwanted = [slot(seat_id) for seat_id in gone for slot in (game_slot, presence_slot)]
        if view.room.round > max(before.round, limits.ROUNDS_KEPT):
            unwanted.append(outcome_slot(before.round - limits.ROUNDS_KEPT))
        if unwanted:
            await self.relay.drop(self.key.code, unwanted)
        if name == "remove":
            await self._go_on_without_them()

    async def ask_for_seat(self, seat: Seat) -> None:
        await self._change_requests(lambda view: after_asking(view, seat))

    async def answer_request(self, request_id: str, answer: Answer) -> None:
        await self._change_requests(lambda view: after_answering(view, request_id, answer))

    async def skip(self, rank: str) -> None:
        absence = self.view.absence
        if absence.skippable and rank == str(absence.rank):
            await self._pass_turn()

    async def flip(self, base: Progress, taps: Sequence[str]) -> list[State] | None:
        """Plays those of the taps since `base` that have not been played, and returns each state from there.

        Nothing is played, and it returns None, if the game has gone another way since.
        """
        view = self.view
        if not (view.has_board and (base.owner, base.round) == (view.owner, view.room.round)):
            return None
        current, cards = view.progress, [index(tap, 2 * view.game.setup.pairs) for tap in taps]
        played = max(0, current.seq - base.seq)
        trail, fresh = view.table.retrace(base, current, cards[:played]), cards[played:]
        if not trail or not fresh or trail[-1].over:
            return trail
        if not view.on_turn(trail[-1]):
            raise Refused("turn")
        if not view.race and view.shows_a_miss():
            raise Refused("early")
        steps = [trail.pop()]
        for card in fresh:
            if view.on_turn(steps[-1]) and not steps[-1].over:
                steps.append(view.table.flip(steps[-1], card))
        after = after_taps(current, fresh[: len(steps) - 1], steps, view.now, view.epoch)
        if not await self._put_game(after):
            return await self.flip(base, taps)  # an earlier request of these taps came in between
        if steps[-1].over:
            await self._end_if_all_done()
        return trail + steps

    def _belongs(self, progress: Progress) -> bool:
        view = self.view
        takes_part = progress.owner in view.room.known if view.race else not progress.owner
        return bool(takes_part and progress.seq) and progress.round == view.room.round

    async def _go_on_without_them(self) -> None:
        while self.view.state.turn + 1 in self.view.absence.left and not await self._pass_turn():
            pass  # a flip came in between
        await self._end_if_all_done()

    async def _pass_turn(self) -> bool:
        view = self.view
        turn = view.table.next_turn(view.state)
        return await self._put_game(after_skip(view.progress, view.state, turn, view.now, view.epoch))

    async def _keep_outcome(self, outcome: Outcome) -> None:
        if self.view.room.round - limits.ROUNDS_KEPT <= outcome.round:
            await self._offer(
                outcome_slot(outcome.round), Entry(outcome.rank, self.key.write_outcome(outcome))
            )

    async def _end_if_all_done(self) -> None:
        def if_done(view: RoomView) -> Room:
            return ended(view) if view.room.phase is Phase.PLAYING and view.all_done else view.room

        await self._change_room(if_done)

    async def _change_room(self, change: Callable[[RoomView], Room]) -> Room:
        """Returns the room as it was before."""
        for _ in range(_ATTEMPTS):
            await self.look(everything=True)
            before, after = self.view.room, change(self.view)
            if after == before:
                return before
            # These come first, so that no listener sees the change without them.
            if self._presence and after.seat(self.viewer) and not self.view.seat:
                await self._note(self._presence)
            if self.view.race and after.round > before.round > 0:
                await self._keep_outcome(outcome_of(self.view))
            after = after._replace(seq=before.seq + 1)
            if await self._write(ROOM_SLOT, Entry(after.seq, self.key.write_room(after)), over=before.seq):
                return before
        raise Refused("relay")

    async def _change_requests(self, change: Callable[[RoomView], list[SeatRequest]]) -> None:
        for _ in range(_ATTEMPTS):
            await self.look()
            after = change(self.view)
            if after == current_requests(self.view):
                return
            rank = self.view.entries.get(REQUESTS_SLOT, Entry(0, "")).rank
            if await self._write(REQUESTS_SLOT, Entry(rank + 1, write_requests(after)), over=rank):
                return
        raise Refused("relay")

    async def _put_game(self, progress: Progress) -> bool:
        """Fails, and looks again, if the game has moved on meanwhile."""
        slot, entry = game_slot(progress.owner), Entry(progress.rank, self.key.write_game(progress))
        if await self._write(slot, entry, over=self.view.progress.rank):
            return True
        before = self.view.progress
        await self.look()
        if self.view.progress == before:  # the relay holds a game of a later round than its room's
            raise Refused("lost")
        return False

    async def _offer(self, slot: str, entry: Entry) -> bool:
        held = self.view.entries.get(slot)
        if held and held.rank >= entry.rank:
            return False
        if not await self._write(slot, entry, over=entry.rank - 1):
            await self.look(everything=True)
        return True

    async def _note(self, presence: Presence) -> None:
        moment = self.view.now
        await self._write(presence_slot(self.viewer), presence.entry(moment), over=moment, quiet=True)

    async def _write(self, slot: str, entry: Entry, *, over: int, quiet: bool = False) -> bool:
        life = _life(self.view.plan, self.key.read_room(entry.text) if slot == ROOM_SLOT else self.view.room)
        written = await self.relay.write(self.key.code, slot, entry, over=over, life=life, quiet=quiet)
        if written:
            self._see({**self.view.entries, slot: entry})
        return written

    def _see(self, entries: dict[str, Entry]) -> RoomView:
        self.view = RoomView(self.key, self._pairs, entries, self.viewer, self.relay.now())
        return self.view


def _of_kind(kind: str, tokens: Iterable[str]) -> list[str]:
    return [token for token in tokens if token.startswith(kind)]
