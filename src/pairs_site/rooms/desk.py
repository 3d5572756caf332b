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
from .scene import (
    LINK_SLOT,
    PLAN_SLOT,
    REQUESTS_SLOT,
    ROOM_SLOT,
    Scene,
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
from .tokens import GAME, OUTCOME, PLAN, ROOM, Seal, Seals, new_seat_id

_ATTEMPTS = 100  # each lost write means that another's went through, and a whole class may join at once


async def open_room(relay: Relay, seals: Seals, home: str, kind: Kind, game: Pairs) -> "Desk":
    """The new room's desk, for its host."""
    host, query = new_seat_id(), room_query(game, kind)
    plan = Plan(kind, host, query, rules(type(game), query).digest.hex())
    room = Room(seats=() if kind is Kind.RACE else (Seat(host, ""),))
    await relay.synchronize()
    while True:
        seal = seals.new(home)
        entries = _first_entries(seal, seal.write_plan(plan), seal.write_room(room), relay.now())
        if await relay.create(seal.code, entries, life=_life(plan, room)):
            desk = Desk(relay, seal, type(game), host)
            await desk.look()
            return desk


def _life(plan: Plan, room: Room) -> int:
    """Seconds for which the relay keeps it."""
    return limits.IDLE if room.round or any(seat.id != plan.host for seat in room.seats) else limits.UNUSED


def _first_entries(seal: Seal, plan: str, room: str, now: int) -> dict[str, Entry]:
    seal.read_plan(plan)  # which refuses a forged one
    return {
        LINK_SLOT: Entry(now, seal.link),
        PLAN_SLOT: Entry(0, plan),
        ROOM_SLOT: Entry(seal.read_room(room).seq, room),
    }


class Desk:
    """For one visitor in one room. `scene` is the room as it was last read or written."""

    scene: Scene

    def __init__(self, relay: Relay, seal: Seal, pairs: type[Pairs], viewer: str) -> None:
        self.relay, self.seal, self.viewer = relay, seal, viewer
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
        entries = await self.relay.read(self.seal.code, None if everything else own)
        if LINK_SLOT not in entries or entries[LINK_SLOT].text != self.seal.link:
            raise Refused("lost")
        scene = self._see(entries)
        self._needs_everything = scene.hosting or not scene.race or scene.room.phase is Phase.ENDED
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
            entries = _first_entries(self.seal, plans[0], rooms[0], self.relay.now())
            life = _life(self.seal.read_plan(plans[0]), self.seal.read_room(rooms[0]))
            await self.relay.create(self.seal.code, entries, life=life, rebuilt=True)
            await self.look(everything=True)
        for token in _of_kind(ROOM, held):
            await self._offer(ROOM_SLOT, Entry(self.seal.read_room(token).seq, token))
        known = {entry.text for entry in self.scene.entries.values()}
        restored = False
        for token in _of_kind(GAME, held):
            if token not in known and self._belongs(progress := self.seal.read_game(token)):
                restored |= await self._offer(game_slot(progress.owner), Entry(progress.rank, token))
        for token in _of_kind(OUTCOME, held):
            if token not in known:
                await self._keep_outcome(self.seal.read_outcome(token))
        if restored:
            await self._end_if_all_done()

    async def attend(self, *, plain: bool) -> None:
        """Notes that the visitor is there, unless that was noted just now."""
        scene, lease = self.scene, PLAIN_LEASE if plain else LEASE
        noted = scene.presence(self.viewer)
        is_fresh = presence_slot(self.viewer) in scene.entries and noted.until >= scene.now + lease * 3 // 4
        self._presence = Presence(scene.now + lease, plain)
        if scene.member and (plain or noted.plain or not is_fresh):
            await self._note(self._presence)

    async def part(self) -> None:
        with suppress(Refused):
            await self.look()
            if self.scene.member:
                await self._note(Presence(self.scene.now + PARTING_LEASE))

    async def command(self, name: str, value: str) -> None:
        before = await self._change_room(lambda scene: COMMANDS[name](scene, value))
        scene = self.scene
        gone = before.known - scene.room.known
        unwanted = [slot(seat_id) for seat_id in gone for slot in (game_slot, presence_slot)]
        if scene.room.round > max(before.round, limits.ROUNDS_KEPT):
            unwanted.append(outcome_slot(before.round - limits.ROUNDS_KEPT))
        if unwanted:
            await self.relay.drop(self.seal.code, unwanted)
        if name == "remove":
            await self._go_on_without_them()

    async def ask_for_seat(self, seat: Seat) -> None:
        await self._change_requests(lambda scene: after_asking(scene, seat))

    async def answer_request(self, request_id: str, answer: Answer) -> None:
        await self._change_requests(lambda scene: after_answering(scene, request_id, answer))

    async def skip(self, rank: str) -> None:
        absence = self.scene.absence
        if absence.skippable and rank == str(absence.rank):
            await self._pass_turn()

    async def flip(self, base: Progress, taps: Sequence[str]) -> list[State] | None:
        """Plays those of the taps since `base` that have not been played, and returns each state from there.

        Nothing is played, and it returns None, if the game has gone another way since.
        """
        scene = self.scene
        if not (scene.has_board and (base.owner, base.round) == (scene.owner, scene.room.round)):
            return None
        current, cards = scene.progress, [index(tap, 2 * scene.game.setup.pairs) for tap in taps]
        played = max(0, current.seq - base.seq)
        trail, fresh = scene.table.retrace(base, current, cards[:played]), cards[played:]
        if not trail or not fresh or trail[-1].over:
            return trail
        if not scene.on_turn(trail[-1]):
            raise Refused("turn")
        if not scene.race and scene.shows_a_miss():
            raise Refused("early")
        steps = [trail.pop()]
        for card in fresh:
            if scene.on_turn(steps[-1]) and not steps[-1].over:
                steps.append(scene.table.flip(steps[-1], card))
        after = after_taps(current, fresh[: len(steps) - 1], steps, scene.now, scene.epoch)
        if not await self._put_game(after):
            return await self.flip(base, taps)  # an earlier request of these taps came in between
        if steps[-1].over:
            await self._end_if_all_done()
        return trail + steps

    def _belongs(self, progress: Progress) -> bool:
        scene = self.scene
        takes_part = progress.owner in scene.room.known if scene.race else not progress.owner
        return bool(takes_part and progress.seq) and progress.round == scene.room.round

    async def _go_on_without_them(self) -> None:
        while self.scene.state.turn + 1 in self.scene.absence.left and not await self._pass_turn():
            pass  # a flip came in between
        await self._end_if_all_done()

    async def _pass_turn(self) -> bool:
        scene = self.scene
        turn = scene.table.next_turn(scene.state)
        return await self._put_game(after_skip(scene.progress, scene.state, turn, scene.now, scene.epoch))

    async def _keep_outcome(self, outcome: Outcome) -> None:
        if self.scene.room.round - limits.ROUNDS_KEPT <= outcome.round:
            await self._offer(
                outcome_slot(outcome.round), Entry(outcome.rank, self.seal.write_outcome(outcome))
            )

    async def _end_if_all_done(self) -> None:
        def if_done(scene: Scene) -> Room:
            return ended(scene) if scene.room.phase is Phase.PLAYING and scene.all_done else scene.room

        await self._change_room(if_done)

    async def _change_room(self, change: Callable[[Scene], Room]) -> Room:
        """Returns the room as it was before."""
        for _ in range(_ATTEMPTS):
            await self.look(everything=True)
            before, after = self.scene.room, change(self.scene)
            if after == before:
                return before
            # These come first, so that no listener sees the change without them.
            if self._presence and after.seat(self.viewer) and not self.scene.seat:
                await self._note(self._presence)
            if self.scene.race and after.round > before.round > 0:
                await self._keep_outcome(outcome_of(self.scene))
            after = after._replace(seq=before.seq + 1)
            if await self._write(ROOM_SLOT, Entry(after.seq, self.seal.write_room(after)), over=before.seq):
                return before
        raise Refused("relay")

    async def _change_requests(self, change: Callable[[Scene], list[SeatRequest]]) -> None:
        for _ in range(_ATTEMPTS):
            await self.look()
            after = change(self.scene)
            if after == current_requests(self.scene):
                return
            rank = self.scene.entries.get(REQUESTS_SLOT, Entry(0, "")).rank
            if await self._write(REQUESTS_SLOT, Entry(rank + 1, write_requests(after)), over=rank):
                return
        raise Refused("relay")

    async def _put_game(self, progress: Progress) -> bool:
        """Fails, and looks again, if the game has moved on meanwhile."""
        slot, entry = game_slot(progress.owner), Entry(progress.rank, self.seal.write_game(progress))
        if await self._write(slot, entry, over=self.scene.progress.rank):
            return True
        before = self.scene.progress
        await self.look()
        if self.scene.progress == before:  # the relay holds a game of a later round than its room's
            raise Refused("lost")
        return False

    async def _offer(self, slot: str, entry: Entry) -> bool:
        held = self.scene.entries.get(slot)
        if held and held.rank >= entry.rank:
            return False
        if not await self._write(slot, entry, over=entry.rank - 1):
            await self.look(everything=True)
        return True

    async def _note(self, presence: Presence) -> None:
        moment = self.scene.now
        await self._write(presence_slot(self.viewer), presence.entry(moment), over=moment, quiet=True)

    async def _write(self, slot: str, entry: Entry, *, over: int, quiet: bool = False) -> bool:
        life = _life(
            self.scene.plan, self.seal.read_room(entry.text) if slot == ROOM_SLOT else self.scene.room
        )
        written = await self.relay.write(self.seal.code, slot, entry, over=over, life=life, quiet=quiet)
        if written:
            self._see({**self.scene.entries, slot: entry})
        return written

    def _see(self, entries: dict[str, Entry]) -> Scene:
        self.scene = Scene(self.seal, self._pairs, entries, self.viewer, self.relay.now())
        return self.scene


def _of_kind(kind: str, tokens: Iterable[str]) -> list[str]:
    return [token for token in tokens if token.startswith(kind)]
