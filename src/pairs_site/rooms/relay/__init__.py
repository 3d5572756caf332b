"""Passes a room's tokens between its browsers. It holds the latest of each, and may lose all at any time."""

from abc import ABC, abstractmethod
from asyncio import Event, timeout
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from ...engine.clock import steady_ms, wall_ms


class Entry(NamedTuple):
    rank: int  # a later entry has a higher one
    text: str


class Listener:
    """Learns only that there is news, and then reads the latest. So a slow one has no queue."""

    def __init__(self) -> None:
        self.news = Event()

    async def wait(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with timeout(seconds):
                await self.news.wait()
        self.news.clear()


class Relay(ABC):
    """Any method may raise `Refused("relay")`."""

    name: str
    shared: bool  # whether other processes see the same rooms

    def __init__(self) -> None:
        self._listeners: dict[tuple[str, str | None], set[Listener]] = {}  # by code and slot
        self._clock_origin = wall_ms() - steady_ms()

    def now(self) -> int:
        """Returns the rooms' time in milliseconds. Setting a machine's clock does not move it."""
        return self._clock_origin + steady_ms()

    async def synchronize(self) -> None:  # noqa: B027
        """Brings `now` into step with the other processes that share the relay, as any read also does."""

    @abstractmethod
    async def create(
        self, code: str, entries: Mapping[str, Entry], *, life: int, rebuilt: bool = False
    ) -> bool:
        """Says whether the code was free. The room is forgotten `life` seconds after its last write.

        If there are too many, the one that would expire first gives way. If even that one is in use, a room
        that is not `rebuilt` is `Refused("rooms")`.
        """

    @abstractmethod
    async def count(self) -> int:
        """Returns the number of rooms."""

    @abstractmethod
    async def read(self, code: str, slots: Sequence[str] | None = None) -> dict[str, Entry]:
        """Returns those of these slots that are filled. Without `slots`, it returns the whole room."""

    @abstractmethod
    async def write(
        self, code: str, slot: str, entry: Entry, *, over: int, life: int, quiet: bool = False
    ) -> bool:
        """Writes if the room is there and the slot's rank is at most `over`, and says whether it did.

        Listeners hear of it, unless it is `quiet`.
        """

    @abstractmethod
    async def drop(self, code: str, slots: Iterable[str]) -> None: ...

    @contextmanager
    def listening(self, code: str, slot: str | None = None) -> Iterator[Listener]:
        """Listens to one slot of a room, or else to all."""
        self.prepare_to_listen()
        listener, topic = Listener(), (code, slot)
        self._listeners.setdefault(topic, set()).add(listener)
        try:
            yield listener
        finally:
            self._listeners[topic].remove(listener)
            if not self._listeners[topic]:
                del self._listeners[topic]

    def prepare_to_listen(self) -> None:  # noqa: B027
        """Subscribes to the news, in a relay that must be asked for it."""

    def _tell(self, code: str, slot: str) -> None:
        for topic in ((code, slot), (code, None)):
            for listener in self._listeners.get(topic, ()):
                listener.news.set()
