"""The relay of several processes: a hash for each room in Redis or Valkey, and one channel for all news."""

import logging
from asyncio import Task, create_task, sleep, wait
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from time import time
from typing import Any

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import ConnectionError as LostConnection
from redis.exceptions import RedisError

from ...engine.game import Refused
from .. import limits
from . import Entry, Relay

_ROOM, _INDEX, _NEWS = "pairs-site:room:", "pairs-site:rooms", "pairs-site:news"
_PATIENCE = 2  # seconds
_CONNECTIONS = 16
_QUIET_SPELL = 5  # seconds without news, after which the channel is asked whether it is there

# The index holds each room's code by the time at which it expires, so that rooms can be counted.
_TOUCH = """
local function touch(code, now, idle)
  redis.call("EXPIRE", KEYS[1], idle)
  redis.call("ZADD", KEYS[2], now + idle, code)
  redis.call("EXPIRE", KEYS[2], idle)
end
"""
_CREATE = f"""{_TOUCH}
local code, now, idle, most = unpack(ARGV)
if redis.call("EXISTS", KEYS[1]) == 1 then return 0 end
redis.call("ZREMRANGEBYSCORE", KEYS[2], 0, now)
if redis.call("ZCARD", KEYS[2]) >= tonumber(most) then return -1 end
redis.call("HSET", KEYS[1], unpack(ARGV, 5))
touch(code, now, idle)
return 1
"""
_WRITE = f"""{_TOUCH}
local code, now, idle, slot, value, over, news = unpack(ARGV)
if redis.call("EXISTS", KEYS[1]) == 0 then return 0 end
local held = redis.call("HGET", KEYS[1], slot)
if held == value then return 1 end -- the same write, sent again after its answer was lost
if held and tonumber(string.match(held, "^%d+")) > tonumber(over) then return 0 end
redis.call("HSET", KEYS[1], slot, value)
touch(code, now, idle)
if news ~= "" then redis.call("PUBLISH", "{_NEWS}", news) end
return 1
"""

_log = logging.getLogger(__name__)


class RedisRelay(Relay):
    shared = True

    def __init__(self, url: str) -> None:
        """Connects only when a room needs it, so the site starts while the relay is down."""
        super().__init__()
        pool: Any = BlockingConnectionPool.from_url(
            url,
            max_connections=_CONNECTIONS,
            timeout=_PATIENCE,
            socket_timeout=_PATIENCE,
            socket_connect_timeout=_PATIENCE,
            retry=Retry(NoBackoff(), 1, (LostConnection,)),  # a pooled connection may predate a restart
            decode_responses=True,
        )
        self._redis: Any = Redis.from_pool(pool)
        pool.make_connection()  # opens none, but refuses an unknown option
        self._create, self._write = map(self._redis.register_script, (_CREATE, _WRITE))
        self._subscriber: Task[None] | None = None
        self._down = False

    async def create(self, code: str, entries: Mapping[str, Entry]) -> bool:
        fields = [part for slot, entry in entries.items() for part in (slot, _packed(entry))]
        with self._asking():
            made = await self._create([_ROOM + code, _INDEX], [*_touch(code), limits.ROOMS, *fields])
        if made < 0:
            raise Refused("rooms")
        return bool(made)

    async def read(self, code: str, slots: Sequence[str] | None = None) -> dict[str, Entry]:
        with self._asking():
            if slots:
                values = dict(zip(slots, await self._redis.hmget(_ROOM + code, slots), strict=True))
            else:
                values = await self._redis.hgetall(_ROOM + code)
        return {slot: _unpacked(value) for slot, value in values.items() if value}

    async def write(self, code: str, slot: str, entry: Entry, *, over: int, quiet: bool = False) -> bool:
        news = "" if quiet else f"{code} {slot}"
        with self._asking():
            return bool(
                await self._write([_ROOM + code, _INDEX], [*_touch(code), slot, _packed(entry), over, news])
            )

    async def drop(self, code: str, slots: Iterable[str]) -> None:
        with self._asking():
            await self._redis.hdel(_ROOM + code, *slots)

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
                code, _, slot = message["data"].partition(" ")
                self._tell(code, slot)
            asked = message is None

    def _wake_all(self) -> None:
        for listeners in self._listeners.values():
            for listener in listeners:
                listener.news.set()

    @contextmanager
    def _asking(self) -> Iterator[None]:
        try:
            yield
        except (RedisError, OSError) as error:
            if not self._down:  # only the kind of error: its text may quote a command, and so names
                _log.warning("Rooms cannot use the relay at PAIRS_RELAY_URL: %s.", type(error).__name__)
            self._down = True
            raise Refused("relay") from None
        self._down = False


def _touch(code: str) -> tuple[str, int, int]:
    return code, int(time()), limits.IDLE


def _packed(entry: Entry) -> str:
    return f"{entry.rank} {entry.text}"


def _unpacked(value: str) -> Entry:
    rank, _, text = value.partition(" ")
    return Entry(int(rank), text)
