"""What a class that opens one link all at once costs the other players, and what a start costs the first."""

import asyncio
import time
from functools import partial
from itertools import count
from subprocess import DEVNULL
from urllib.parse import quote

from pairs_site.decks.link import MAX_PAIRS, Deck, encode
from tests.support.forms import FORM, HTMX
from tests.support.servers import free_port, serving
from tests.support.site import DATA

from .direct import cpu_for
from .figures import WIDE_MARGIN, Figures, Timing, Yardstick, in_turns
from .player import Player
from .wire import BROTLI, Request, fetch
from .worker import worker
from .yardsticks import LOOP, fixed_loop, fixed_loop_by_the_wall_clock

FLIP = Request("/", b"card=0", HTMX)
_PUPILS, _ROUNDS, _STARTS = 40, 7, 3
_PRINT, _GALLERY = (quote(DATA.pages["id"][key].route) for key in ("print", "theme-gallery"))
_numbers = count()


def _new_deck() -> str:
    """Returns a deck that no cache holds."""
    number = next(_numbers)
    pairs = tuple((f"kata {number} nomor {n}", f"word {number} number {n}") for n in range(MAX_PAIRS))
    return encode(Deck("Kosakata", pairs))


async def _new_race(port: int) -> str:
    host = await Player.host(port, "race", f"deck={_new_deck()}")
    host.leave()
    return host.address


async def _wait_for(port: int, request: Request) -> float:
    start = time.monotonic()
    answer = await fetch(port, request)
    assert answer.status == 200, answer.status
    return 1000 * (answer.arrived - start)


def longest_flip(port: int, requests: list[Request], statuses: tuple[int, ...] = (200,)) -> float:
    """Sends the requests at once, and one flip after another until all are answered."""

    async def measure() -> float:
        others, waits = asyncio.gather(*(fetch(port, request) for request in requests)), []
        while not others.done():
            waits.append(await _wait_for(port, FLIP))
        assert all(answer.status in statuses for answer in others.result())
        return max(waits)

    return asyncio.run(measure())


def bursts() -> Figures:
    with worker() as server:
        kinds = {
            "pages of a deck of 100 pairs": lambda: Request(f"/?deck={_new_deck()}"),
            "pages to print": lambda: Request(f"{_PRINT}?deck={_new_deck()}"),
            "pages of practice": lambda: Request(f"/?deck={_new_deck()}&practice=1"),
            "6x6 boards": lambda: Request(f"/?board=6x6&name1={next(_numbers)}"),
            "searches of the gallery": lambda: Request(f"{_GALLERY}?q={next(_numbers)}"),
            "pages of a race": lambda: Request(asyncio.run(_new_race(server.port))),
            "moves without script": lambda: Request(f"/?deck={_new_deck()}", b"card=0", FORM | BROTLI),
        }
        for kind, new_request in kinds.items():
            own, loop = [], []
            for _ in range(_ROUNDS):
                own.append(longest_flip(server.port, [new_request()] * _PUPILS))
                loop.append(fixed_loop_by_the_wall_clock())
            name = f"The longest flip beside {_PUPILS} {kind}"
            yield Timing(name, own, Yardstick(LOOP, loop), usual=0.5, margin=WIDE_MARGIN, target_ms=100)

    own, loop = in_turns(31, lambda: cpu_for(Request(f"/?deck={_new_deck()}")), fixed_loop)
    yield Timing(
        "CPU for the page of a new deck of 100 pairs", own, Yardstick(LOOP, loop), usual=0.65, target_ms=11
    )


def _first_wait(request: Request) -> float:
    """Asks as soon as a new worker listens."""
    with serving(port := free_port(), log=DEVNULL):
        return asyncio.run(_wait_for(port, request))


def first_requests() -> Figures:
    for what, request in (("flip", FLIP), ("front page", Request("/"))):
        own, loop = in_turns(_STARTS, partial(_first_wait, request), fixed_loop_by_the_wall_clock)
        name = f"The first {what} after a start"
        yield Timing(name, own, Yardstick(LOOP, loop), usual=0.15, margin=WIDE_MARGIN, target_ms=100)
