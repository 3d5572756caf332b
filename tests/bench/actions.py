"""What one move costs the service."""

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
from tests.support.site import DATA

from .direct import call, cpu_for
from .figures import Amount, Figures, Timing, Yardstick, in_turns
from .wire import Connection, Request
from .worker import Worker, bare_worker, worker
from .yardsticks import LOOP, fixed_loop

_ADDRESS = "/?board=6x6"
_GAMES, _PLAYERS, _ROUNDS = 2500, 32, 5
# Each tool has its settings, the actions that lead up to its costliest one, and that action.
COSTLIEST = {
    "mines": ("level=expert", "", "dig=255"),
    "tiles": ("", "&move=left&move=up&move=right&move=down" * 10, "move=left"),
    "tictactoe": ("opponent=unbeatable", "", "square=1"),
    "dice": ("dice=10&sides=20", "&roll=1" * 12, "roll=1"),
    "cards": ("deck=54", "&draw=13" * 3, "draw=13"),
    "aim": ("mode=time", "", "start=0"),
}


async def _next_move(address: str, seed: int, earlier: str, action: str) -> Request:
    """Plays the earlier actions of a new game, and returns the post for the next one."""
    _, answer = await call(Request(address, f"nonce={nonce(seed)}{earlier}".encode(), HTMX))
    token = re.search(rb'name="token" value="([^"]+)"', answer)[1]
    return Request(address, b"token=%s&%s" % (token, action.encode()), HTMX)


async def _flips_in_mid_game() -> list[Request]:
    chance, flips = random.Random(1), []
    for seed in range(_GAMES):
        cards = [card for move in stumbling(solution(_ADDRESS, seed), seed) for card in move]
        *earlier, last = cards[: chance.randrange(10, 40)]
        flips.append(
            await _next_move(_ADDRESS, seed, "".join(f"&card={card}" for card in earlier), f"card={last}")
        )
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


def _flips() -> Figures:
    flips, rates = asyncio.run(_flips_in_mid_game()), []
    with worker() as server, bare_worker() as bare_server:
        own, bare = in_turns(
            _ROUNDS,
            partial(_cpu_for_each, server, flips, rates),
            partial(_cpu_for_each, bare_server, flips * 3, []),
        )
    yield Timing(
        "CPU for a flip in the middle of a 6x6 game", own, Yardstick("a bare route", bare), usual=7.5
    )
    yield Amount("Flips a second on one worker", median(rates))
    largest = max(len(asyncio.run(call(flip))[1]) for flip in flips)
    yield Amount(f"The largest answer among {_GAMES:,} flips", largest, "B", budget=1600, target=1500)


def _tools() -> Figures:
    routes = {page.game: page.route for page in DATA.pages["id"].values()}
    costs = {}
    for game, (query, earlier, action) in COSTLIEST.items():
        moves = [
            asyncio.run(_next_move(f"{routes[game]}?{query}", seed, earlier, action)) for seed in range(30)
        ]
        costs[game] = in_turns(_ROUNDS, partial(cpu_for, *moves), fixed_loop)
    slowest = max(costs, key=lambda game: median(costs[game][0]))
    own, loop = costs[slowest]
    yield Timing(
        f"CPU for the costliest action of any tool: {slowest}", own, Yardstick(LOOP, loop), usual=0.14
    )


def actions() -> Figures:
    yield from _flips()
    yield from _tools()
