"""The relay of several processes: a hash for each room in Redis or Valkey, and one channel for all news."""

import json
import logging
from asyncio import Future, Task, create_task, get_running_loop, sleep, wait
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from redis.asyncio import ConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import ConnectionError as LostConnection
from redis.exceptions import RedisError

from ...engine.clock import steady_ms
from ...engine.game import Refused
from .. import limits
from . import Entry, Relay

_OPERATIONS = Path(__file__).with_name("operations.lua").read_text("utf-8")
_NEWS = "pairs-site:news"
_PATIENCE = 2  # seconds
_QUIET_SPELL = 5  # seconds without news, after which the channel is asked whether it is there

_log = logging.getLogger(__name__)


class RedisRelay(Relay):
    name = "redis"
    shared = True

    def __init__(self, url: str) -> None:
        """Connects only when a room needs it, so the site starts while the relay is down."""
        super().__init__()
        pool: Any = ConnectionPool.from_url(
            url,
            socket_timeout=_PATIENCE,
            socket_connect_timeout=_PATIENCE,
            retry=Retry(NoBackoff(), 1, (LostConnection,)),  # a pooled connection may predate a restart
            decode_responses=True,
        )
        self._redis: Any = Redis.from_pool(pool)
        pool.make_connection()  # opens none, but refuses an unknown option
        self._operations = self._redis.register_script(_OPERATIONS)
        self._waiting: list[tuple[tuple[Any, ...], Future[Any]]] = []
        self._sender: Task[None] | None = None
        self._subscriber: Task[None] | None = None
        self._down = False
        self._knows_the_time = False

    async def synchronize(self) -> None:
        await self.count()

    async def create(
        self, code: str, entries: Mapping[str, Entry], *, life: int, rebuilt: bool = False
    ) -> bool:
        values = {slot: _packed(entry) for slot, entry in entries.items()}
        in_use_above = 2 * limits.IDLE if rebuilt else limits.IDLE - limits.UNUSED  # seconds left to live
        made = await self._ask("create", code, values, life, limits.ROOMS, in_use_above)
        if made == "full":
            raise Refused("rooms")
        return bool(made)

    async def count(self) -> int:
        return int(await self._ask("count"))

    async def read(self, code: str, slots: Sequence[str] | None = None) -> dict[str, Entry]:
        return {
            slot: _unpacked(value) for slot, value in (await self._ask("read", code, slots or [])).items()
        }

    async def write(
        self, code: str, slot: str, entry: Entry, *, over: int, life: int, quiet: bool = False
    ) -> bool:
        return bool(await self._ask("write", code, slot, _packed(entry), over, life, quiet))

    async def drop(self, code: str, slots: Iterable[str]) -> None:
        await self._ask("drop", code, list(slots))

    def _ask(self, *call: Any) -> Future[Any]:
        """All that comes up during one round trip shares the next, which costs far more than an operation."""
        answer = get_running_loop().create_future()
        self._waiting.append((call, answer))
        if self._sender is None or self._sender.done():
            self._sender = create_task(self._send_batches())
        return answer

    async def _send_batches(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            results = await self._results_of([call for call, _ in batch])
            for at, (_, answer) in enumerate(batch):
                if answer.cancelled():
                    continue
                if results:
                    answer.set_result(results[at])
                else:
                    answer.set_exception(Refused("relay"))

    async def _results_of(self, calls: list[tuple[Any, ...]]) -> list[Any]:
        """There are none while the relay is down."""
        expected = self.now() if self._knows_the_time else ""
        try:
            now, answers = await self._operations(args=[expected, limits.IDLE, json.dumps(calls)])
            self._clock_origin, self._knows_the_time = now - steady_ms(), True
            results: list[Any] = json.loads(answers)
        except (RedisError, OSError) as error:
            if not self._down:  # only the kind of error: its text may quote a command, and so names
                _log.warning("Rooms cannot use the relay at PAIRS_RELAY_URL: %s.", type(error).__name__)
            results = []
        self._down = not results
        return results

    async def close(self) -> None:
        if self._subscriber:
            self._subscriber.cancel()
            await wait([self._subscriber])
        await self._redis.aclose()

    def prepare_to_listen(self) -> None:
        if self._subscriber is None or self._subscriber.done():
            self._subscriber = create_task(self._subscribe())

    async def _subscribe(self) -> None:
        while True:
            try:
                async with self._redis.pubsub() as channel:
                    await channel.subscribe(_NEWS)
                    await self._pass_on_news(channel)
            except (RedisError, OSError):
                self._wake_all()  # each then finds out for itself
                await sleep(_PATIENCE / 2)

    async def _pass_on_news(self, channel: Any) -> None:
        asked = False
        while True:
            message = await channel.get_message(timeout=_QUIET_SPELL)
            if message is None:
                if asked:
                    raise LostConnection
                await channel.ping()
            elif message["type"] == "subscribe":  # also after reconnecting, when news may have been missed
                self._wake_all()
            elif message["type"] == "message":
                for line in message["data"].split("\n"):
                    self._tell(*line.split(" ", 1))
            asked = message is None

    def _wake_all(self) -> None:
        for listeners in self._listeners.values():
            for listener in listeners:
                listener.news.set()


def _packed(entry: Entry) -> str:
    return f"{entry.rank} {entry.text}"


def _unpacked(value: str) -> Entry:
    rank, _, text = value.partition(" ")
    return Entry(int(rank), text)
