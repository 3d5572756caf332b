"""Reads one room from the relay, and writes to it.

The store remembers nothing. Each read returns a `RoomView`, and each write takes one and returns the next.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.game import Refused
from ..games.pairs.rules import Pairs
from . import limits
from .records import Plan, Room
from .relay import Entry, Relay
from .room_view import RoomView
from .slots import LINK_SLOT, PLAN_SLOT, REQUESTS_SLOT, ROOM_SLOT, game_slot, presence_slot
from .tokens import RoomKey


class RoomStore(NamedTuple):
    """Every read raises `Refused("lost")` if the relay does not have the room."""

    relay: Relay
    key: RoomKey
    pairs: type[Pairs]

    async def create(self, plan_token: str, room_token: str, *, rebuilt: bool = False) -> bool:
        """Puts the room into the relay, and says whether its code was free."""
        plan, room = self.key.read_plan(plan_token), self.key.read_room(room_token)
        entries = {
            LINK_SLOT: Entry(self.relay.now(), self.key.link),
            PLAN_SLOT: Entry(0, plan_token),
            ROOM_SLOT: Entry(room.seq, room_token),
        }
        return await self.relay.create(self.key.code, entries, life=_life(plan, room), rebuilt=rebuilt)

    async def read_all(self, viewer: str) -> RoomView:
        return await self._read(viewer, slots=None)

    async def read(self, viewer: str) -> RoomView:
        """Reads what this viewer needs. A pupil is spared the others' games, which keeps a flip cheap."""
        own = [LINK_SLOT, PLAN_SLOT, ROOM_SLOT, REQUESTS_SLOT, game_slot(viewer), presence_slot(viewer)]
        view = await self._read(viewer, own)
        if view.needs_every_slot:
            return await self.read_all(viewer)
        return view

    async def read_again(self, view: RoomView) -> RoomView:
        """Does the same in one step, since the earlier view tells what its viewer needs."""
        if view.needs_every_slot:
            return await self.read_all(view.viewer)
        return await self.read(view.viewer)

    async def write(
        self, view: RoomView, slot: str, entry: Entry, *, over: int, quiet: bool = False
    ) -> RoomView | None:
        """Returns the view with this entry, or None if somebody has raised the slot's rank above `over`."""
        room = self.key.read_room(entry.text) if slot == ROOM_SLOT else view.room
        life = _life(view.plan, room)
        if not await self.relay.write(self.key.code, slot, entry, over=over, life=life, quiet=quiet):
            return None
        return view.with_entry(slot, entry, self.relay.now())

    async def write_if_newer(self, view: RoomView, slot: str, entry: Entry) -> RoomView:
        held = view.entries.get(slot)
        if held and held.rank >= entry.rank:
            return view
        written = await self.write(view, slot, entry, over=entry.rank - 1)
        return written or await self.read_all(view.viewer)

    async def drop(self, slots: Sequence[str]) -> None:
        if slots:
            await self.relay.drop(self.key.code, slots)

    async def _read(self, viewer: str, slots: Sequence[str] | None) -> RoomView:
        entries = await self.relay.read(self.key.code, slots)
        if LINK_SLOT not in entries or entries[LINK_SLOT].text != self.key.link:
            raise Refused("lost")
        return RoomView(self.key, self.pairs, entries, viewer, self.relay.now())


def _life(plan: Plan, room: Room) -> int:
    """Returns the seconds for which the relay keeps the room. One that nobody has joined goes sooner."""
    has_guests = any(seat.id != plan.host for seat in room.seats)
    return limits.IDLE if room.round or has_guests else limits.UNUSED
