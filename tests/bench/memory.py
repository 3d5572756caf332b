"""A worker's memory once each of its caches holds all that it can."""

from urllib.parse import quote, urlencode

from pairs_site.pages.site import Site
from tests.support.forms import FORM, HTMX
from tests.support.site import DATA

from . import Figure
from .worker import worker
from .worst_inputs import KINDS, Ask, large_deck, send

_VISITORS = 200  # in a round: enough to replace every cached link, drawing and number
_FLIPS = "&".join(f"card={card}" for card in range(36)).encode()


def _files():
    routes = Site(DATA, "http://127.0.0.1").routes
    for encoding in ("identity", "gzip", "br"):
        yield from (Ask(quote(route), headers={"accept-encoding": encoding}) for route in routes)


def _visitor(number):
    """Brings a deck, names and mistakes that nobody had before, all of the greatest length."""
    own = str(number).ljust(20, "🐈")
    names = urlencode({f"name{seat}": f"{seat}{own}" for seat in range(1, 5)})
    link = f"?board=6x6&players=4&{names}&deck={large_deck(number)}&padding=".ljust(9000, "x")
    for pages in DATA.pages.values():
        game = quote(pages["pairs"].route)
        yield Ask(game + link, _FLIPS, HTMX)
        yield Ask(f"{game}?{urlencode(dict.fromkeys(('board', 'theme'), own))}")
    yield Ask(f"/{link}", _FLIPS, FORM)


def _round(number):
    for visitor in range(_VISITORS):
        yield from _visitor(number * _VISITORS + visitor)


def memory():
    with worker() as server:

        def megabytes_after(*batches):
            for batch in batches:
                for ask in batch:
                    assert send(server.port, ask) < 500
            return server.megabytes()

        worst = (ask for asks in KINDS.values() for _, ask in asks(1))
        full = megabytes_after(_files(), worst, *map(_round, range(4)))  # the allocator settles slowly
        later = megabytes_after(_round(4), _round(5))
    yield Figure("Memory of a worker with every cache full", later, "MB", at_most=160)
    yield Figure("Its growth as the caches are replaced twice more", later - full, "MB", at_most=2)
