"""A game of Minesweeper and its bytes. The mines are never packed: they are dealt again from `first`."""

from struct import Struct
from typing import NamedTuple

from ...engine.stream import Dealer
from .field import Field

NOWHERE = -1

_HEAD = Struct(">hh?")  # first, latest, flagging


class State(NamedTuple):
    mines: int = 0  # none until the first cell is opened
    opened: int = 0
    flags: int = 0
    first: int = NOWHERE
    latest: int = NOWHERE  # the cell pressed last, where a page without script comes back to
    flagging: bool = False  # the mode switch, as last posted


def outcome(state: State, field: Field) -> str:
    if state.opened & state.mines:
        return "lost"
    return "won" if state.opened | state.mines == field.everything else ""


def pack(state: State, field: Field) -> bytes:
    cells = state.flags << field.size | state.opened
    return _HEAD.pack(state.first, state.latest, state.flagging) + cells.to_bytes((2 * field.size + 7) // 8)


def unpack(data: bytes, field: Field, dealer: Dealer) -> State:
    first, latest, flagging = _HEAD.unpack_from(data)
    cells = int.from_bytes(data[_HEAD.size :])
    mines = 0 if first == NOWHERE else field.lay(first, dealer)
    return State(
        mines=mines,
        opened=cells & field.everything,
        flags=cells >> field.size,
        first=first,
        latest=latest,
        flagging=flagging,
    )
