"""Notes who is there."""

from contextlib import suppress

from ...engine.game import Refused
from ..presence import LEASE, PARTING_LEASE, PLAIN_LEASE, Presence
from ..room_view import RoomView
from ..slots import presence_slot
from ..store import RoomStore


async def note_request(store: RoomStore, view: RoomView, *, plain: bool) -> RoomView:
    """Notes that a member is there. A script's flips come so often that most of them need no write."""
    if not view.member:
        return view
    if not plain and _script_was_just_noted(view):
        return view
    return await note_presence(store, view, plain=plain)


async def note_presence(store: RoomStore, view: RoomView, *, plain: bool) -> RoomView:
    lease = PLAIN_LEASE if plain else LEASE
    return await _write(store, view, Presence(view.now + lease, plain))


async def note_parting(store: RoomStore, viewer: str) -> None:
    """Shortens the lease of a member whose last stream has closed."""
    with suppress(Refused):
        view = await store.read(viewer)
        if view.member:
            await _write(store, view, Presence(view.now + PARTING_LEASE))


def _script_was_just_noted(view: RoomView) -> bool:
    if presence_slot(view.viewer) not in view.entries:
        return False
    noted = view.presence(view.viewer)
    return not noted.plain and noted.until >= view.now + LEASE * 3 // 4


async def _write(store: RoomStore, view: RoomView, presence: Presence) -> RoomView:
    slot, entry = presence_slot(view.viewer), presence.entry(view.now)
    return await store.write(view, slot, entry, over=view.now, quiet=True) or view
