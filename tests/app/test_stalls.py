"""Requests that stop halfway, and requests that are only slow. The server's time passes when a test says."""

import asyncio
import socket
import time
from urllib.parse import urlsplit

import httpx2
import pytest

from pairs_site.app.protocol import BoundedProtocol
from pairs_site.web.uploads import LONGEST_SILENCE
from tests.support.servers import in_thread

pytestmark = pytest.mark.slow


class HeldLoop(asyncio.SelectorEventLoop):
    _now = 0

    def time(self):
        return self._now

    def pass_by(self, seconds):
        """Goes second by second, so that the server reads what was sent before much time has passed."""
        for _ in range(seconds):
            asyncio.run_coroutine_threadsafe(self._tick(), self).result(60)

    def release(self):
        """Lets time run by itself, which the server needs in order to stop."""
        origin = time.monotonic() - self._now
        self.time = lambda: time.monotonic() - origin

    async def _tick(self):
        self._now += 1


@pytest.fixture
def loop():
    return HeldLoop()


@pytest.fixture
def line(app, loop):
    """Yields a connection to a server that has the protocol of `serve`."""
    with in_thread(
        app, http=BoundedProtocol, loop=lambda: loop, timeout_keep_alive=LONGEST_SILENCE
    ) as origin:
        try:
            httpx2.get(f"{origin}/healthz", timeout=60, trust_env=False)  # It waits for the server.
            with socket.create_connection(("127.0.0.1", urlsplit(origin).port), timeout=20) as line:
                line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                yield line
        finally:
            loop.release()


def head_of_post(address, length, connection="keep-alive"):
    headers = f"Host: a\r\nContent-Length: {length}\r\nConnection: {connection}"
    return f"POST {address} HTTP/1.1\r\n{headers}\r\n\r\n".encode()


def read_until_closed(line):
    with line.makefile("rb") as answer:
        return answer.read().decode()


@pytest.mark.parametrize(
    ("address", "explanation"),
    [("/en/make-cards/", "connection was lost while sending"), ("/", "Sambungan terputus saat mengirim")],
)
def test_a_body_that_stops_is_explained_and_ended(line, loop, address, explanation):
    line.sendall(head_of_post(address, 1000) + b"pairs=a")
    loop.pass_by(2 * LONGEST_SILENCE)
    answer = read_until_closed(line)
    assert answer.startswith("HTTP/1.1 408")
    assert explanation in answer


def test_a_slow_upload_may_take_longer_than_any_silence(line, loop):
    body = b"pairs=kucing,cat%0Aanjing,dog"
    line.sendall(head_of_post("/en/make-cards/", len(body), connection="close"))
    for letter in body:
        loop.pass_by(LONGEST_SILENCE // 10)
        line.sendall(bytes([letter]))
    answer = read_until_closed(line)
    assert answer.startswith("HTTP/1.1 200")
    assert "anjing" in answer


@pytest.mark.parametrize("sent", [b"", b"POST / HTTP/1.1\r\nHost:"], ids=["nothing", "half a head"])
def test_a_connection_that_brings_no_request_is_closed(line, loop, sent):
    line.sendall(sent)
    loop.pass_by(2 * LONGEST_SILENCE)
    assert read_until_closed(line) == ""


def test_a_refused_body_that_goes_on_and_then_stops_is_ended(line, loop):
    line.sendall(head_of_post("/", 100_000))
    assert line.recv(12) == b"HTTP/1.1 413"
    line.sendall(b"card=0")
    loop.pass_by(2 * LONGEST_SILENCE)
    assert "</html>" in read_until_closed(line)
