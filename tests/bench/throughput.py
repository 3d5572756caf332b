"""What one flip costs the service."""

import asyncio
import random
import re
import time
from contextlib import closing
from functools import partial
from statistics import median

import uvloop

from tests.support.forms import HTMX, nonce
from tests.support.pairs import solution, stumbling

from .direct import call
from .figures import Amount, Figures, Timing, Yardstick, in_turns
from .wire import Connection, Request
from .worker import Worker, bare_worker, worker

_ADDRESS = "/?board=6x6"
_GAMES, _PLAYERS, _ROUNDS = 2500, 32, 5


async def _flips_in_mid_game() -> list[Request]:
    chance, flips = random.Random(1), []
    for seed in range(_GAMES):
        cards = [card for move in stumbling(solution(_ADDRESS, seed), seed) for card in move]
        *earlier, last = cards[: chance.randrange(10, 40)]
        body = f"nonce={nonce(seed)}" + "".join(f"&card={card}" for card in earlier)
        _, answer = await call(Request(_ADDRESS, body.encode(), HTMX))
        token = re.search(rb'name="token" value="([^"]+)"', answer)[1]
        flips.append(Request(_ADDRESS, b"token=%s&card=%d" % (token, last), HTMX))
    return flips


async def _post_all(port: int, flips: list[Request]) -> None:
    async def play(share: list[Request]) -> None:
        connection = await Connection.to(port)
        with closing(connection.transport):
            for flip in share:
                assert (await connection.ask(flip)).status == 200

    await asyncio.gather(*(play(flips[player::_PLAYERS]) for player in range(_PLAYERS)))


def _cpu_for_each(server: Worker, flips: list[Request], rates: list[float]) -> float:
    start, cpu = time.monotonic(), server.cpu_seconds()
    uvloop.run(_post_all(server.port, flips))
    rates.append(len(flips) / (time.monotonic() - start))
    return 1000 * (server.cpu_seconds() - cpu) / len(flips)


def throughput() -> Figures:
    flips, rates = asyncio.run(_flips_in_mid_game()), []
    with worker() as server, bare_worker() as bare_server:
        own, bare = in_turns(
            _ROUNDS,
            partial(_cpu_for_each, server, flips, rates),
            partial(_cpu_for_each, bare_server, flips * 3, []),
        )
    yield Timing("CPU for a flip in the middle of a 6x6 game", own, Yardstick("a bare route", bare), usual=8)
    yield Amount("Flips a second on one worker", median(rates))
    largest = max(len(asyncio.run(call(flip))[1]) for flip in flips)
    yield Amount(f"The largest answer among {_GAMES:,} flips", largest, "B", budget=1600, target=1500)
