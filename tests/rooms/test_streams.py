"""The stream, called as a server would call it, so that a test can stall or drop its listener."""

import asyncio
from contextlib import asynccontextmanager
from urllib.parse import urlencode

import pytest
from bs4 import BeautifulSoup

from pairs_site.rooms import limits
from tests.support.forms import soup
from tests.support.rooms import Visitor


class Stream:
    def __init__(self, visitor, **fields):
        self.status, self.headers, self.messages = None, {}, asyncio.Queue()
        self.flowing, self.stalled, self.gone = asyncio.Event(), asyncio.Event(), asyncio.Event()
        self.flowing.set()
        path, _, query = visitor.link.partition("?")
        self._unread = [
            {"type": "http.request", "body": urlencode({"seat": visitor.seat, **fields}).encode()}
        ]
        scope = {"type": "http", "method": "POST", "path": path, "query_string": f"{query}&listen=1".encode()}
        scope |= {"headers": [(b"hx-request", b"true")], "server": ("testserver", 80)}
        self.task = asyncio.create_task(visitor.client.app(scope, self._receive, self._send))

    async def _receive(self):
        if self._unread:
            return self._unread.pop()
        await self.gone.wait()
        return {"type": "http.disconnect"}

    async def _send(self, message):
        if not self.flowing.is_set():
            self.stalled.set()
        await self.flowing.wait()
        if "status" in message:
            self.status, self.headers = message["status"], dict(message["headers"])
        elif not message["body"].startswith(b"event: ping"):
            self.messages.put_nowait(message["body"].decode().replace("data: ", ""))

    async def next(self):
        return BeautifulSoup(await asyncio.wait_for(self.messages.get(), 30), "html.parser")

    async def drop(self):
        self.gone.set()
        await asyncio.wait_for(self.task, 30)


@asynccontextmanager
async def listening(visitor, **fields):
    stream = Stream(visitor, **fields)
    try:
        stream.first = await stream.next()
        yield stream
    finally:
        await stream.drop()


def ids(parts):
    return [part["id"] for part in parts.select("[hx-swap-oob]")]


@pytest.fixture
def run(client):
    """On the app's own loop. Visitors block, so a test calls them through `asyncio.to_thread`."""
    return client.portal.call


def started(client, kind, board="3x4"):
    host = Visitor.host(client, kind, f"board={board}")
    guest = host.guest("Budi")
    host.reload().click("#start")
    return host, guest.reload()


def test_a_stream_starts_with_everything_and_then_sends_single_cards(client, run):
    host, guest = started(client, "turns")

    async def test():
        async with listening(guest) as stream:
            assert (stream.headers[b"x-accel-buffering"], stream.headers[b"cache-control"]) == (
                b"no",
                b"no-store",
            )
            assert ids(stream.first) == ["scene", "absence", "seat-requests", "play"]
            await asyncio.to_thread(host.flip, 7)
            news = await stream.next()
            assert ids(news) == ["card-7", "status", "turn", "token", "say"]
            assert news.select_one("#say [data-speak]") and host.seat not in str(news)

    run(test)


def test_a_stalled_listener_gets_the_latest_and_no_queue(client, run):
    host, pupil = started(client, "race", "4x4")
    first, *later = pupil.pairs[:7]

    async def test():
        async with listening(host) as stream:
            stream.flowing.clear()
            await asyncio.to_thread(pupil.flip, *first)
            await asyncio.wait_for(stream.stalled.wait(), 30)
            await asyncio.to_thread(pupil.flip, *(card for pair in later for card in pair))
            stream.flowing.set()
            counts = [(await stream.next()).select_one("[data-pairs]")["data-pairs"] for _ in range(2)]
            assert counts[1] == "7"

    run(test)


def test_a_pair_sends_the_projector_one_lane_and_the_classs_progress(client, run):
    host, pupil = started(client, "race")
    host.guest("Citra")

    async def test():
        async with listening(host) as stream:
            await asyncio.to_thread(pupil.ask, ("token", pupil.token), *(("card", n) for n in pupil.pairs[0]))
            news = await stream.next()
            assert ids(news) == [f"pupil-{pupil.seat_id}", "class-progress"]
            assert news.select_one("#class-progress b").text == "1 / 12"

    run(test)


def test_a_listener_that_never_reads_is_let_go(client, run, restart, monkeypatch):
    monkeypatch.setattr("pairs_site.rooms.routes.stream._SEND_PATIENCE", 0.01)
    service = restart()
    host, guest = started(client, "turns")

    async def test():
        async with listening(guest) as stream:
            stream.flowing.clear()
            await asyncio.to_thread(host.flip, 0)
            await asyncio.wait_for(stream.task, 30)

    run(test)
    assert not service.streams.count("all") and not service.relay._listeners


def test_a_closed_stream_soon_shows_its_player_as_away(client, run, clock):
    host, guest = started(client, "turns")

    async def test():
        async with listening(guest):
            pass

    run(test)
    assert not host.reload().page.select_one("#away").text
    clock.pass_by(5)
    assert "Budi" in host.reload().page.select_one("#away").text


@pytest.mark.parametrize("limit", ["STREAMS", "STREAMS_FROM_AN_ADDRESS", "WATCHERS"])
def test_streams_past_a_limit_are_refused_until_one_closes(client, run, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    watcher = started(client, "turns")[0].guest()

    async def test():
        async with listening(watcher), listening(watcher) as refused:
            assert refused.status == 429 and "Too many screens" in refused.first.text
        async with listening(watcher) as later:
            assert later.status == 200

    run(test)


def test_a_stream_that_is_not_read_gives_way_to_its_seats_next(client, run, restart, monkeypatch):
    monkeypatch.setattr(limits, "STREAMS_OF_A_SEAT", 1)
    service = restart()
    host, guest = started(client, "turns")

    async def test():
        async with listening(guest) as deaf:
            deaf.flowing.clear()
            await asyncio.to_thread(host.flip, 0)
            async with listening(guest) as new:
                assert new.first.select("[data-state=up]") and service.streams.count("all") == 1
                await asyncio.wait_for(deaf.task, 5)

    run(test)
    assert not service.streams.count("all") and not service.stream_enders


def test_a_listener_who_comes_back_is_shown_each_miss_in_turn(client, run, clock):
    host = Visitor.host(client, query="board=3x4")
    second, third = host.guest("Budi"), host.guest("Citra")
    host.reload().click("#start")
    (a, _), (b, _), (c, _), (d, _), found, *_ = host.pairs
    token = third.reload().token
    for player, cards in ((host, (a, b)), (second, (*found, c, d))):
        player.reload().flip(*cards)
        clock.pass_by(10)

    def missed(parts):
        return {int(card["value"]) for card in parts.select("[data-state=missed]")}

    async def test():
        async with listening(third, token=token) as stream:
            assert [missed(stream.first), missed(await stream.next())] == [{a, b}, {c, d}]
        async with listening(third) as reloaded:
            assert missed(reloaded.first) == {c, d}

    assert missed(soup(third.ask(("token", token)))) == {a, b}
    run(test)
