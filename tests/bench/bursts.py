"""What a class that opens one link all at once costs the other players, and what a start costs the first."""

import asyncio
import time
from collections import Counter
from statistics import median
from urllib.parse import quote

import httpx2

from pairs_site.decks.link import MAX_PAIRS, Deck, encode
from tests.support.forms import FORM, HTMX
from tests.support.rooms import Visitor
from tests.support.site import DATA

from . import Figure, timing
from .direct import call
from .worker import new_worker, worker

_PUPILS, _ROUNDS = 40, 5
_BROTLI = {"accept-encoding": "br"}
_PRINT, _GALLERY = (quote(DATA.pages["id"][key].route) for key in ("print", "theme-gallery"))
# Each is an address, and the body of a post or None. Every round fills in a deck and a number of its own.
_BURSTS = {
    "pages of a deck of 100 pairs": ("/?deck={deck}", None),
    "pages to print": (_PRINT + "?deck={deck}", None),
    "pages of practice": ("/?deck={deck}&practice=1", None),
    "6x6 boards": ("/?board=6x6&name1={number}", None),
    "searches of the gallery": (_GALLERY + "?q={number}", None),
    "pages of a race": ("{race}", None),
    "lists of a deck's cards": ("/deck.json?deck={deck}", None),
    "moves without script": ("/?deck={deck}", "card=0"),
}


def _deck(number):
    pairs = tuple((f"kata {number} nomor {n}", f"word {number} number {n}") for n in range(MAX_PAIRS))
    return encode(Deck("Kosakata", pairs))


async def _request(port, address, body=None, headers=FORM):
    """Returns the status. It uses a bare socket, so that the client's own work adds little to a wait."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    fields = _BROTLI | headers | {"host": "bench", "connection": "close", "content-length": len(body or "")}
    head = "".join(f"{name}: {value}\r\n" for name, value in fields.items())
    writer.write(f"{'POST' if body else 'GET'} {address} HTTP/1.1\r\n{head}\r\n{body or ''}".encode())
    answer = await reader.read()
    writer.close()
    return int(answer.split()[1])


async def _longest_flip(port, address, body):
    """Returns the longest wait in milliseconds, among flips sent one after another during the burst."""
    burst = asyncio.gather(*(_request(port, address, body) for _ in range(_PUPILS)))
    waits = []
    while not burst.done():
        start = time.perf_counter()
        assert await _request(port, "/", "card=0", HTMX) == 200
        waits.append(1000 * (time.perf_counter() - start))
    assert Counter(burst.result()) == {200: _PUPILS}
    return max(waits)


async def _cost_of_a_new_deck(number):
    address = f"/?deck={_deck(number)}"
    start = time.process_time()
    status, _ = await call(address, headers=_BROTLI)
    assert status == 200
    return 1000 * (time.process_time() - start)


def _new_race(port):
    """Returns the address that the pupils of a race open."""
    with httpx2.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as client:
        link = Visitor.host(client, "race", f"deck={_deck(0)}").page.select_one("#room-link")["href"]
    return httpx2.URL(link).raw_path.decode()


def _first_wait(method, **request):
    """Returns the milliseconds that a request to the front page takes as soon as a new worker listens."""
    with httpx2.Client(trust_env=False) as client, new_worker() as server:
        answer = client.request(method, f"http://127.0.0.1:{server.port}/", **request)
    return 1000 * answer.raise_for_status().elapsed.total_seconds()


def bursts():
    with worker() as server:
        race = _new_race(server.port)
        for kind, (name, (address, body)) in enumerate(_BURSTS.items()):
            numbers = range(kind * _ROUNDS, (kind + 1) * _ROUNDS)
            addresses = [address.format(deck=_deck(number), number=number, race=race) for number in numbers]
            waits = [asyncio.run(_longest_flip(server.port, each, body)) for each in addresses]
            yield Figure(f"The longest flip beside {_PUPILS} {name}", median(waits), "ms", at_most=100)

    costs = [asyncio.run(_cost_of_a_new_deck(number)) for number in range(31)]
    yield timing("CPU for the page of a new deck of 100 pairs", median(costs), "ms", usual=14)

    flips = [_first_wait("POST", content="card=0", headers=HTMX) for _ in range(3)]
    yield Figure("The first flip after a start", median(flips), "ms", at_most=100)
    pages = [_first_wait("GET", headers=_BROTLI) for _ in range(3)]
    yield Figure("The first front page after a start", median(pages), "ms", at_most=100)
