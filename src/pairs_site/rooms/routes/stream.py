"""Tells a browser of each change in its room, by server-sent events."""

from asyncio import sleep
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from time import monotonic
from typing import Any

from anyio import CancelScope, move_on_after
from sse_starlette import EventSourceResponse, ServerSentEvent
from sse_starlette.sse import SendTimeoutError
from starlette.responses import Response
from starlette.types import Message, Receive, Scope, Send

from ...engine.game import Refused
from ...web.responses import bare_headers
from ...web.visit import Visit
from .. import limits
from ..actions.attendance import note_parting
from ..pages.feed import Feed
from ..pages.parts import RoomParts
from ..records import Progress
from ..room_view import RoomView
from ..slots import ROOM_SLOT
from ..store import RoomStore
from .counting import sender
from .service import RoomService

# In seconds.
_PING = 4  # by which the script knows a dead line; a proxy may wait only 10
_SEND_PATIENCE = 10
_LAST_WORD = 0.5  # for a stream that has given way
_LIFE = 600  # a phone that has vanished never closes its stream; any other opens the next
_LOOK_AGAIN = 2  # for what changes with the time alone: who is away
_PUPIL_LOOKS_AGAIN = 30
_PROJECTOR_PAUSE = 0.1  # a class's flips go to the host in batches


def stream(
    visit: Visit, service: RoomService, store: RoomStore, view: RoomView, shown: Progress | None
) -> Response:
    """`shown` is the game on the listener's page."""
    seat = (view.key.code, view.viewer)
    if len(service.stream_enders.get(seat, ())) >= limits.STREAMS_OF_A_SEAT:
        service.stream_enders[seat][0]()  # most likely its phone has lost the signal
    groups: dict[Hashable, int] = {
        "all": limits.STREAMS,
        sender(visit.request): limits.STREAMS_FROM_AN_ADDRESS,
    }
    if not view.member:
        groups[view.key.code] = limits.WATCHERS
    held = ExitStack()
    held.enter_context(service.streams.one_more(groups))
    held.enter_context(_among(service.stream_enders, seat, held.close))

    async def on_close(_: Message) -> None:
        if len(service.stream_enders.get(seat, ())) == 1:
            await note_parting(store, view.viewer)

    return _Stream(_news(store, view, Feed(RoomParts(visit.renderer), shown)), held, on_close)


@contextmanager
def _among(lists: dict[Any, list[Any]], key: Hashable, member: object) -> Iterator[None]:
    lists.setdefault(key, []).append(member)
    try:
        yield
    finally:
        lists[key].remove(member)
        if not lists[key]:
            del lists[key]


class _Stream(EventSourceResponse):
    """It lasts no longer than `held`, and closes that when it ends."""

    def __init__(
        self, news: AsyncIterator[str], held: ExitStack, on_close: Callable[[Message], Awaitable[None]]
    ) -> None:
        super().__init__(
            news,
            headers=bare_headers(),
            ping=_PING,
            sep="\n",
            ping_message_factory=lambda: ServerSentEvent(event="ping", sep="\n"),
            send_timeout=_SEND_PATIENCE,
            client_close_handler_callable=on_close,
        )
        self._held, self._life = held, CancelScope()
        held.callback(self._life.cancel)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._held, suppress(SendTimeoutError), self._life:
            await super().__call__(scope, receive, send)
        if self._life.cancelled_caught:
            with move_on_after(_LAST_WORD):
                await send({"type": "http.response.body", "body": b""})


async def _news(store: RoomStore, view: RoomView, feed: Feed) -> AsyncIterator[str]:
    """It ends if the relay fails or loses the room. The browser then comes back with its tokens."""
    projector = view.hosts_a_race
    pupil = view.race and not projector  # whose own flips are answered in their requests
    end = monotonic() + _LIFE
    with store.relay.listening(view.key.code, ROOM_SLOT if pupil else None) as listener:
        while monotonic() < end:
            try:
                view = await store.read_again(view)
            except Refused:
                return
            for text in feed.news(view):
                yield text
            if projector:
                await sleep(_PROJECTOR_PAUSE)
            await listener.wait(_PUPIL_LOOKS_AGAIN if pupil else _LOOK_AGAIN)
