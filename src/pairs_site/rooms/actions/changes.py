"""Changes the room's own token, or its requests for seats.

Each change reads, decides and writes. If somebody else wrote in between, it starts again from the reading.
"""

from collections.abc import Callable

from ...engine.game import Refused
from .. import limits
from ..commands import COMMANDS
from ..commands.rounds import ended
from ..records import Outcome, Phase, Room
from ..relay import Entry
from ..room_view import RoomView
from ..seat_requests import SeatRequest, current_requests, write_requests
from ..slots import REQUESTS_SLOT, ROOM_SLOT, game_slot, outcome_slot, presence_slot
from ..standings import outcome_of
from ..store import RoomStore
from .attendance import note_presence

_ATTEMPTS = 100  # Each lost write means that another's went through, and a whole class may join at once.


async def run_command(store: RoomStore, view: RoomView, name: str, value: str, *, plain: bool) -> RoomView:
    """Carries out one of `COMMANDS`. `plain` says that the viewer's page has no script."""
    for _ in range(_ATTEMPTS):
        view = await store.read_all(view.viewer)
        before, after = view.room, COMMANDS[name](view, value)
        if after == before:
            return view
        # These two are written first, so that no listener sees the change without them.
        if after.seat(view.viewer) and not view.seat:
            view = await note_presence(store, view, plain=plain)
        if view.race and after.round > before.round > 0:
            view = await keep_outcome(store, view, outcome_of(view))
        if written := await _write_room(store, view, before, after):
            await store.drop(_outdated_slots(before, after))
            return written
    raise Refused("relay")


async def end_if_all_done(store: RoomStore, view: RoomView) -> RoomView:
    for _ in range(_ATTEMPTS):
        view = await store.read_all(view.viewer)
        if view.room.phase is not Phase.PLAYING or not view.all_done:
            return view
        if written := await _write_room(store, view, view.room, ended(view)):
            return written
    raise Refused("relay")


async def change_requests(
    store: RoomStore, view: RoomView, change: Callable[[RoomView], list[SeatRequest]]
) -> RoomView:
    for _ in range(_ATTEMPTS):
        view = await store.read_again(view)
        requests = change(view)
        if requests == current_requests(view):
            return view
        rank = view.entries.get(REQUESTS_SLOT, Entry(0, "")).rank
        entry = Entry(rank + 1, write_requests(requests))
        if written := await store.write(view, REQUESTS_SLOT, entry, over=rank):
            return written
    raise Refused("relay")


async def keep_outcome(store: RoomStore, view: RoomView, outcome: Outcome) -> RoomView:
    """Stores a round's results, unless they are too old or the relay has fuller ones."""
    if outcome.round < view.room.round - limits.ROUNDS_KEPT:
        return view
    entry = Entry(outcome.rank, store.key.write_outcome(outcome))
    return await store.write_if_newer(view, outcome_slot(outcome.round), entry)


async def _write_room(store: RoomStore, view: RoomView, before: Room, after: Room) -> RoomView | None:
    after = after._replace(seq=before.seq + 1)
    return await store.write(view, ROOM_SLOT, Entry(after.seq, store.key.write_room(after)), over=before.seq)


def _outdated_slots(before: Room, after: Room) -> list[str]:
    slots = []
    for gone in before.known - after.known:
        slots += [game_slot(gone), presence_slot(gone)]
    if after.round > max(before.round, limits.ROUNDS_KEPT):
        slots.append(outcome_slot(before.round - limits.ROUNDS_KEPT))
    return slots
