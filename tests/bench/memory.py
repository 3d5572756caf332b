"""A worker's memory once each of its caches holds all that it can."""

import asyncio
from collections.abc import Iterable, Iterator
from urllib.parse import quote, urlencode

from pairs_site.pages.site import Site
from tests.support.forms import FORM, HTMX
from tests.support.site import DATA

from .costly_inputs import large_deck
from .figures import Amount, Figures
from .wire import Request, fetch
from .worker import Worker, worker

_VISITORS = 130  # So many replace every cached link, drawing and number.
_FLIPS = "&".join(f"card={card}" for card in range(36)).encode()


def _files() -> Iterator[Request]:
    routes = Site(DATA, "http://127.0.0.1").routes
    for encoding in ("identity", "gzip", "br"):
        yield from (Request(quote(route), headers={"accept-encoding": encoding}) for route in routes)


def _visitors(numbers: range) -> Iterator[Request]:
    """Each brings a deck, names and mistakes that nobody had before, all of the greatest length."""
    for number in numbers:
        own = str(number).ljust(20, "🐈")
        names = urlencode({f"name{seat}": f"{seat}{own}" for seat in range(1, 5)})
        link = f"?board=6x6&players=4&{names}&deck={large_deck(number)}&padding=".ljust(9000, "x")
        for pages in DATA.pages.values():
            game = quote(pages["pairs"].route)
            yield Request(game + link, _FLIPS, HTMX)
            yield Request(f"{game}?{urlencode(dict.fromkeys(('board', 'theme'), own))}")
        yield Request(f"/{link}", _FLIPS, FORM)


async def _megabytes_after(server: Worker, requests: Iterable[Request]) -> float:
    for request in requests:
        assert (await fetch(server.port, request)).status < 500
    return server.megabytes()


def memory() -> Figures:
    with worker() as server:
        usual = asyncio.run(_megabytes_after(server, _files()))
        full = asyncio.run(_megabytes_after(server, _visitors(range(_VISITORS))))
        later = asyncio.run(_megabytes_after(server, _visitors(range(_VISITORS, 2 * _VISITORS))))
    yield Amount("A worker that has served every page and file", usual, "MB")
    yield Amount("A worker with every cache full", later, "MB", budget=160)
    yield Amount("Its growth as the caches are replaced once more", later - full, "MB", budget=5)
