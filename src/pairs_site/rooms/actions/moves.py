"""Plays taps, and passes over players who cannot take their turn."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.game import Refused, index
from ...games.pairs.state import State
from ..records import Progress
from ..relay import Entry
from ..room_view import RoomView
from ..slots import game_slot
from ..store import RoomStore
from ..table import after_skip, after_taps
from .changes import end_if_all_done


class Played(NamedTuple):
    """`trail` has the states that the taps led through, or is None if the game went another way."""

    view: RoomView
    trail: list[State] | None


async def play_taps(store: RoomStore, view: RoomView, base: Progress, taps: Sequence[str]) -> Played:
    """Plays those of the taps since `base` that have not been played, so a repeated request does no harm."""
    while view.has_board and view.is_present_game(base):
        cards = [index(tap, 2 * view.game.setup.pairs) for tap in taps]
        count = max(0, view.progress.seq - base.seq)
        played, fresh = cards[:count], cards[count:]
        trail = view.table.retrace(base, view.progress, played)
        if not trail or not fresh or trail[-1].over:
            return Played(view, trail)
        steps = _steps_in_own_turn(view, trail[-1], fresh)
        progress = after_taps(view.progress, fresh[: len(steps) - 1], steps, view.now, view.epoch)
        if written := await _write_game(store, view, progress):
            if steps[-1].over:
                written = await end_if_all_done(store, written)
            return Played(written, trail + steps[1:])
        view = await _read_later_game(store, view)  # An earlier request with these taps came in between.
    return Played(view, None)


async def skip_turn(store: RoomStore, view: RoomView, rank: str) -> RoomView:
    """Skips the player on turn, if the game still stands where the button was offered."""
    if not view.absence.skippable or rank != str(view.absence.rank):
        return view
    return await _pass_turn(store, view) or await _read_later_game(store, view)


async def go_on_after_removal(store: RoomStore, view: RoomView) -> RoomView:
    """Keeps a game from waiting for somebody who has just left it."""
    while view.state.turn + 1 in view.absence.left:
        if passed := await _pass_turn(store, view):
            return await end_if_all_done(store, passed)
        view = await _read_later_game(store, view)
    return await end_if_all_done(store, view)


def _steps_in_own_turn(view: RoomView, start: State, cards: Sequence[int]) -> list[State]:
    """Returns `start` and the state after each tap. Taps that run past the viewer's turn are dropped."""
    if not view.on_turn(start):
        raise Refused("turn")
    if not view.race and view.shows_a_miss():
        raise Refused("early")
    steps = [start]
    for card in cards:
        if steps[-1].over or not view.on_turn(steps[-1]):
            break
        steps.append(view.table.flip(steps[-1], card))
    return steps


async def _pass_turn(store: RoomStore, view: RoomView) -> RoomView | None:
    progress = after_skip(view.progress, view.table.skip(view.state), view.now, view.epoch)
    return await _write_game(store, view, progress)


async def _write_game(store: RoomStore, view: RoomView, progress: Progress) -> RoomView | None:
    entry = Entry(progress.rank, store.key.write_game(progress))
    return await store.write(view, game_slot(progress.owner), entry, over=view.progress.rank)


async def _read_later_game(store: RoomStore, view: RoomView) -> RoomView:
    """Reads the game that has won against a write of ours."""
    later = await store.read_again(view)
    if later.progress == view.progress:  # The relay holds a game of a later round than its room's.
        raise Refused("lost")
    return later
