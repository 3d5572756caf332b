"""Requests that stop halfway, and requests that are only slow."""

import socket
import time
from urllib.parse import urlsplit

import httpx2
import pytest

from pairs_site.app.protocol import BoundedProtocol
from pairs_site.web import uploads
from tests.support.servers import in_thread

pytestmark = pytest.mark.slow

SILENCE = 1  # seconds


@pytest.fixture
def line(app, monkeypatch):
    """Yields a connection to a server that has the protocol of `serve`, and little patience."""
    monkeypatch.setattr(uploads, "LONGEST_SILENCE", SILENCE)
    with in_thread(app, http=BoundedProtocol, timeout_keep_alive=SILENCE) as origin:
        httpx2.get(f"{origin}/healthz", timeout=60, trust_env=False)  # It waits for the server.
        with socket.create_connection(("127.0.0.1", urlsplit(origin).port), timeout=20) as line:
            yield line


def head_of_post(address, length):
    return f"POST {address} HTTP/1.1\r\nHost: a\r\nContent-Length: {length}\r\n\r\n".encode()


def read_until_closed(line):
    with line.makefile("rb") as answer:
        return answer.read().decode()


@pytest.mark.parametrize(
    ("address", "explanation"),
    [("/en/make-cards/", "connection was lost while sending"), ("/", "Sambungan terputus saat mengirim")],
)
def test_a_body_that_stops_is_explained_and_ended(line, address, explanation):
    line.sendall(head_of_post(address, 1000) + b"pairs=a")
    answer = read_until_closed(line)
    assert answer.startswith("HTTP/1.1 408")
    assert explanation in answer


def test_a_slow_upload_may_take_longer_than_any_silence(line):
    body = b"pairs=kucing,cat%0Aanjing,dog"
    line.sendall(head_of_post("/en/make-cards/", len(body)))
    for letter in body:
        time.sleep(2 * SILENCE / len(body))
        line.sendall(bytes([letter]))
    answer = read_until_closed(line)
    assert answer.startswith("HTTP/1.1 200")
    assert "anjing" in answer


@pytest.mark.parametrize("sent", [b"", b"POST / HTTP/1.1\r\nHost:"], ids=["nothing", "half a head"])
def test_a_connection_that_brings_no_request_is_closed(line, sent):
    line.sendall(sent)
    assert read_until_closed(line) == ""


def test_a_refused_body_that_goes_on_and_then_stops_is_ended(line):
    line.sendall(head_of_post("/", 100_000))
    assert line.recv(12) == b"HTTP/1.1 413"
    line.sendall(b"card=0")
    assert "</html>" in read_until_closed(line)
