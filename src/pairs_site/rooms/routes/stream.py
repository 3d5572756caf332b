"""Tells a browser of each change in its room, by server-sent events."""

from asyncio import sleep
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import ExitStack, suppress
from time import monotonic

from sse_starlette import EventSourceResponse, ServerSentEvent
from sse_starlette.sse import SendTimeoutError
from starlette.responses import Response
from starlette.types import Message, Receive, Scope, Send

from ...engine.game import Refused
from ...web.responses import bare_headers
from ...web.visit import Visit
from .. import limits
from ..desk import Desk
from ..pages.feed import Feed
from ..pages.parts import RoomParts
from ..scene import ROOM_SLOT
from .counting import sender
from .office import Office

# In seconds.
_PING = 4  # by which the script knows a dead line; a proxy may wait only 10
_SEND_PATIENCE = 10
_LIFE = 600  # a phone that has vanished never closes its stream; any other opens the next
_LOOK_AGAIN = 2  # for what changes with the time alone: who is away
_PUPIL_LOOKS_AGAIN = 30
_PROJECTOR_PAUSE = 0.1  # a class's flips go to the host in batches


def stream(visit: Visit, office: Office, desk: Desk) -> Response:
    own = (desk.seal.code, desk.viewer)
    groups: dict[Hashable, int] = {
        "all": limits.STREAMS,
        sender(visit.request): limits.STREAMS_FROM_AN_ADDRESS,
        own: limits.STREAMS_OF_A_SEAT,
    }
    if not desk.scene.member:
        groups[desk.seal.code] = limits.WATCHERS
    counted = ExitStack()
    counted.enter_context(office.streams.one_more(groups))

    async def on_close(_: Message) -> None:
        if office.streams.count(own) == 1:
            await desk.part()

    response = _Stream(
        _news(desk, Feed(RoomParts(visit.renderer))),
        headers=bare_headers(),
        ping=_PING,
        sep="\n",
        ping_message_factory=lambda: ServerSentEvent(event="ping", sep="\n"),
        send_timeout=_SEND_PATIENCE,
        client_close_handler_callable=on_close,
    )
    response.finish = counted.close
    return response


class _Stream(EventSourceResponse):
    finish: Callable[[], None]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            with suppress(SendTimeoutError):
                await super().__call__(scope, receive, send)
        finally:
            self.finish()


async def _news(desk: Desk, feed: Feed) -> AsyncIterator[str]:
    """It ends if the relay fails or loses the room. The browser then comes back with its tokens."""
    projector = desk.scene.race and desk.scene.hosting
    pupil = desk.scene.race and not projector  # whose own flips are answered in their requests
    end = monotonic() + _LIFE
    with desk.relay.listening(desk.seal.code, ROOM_SLOT if pupil else None) as listener:
        while monotonic() < end:
            try:
                await desk.look()
            except Refused:
                return
            if text := feed.news(desk.scene):
                yield text
            if projector:
                await sleep(_PROJECTOR_PAUSE)
            await listener.wait(_PUPIL_LOOKS_AGAIN if pupil else _LOOK_AGAIN)
