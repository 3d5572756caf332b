"""The relay of a single process."""

from asyncio import get_running_loop
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from time import monotonic

from ...engine.game import Refused
from .. import limits
from . import Entry, Relay


@dataclass(slots=True)
class _Held:
    entries: dict[str, Entry]
    written_at: float


class InProcessRelay(Relay):
    shared = False

    def __init__(self) -> None:
        super().__init__()
        self._rooms: dict[str, _Held] = {}

    async def create(self, code: str, entries: Mapping[str, Entry]) -> bool:
        if code in self._rooms:
            return False
        if len(self._rooms) >= limits.ROOMS:
            raise Refused("rooms")
        self._rooms[code] = _Held(dict(entries), monotonic())
        self._forget_when_idle(code)
        return True

    async def read(self, code: str, slots: Sequence[str] | None = None) -> dict[str, Entry]:
        entries = self._entries(code)
        return {slot: entries[slot] for slot in slots if slot in entries} if slots else dict(entries)

    async def write(self, code: str, slot: str, entry: Entry, *, over: int, quiet: bool = False) -> bool:
        room = self._rooms.get(code)
        if room is None or (slot in room.entries and room.entries[slot].rank > over):
            return False
        room.entries[slot], room.written_at = entry, monotonic()
        if not quiet:
            self._tell(code, slot)
        return True

    async def drop(self, code: str, slots: Iterable[str]) -> None:
        for slot in slots:
            self._entries(code).pop(slot, None)

    def _entries(self, code: str) -> dict[str, Entry]:
        return self._rooms[code].entries if code in self._rooms else {}

    def _forget_when_idle(self, code: str) -> None:
        left = self._rooms[code].written_at + limits.IDLE - monotonic()
        if left > 0:
            get_running_loop().call_later(left, self._forget_when_idle, code)
        else:
            del self._rooms[code]
