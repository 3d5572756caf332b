"""Says to the server what a room's script says: see `fields` in site/scripts/rooms/room/room.js."""

import asyncio
import re
from contextlib import suppress
from urllib.parse import urlencode

from tests.support.forms import FORM, HTMX
from tests.support.rooms import deal_of, pairs_in

from .wire import PATIENCE, Connection, Request, Stream

_ENTRANCE = "/gabung/"
_BEAT = 5  # seconds

_PAGE = re.compile(rb'data-address="([^"]+)"\s+data-seat="([^"]+)"')
_FRAME = re.compile(rb'id="scene"[^>]*\s+data-rank="(\d+)"')
_BOARD = re.compile(rb'name="token"\s+value="([^"]+)"\s+data-rank="(\d+)"')
_HELD = re.compile(rb'name="held"\s+value="(1[pr][^"]+)"')


class Player:
    def __init__(self, port):
        self.heard = []  # every event of the stream
        self.token, self.rank, self.seen = "", 0, -1
        self._port, self._held = port, {}
        self._line = self._stream = None
        self._news = asyncio.Event()
        self._asking = asyncio.Lock()  # A beat must not share the connection with a press.

    @classmethod
    async def host(cls, port, kind, query):
        host = cls(port)
        opened = await host._ask(Request(f"{_ENTRANCE}?{query}", f"open={kind}".encode(), FORM))
        assert opened.status == 303, opened.status
        return await host._enter(opened.location)

    async def guest(self, name):
        """Somebody who follows this room's link, and joins."""
        guest = await Player(self._port)._enter(self.address)
        await guest.press("name", name)
        return guest

    @property
    def pairs(self):
        return pairs_in(deal_of(self.address, self._held.values(), self._seat))

    async def press(self, name, value):
        return await self._post(f"{self._fields()}&{urlencode({name: value})}")

    async def flip(self, card):
        return await self._post(f"{self._fields()}&card={card}")

    async def keep_beating(self):
        while True:
            await asyncio.sleep(_BEAT)
            await self._post(self._fields())

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def board(self):
        await self.until(lambda: self.token)

    async def _ask(self, request):
        """Like a browser, it asks again on a new connection if the server has closed the kept one."""
        async with self._asking:
            if self._line and not self._line.transport.is_closing():
                with suppress(ConnectionResetError):
                    return await self._line.ask(request)
            self._line = await Connection.to(self._port)
            return await self._line.ask(request)

    def leave(self):
        self._line.transport.close()
        self._stream.transport.close()

    async def _enter(self, address):
        page = await self._ask(Request(address, headers={}))
        self.address, self._seat = (part.decode() for part in _PAGE.search(page.text).groups())
        self._take(page)
        self._stream = await Stream.to(self._port, self._hear)
        held = urlencode({"held": self._held.values()}, doseq=True)
        self._stream.send(Request(f"{self.address}&listen=1", f"{self._fields()}&{held}".encode(), HTMX))
        await self.until(lambda: self.heard)
        return self

    def _fields(self):
        return f"seat={self._seat}&seen={self.seen}" + f"&token={self.token}" * bool(self.token)

    async def _post(self, body):
        answer = await self._ask(Request(self.address, body.encode(), HTMX))
        assert answer.status == 200, answer
        self._take(answer)
        return answer

    def _hear(self, event):
        self.heard.append(event)
        self._take(event)
        self._news.set()

    def _take(self, message):
        """Neither the frame nor the board ever goes back."""
        if (frame := _FRAME.search(message.text)) and int(frame[1]) > self.seen:
            self.seen = int(frame[1])
            self._held |= {token[:2]: token.decode() for token in _HELD.findall(message.text)}
        if (board := _BOARD.search(message.text)) and int(board[2]) > self.rank:
            self.token, self.rank = board[1].decode(), int(board[2])
