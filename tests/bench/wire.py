"""A small HTTP client for loopback. A usual one would take more CPU than the server that it measures."""

import asyncio
from contextlib import closing
from time import monotonic
from typing import NamedTuple

from httptools import HttpResponseParser

PATIENCE = 180  # seconds, so that a stuck server ends the run

_AS_A_BROWSER = {
    "host": "127.0.0.1",
    "origin": "http://127.0.0.1",
    "user-agent": "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/156.0.0.0 Mobile",
    "accept": "text/html, text/event-stream",
    "sec-fetch-site": "same-origin",
}
BROTLI = {"accept-encoding": "br"}


class Request(NamedTuple):
    address: str
    body: bytes | None = None  # A body makes it a post.
    headers: dict[str, str] = BROTLI


class Message(NamedTuple):
    """An answer, or one event of a stream."""

    arrived: float
    text: bytes
    status: int = 200
    location: str = ""


class Connection(asyncio.Protocol):
    """Takes one request at a time. The methods `on_…` are the parser's."""

    def __init__(self):
        self._parser = HttpResponseParser(self)
        self._body, self._location, self._answer = b"", "", None

    @classmethod
    async def to(cls, port, *arguments):
        loop = asyncio.get_running_loop()
        return (await loop.create_connection(lambda: cls(*arguments), "127.0.0.1", port))[1]

    def send(self, request):
        method, body = "GET" if request.body is None else "POST", request.body or b""
        headers = _AS_A_BROWSER | request.headers | {"content-length": len(body)}
        head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        self.transport.write(f"{method} {request.address} HTTP/1.1\r\n{head}\r\n".encode() + body)

    async def ask(self, request):
        self._answer = asyncio.get_running_loop().create_future()
        self.send(request)
        async with asyncio.timeout(PATIENCE):
            return await self._answer

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        self._parser.feed_data(data)

    def connection_lost(self, error):
        if self._answer and not self._answer.done():
            self._answer.set_exception(ConnectionResetError())

    def on_header(self, name, value):
        if name == b"location":
            self._location = value.decode()

    def on_body(self, data):
        self._body += data

    def on_message_complete(self):
        if self._answer and not self._answer.done():
            status = self._parser.get_status_code()
            self._answer.set_result(Message(monotonic(), self._body, status, self._location))
        self._body, self._location = b"", ""


class Stream(Connection):
    """Hands each event but a ping to `hear`."""

    def __init__(self, hear):
        super().__init__()
        self._hear = hear

    def on_body(self, data):
        *events, self._body = (self._body + data).split(b"\n\n")
        for event in events:
            if event.startswith(b"data:"):
                self._hear(Message(monotonic(), event.replace(b"\ndata: ", b"\n")))


async def fetch(port: int, request: Request) -> Message:
    """Asks on a connection of its own."""
    connection = await Connection.to(port)
    with closing(connection.transport):
        return await connection.ask(request)
