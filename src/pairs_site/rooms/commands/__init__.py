"""What people can do to a room. Each button is one pure function, which returns the room afterwards.

A command names the round, door or seat that it was meant for, so a repeated one changes nothing.
"""

from collections.abc import Callable

from ..records import Room
from ..room_view import RoomView
from . import rounds, seating

COMMANDS: dict[str, Callable[[RoomView, str], Room]] = {
    "name": seating.join,
    "remove": seating.remove,
    "readmit": seating.undo_removal,
    "door": seating.lock_or_unlock,
    "start": rounds.start,
    "hard": rounds.replay_hard_pairs,
    "end": rounds.end,
}
