"""What a worker's memory keeps of rooms that have expired, and of listeners who do not read."""

import asyncio
import random
from itertools import count

from pairs_site.decks.link import Deck, encode
from pairs_site.rooms import limits

from .. import Figure
from .player import Player

_ROOMS_IN_A_WAVE = 130
_SETTLING_WAVES, _WAVES = 4, 8
_NEWS = 8e6  # bytes for each deaf listener: twice what Linux buffers for a socket


def _deck(rng):
    """Nearly as long as a link can be, so that a room which stayed would show."""
    return encode(Deck("", tuple((rng.randbytes(22).hex(), rng.randbytes(22).hex()) for _ in range(100))))


async def _short_race(port, rng):
    host = await Player.host(port, "race", f"deck={_deck(rng)}")
    pupil = await host.guest(rng.randbytes(8).hex())
    await host.press("start", 0)
    await pupil.board()
    await pupil.flip(0)
    host.leave()
    pupil.leave()
    return host


async def waves(server, idle):
    rng, sizes = random.Random(1), []
    for _ in range(_SETTLING_WAVES + _WAVES):
        for _ in range(_ROOMS_IN_A_WAVE):
            host = await _short_race(server.port, rng)
        await asyncio.sleep(idle + 0.5)
        assert (await host.ask(host.address)).status == 404
        host.leave()
        sizes.append(server.megabytes())
    name = f"Growth of memory as {_WAVES * _ROOMS_IN_A_WAVE} more rooms open and expire"
    return [Figure(name, sizes[-1] - sizes[_SETTLING_WAVES - 1], "MB", at_most=2)]


async def _swing_the_door(host, swings):
    """A full lobby is the longest news there is, and each swing sends it to the host again."""
    sent = 0
    while sent < _NEWS:
        host.heard.clear()
        await host.press("door", next(swings))
        await host.until(lambda: host.heard)
        sent += len(host.heard[0].text)


async def deaf_listeners(server):
    host = await Player.host(server.port, "race", "board=6x6")
    for number in range(limits.RACE_SEATS):
        (await host.guest(f"{number}".ljust(limits.NAME, "🐈"))).leave()
    swings = count()
    await _swing_the_door(host, swings)  # which fills the caches
    deaf = [await host.listen(lambda event: None) for _ in range(limits.STREAMS_OF_A_SEAT - 1)]
    for stream in deaf:
        stream.transport.pause_reading()
    before = server.megabytes()
    await _swing_the_door(host, swings)
    growth = server.megabytes() - before
    for stream in deaf:
        stream.transport.abort()
    host.leave()
    name = f"Growth of memory as {len(deaf)} listeners leave {_NEWS / 1e6:g} MB each unread"
    return [Figure(name, growth, "MB", at_most=4)]
