"""A small HTTP client for loopback. A usual one would take more CPU than the server that it measures."""

import asyncio
from time import monotonic
from typing import NamedTuple

from httptools import HttpResponseParser

PATIENCE = 60  # seconds, so that a stuck server ends the run

_AS_A_BROWSER = (
    "Host: 127.0.0.1\r\n"
    "Origin: http://127.0.0.1\r\n"
    "User-Agent: Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/156.0.0.0 Mobile\r\n"
    "Accept: text/html, text/event-stream\r\n"
    "Accept-Language: id-ID,id;q=0.9\r\n"
    "Sec-Fetch-Site: same-origin\r\n"
    "Content-Type: application/x-www-form-urlencoded\r\n"
)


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

    def send(self, address, body=None, *, by_script=False):
        """A `body` makes it a post."""
        method, script = "GET" if body is None else "POST", "HX-Request: true\r\n" * by_script
        head = f"{method} {address} HTTP/1.1\r\n{_AS_A_BROWSER}{script}Content-Length: {len(body or '')}"
        self.transport.write(f"{head}\r\n\r\n{body or ''}".encode())

    async def ask(self, address, body=None, *, by_script=False):
        self._answer = asyncio.get_running_loop().create_future()
        self.send(address, body, by_script=by_script)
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
                self._hear(Message(monotonic(), event))
