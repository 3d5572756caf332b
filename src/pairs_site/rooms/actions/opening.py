"""Opens a new room, or builds one again from the tokens that a browser holds."""

from collections.abc import Sequence

from ...engine.game import Refused
from ...games.pairs.rules import Pairs
from ..records import Kind, Plan, Progress, Room, Seat
from ..relay import Entry, Relay
from ..room_view import RoomView
from ..settings import room_query, rules
from ..slots import ROOM_SLOT, game_slot
from ..store import RoomStore
from ..tokens import GAME, OUTCOME, PLAN, ROOM, RoomKeys, new_seat_id
from .changes import end_if_all_done, keep_outcome


async def open_room(relay: Relay, keys: RoomKeys, home: str, kind: Kind, game: Pairs) -> RoomView:
    """Returns the new room as its host sees it."""
    host, query = new_seat_id(), room_query(game, kind)
    plan = Plan(kind, host, query, rules(type(game), query).digest.hex())
    room = Room(seats=() if kind is Kind.RACE else (Seat(host, ""),))
    await relay.synchronize()
    while True:  # The code that is drawn may be taken.
        key = keys.new(home)
        store = RoomStore(relay, key, type(game))
        if await store.create(key.write_plan(plan), key.write_room(room)):
            return await store.read_all(host)


async def enter_room(store: RoomStore, viewer: str, held: Sequence[str]) -> RoomView:
    """Reads the room, and gives the relay those of a browser's tokens that are newer than its own."""
    view = await _read_or_rebuild(store, viewer, held)
    for token in _of_kind(ROOM, held):
        view = await store.write_if_newer(view, ROOM_SLOT, Entry(store.key.read_room(token).seq, token))
    in_relay = {entry.text for entry in view.entries.values()}
    unknown = [token for token in held if token not in in_relay]
    for token in _of_kind(OUTCOME, unknown):
        view = await keep_outcome(store, view, store.key.read_outcome(token))
    return await _restore_games(store, view, _of_kind(GAME, unknown))


async def _read_or_rebuild(store: RoomStore, viewer: str, held: Sequence[str]) -> RoomView:
    try:
        if len(held) > 1:  # An ordinary flip brings only its own game's token.
            return await store.read_all(viewer)
        return await store.read(viewer)
    except Refused as refusal:
        plans, rooms = _of_kind(PLAN, held), _of_kind(ROOM, held)
        if refusal.cause != "lost" or not (plans and rooms):
            raise
    await store.create(plans[0], rooms[0], rebuilt=True)
    return await store.read_all(viewer)


async def _restore_games(store: RoomStore, before: RoomView, tokens: Sequence[str]) -> RoomView:
    view = before
    for token in tokens:
        progress = store.key.read_game(token)
        if _belongs(view, progress):
            view = await store.write_if_newer(view, game_slot(progress.owner), Entry(progress.rank, token))
    if view is before:
        return view
    return await end_if_all_done(store, view)


def _belongs(view: RoomView, progress: Progress) -> bool:
    """Says whether this is a game of the present round that has begun."""
    if not progress.seq or progress.round != view.room.round:
        return False
    if view.race:
        return progress.owner in view.room.known
    return not progress.owner


def _of_kind(kind: str, tokens: Sequence[str]) -> list[str]:
    return [token for token in tokens if token.startswith(kind)]
