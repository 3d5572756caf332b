"""Posts that arrive at the same moment, at two workers that share a Redis."""

from concurrent.futures import ThreadPoolExecutor
from copy import copy
from functools import partial

import pytest
from starlette.testclient import TestClient

from pairs_site import Settings, create_app
from pairs_site.rooms import limits
from tests.support import SECRET
from tests.support.races import standings
from tests.support.relays import redis_server
from tests.support.rooms import Visitor, key_of, service_of

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def workers(program):
    with redis_server(program("redis-server")) as url:
        settings = Settings(SECRET, "https://pairs.example", relay_url=url)
        with TestClient(create_app(settings)) as one, TestClient(create_app(settings)) as other:
            yield one, other
            for worker in (one, other):  # A real worker's connections end with its process.
                worker.portal.call(service_of(worker).shared["rooms"].relay.close)


def windows_of(visitor, workers):
    """Returns the visitor's page once for each worker."""
    windows = []
    for worker in workers:
        windows.append(copy(visitor))
        windows[-1].client = worker
    return windows


def at_once(posts):
    with ThreadPoolExecutor(len(posts)) as pool:
        return list(pool.map(lambda post: post(), posts))


def test_a_whole_class_is_seated(workers):
    host = Visitor.host(workers[0], "race")
    windows, key = windows_of(host, workers), key_of(host.link)
    seats = [key.write_seat(str(number)) for number in range(limits.RACE_SEATS)]
    at_once([partial(windows[n % 2].ask, ("name", "Ayu"), seat=seat) for n, seat in enumerate(seats)])
    assert len({name for name, _, _ in standings(host)}) == limits.RACE_SEATS


def test_of_two_agreements_for_one_seat_only_one_holds(workers):
    host = Visitor.host(workers[0], "race")
    ani = host.guest("Ani")
    askers = [host.guest().press("claim", "Ani") for _ in workers]
    requests = [button["value"] for button in host.reload().page.select("[name=agree]")]
    agreements = zip(windows_of(host, workers), requests, strict=True)
    at_once([partial(window.ask, ("agree", request)) for window, request in agreements])
    assert sorted(asker.reload().seat == ani.seat for asker in askers) == [False, True]


def test_of_two_different_taps_only_one_is_played(workers):
    host = Visitor.host(workers[0], query="board=4x4")
    host.guest("Budi")
    one, other = windows_of(host.reload().click("#start"), workers)
    token = ("token", host.token)
    at_once([partial(one.ask, token, ("card", 0)), partial(other.ask, token, ("card", 1))])
    assert len(host.reload().page.select("[name=card]:not([data-state=down])")) == 1
