"""The site in this process, and requests straight to it with no socket in between."""

import asyncio
import os
import time
from urllib.parse import unquote

from starlette.types import Message

from pairs_site import Settings, create_app
from tests.support import SECRET

from .wire import Request

app = create_app(Settings(SECRET, "http://127.0.0.1"))


async def call(request: Request) -> tuple[int, bytes]:
    """Returns the status and the body of the answer."""
    path, _, query = request.address.partition("?")
    scope = {
        "type": "http",
        "method": "GET" if request.body is None else "POST",
        "path": unquote(path),
        "query_string": query.encode(),
        "headers": [(name.encode(), value.encode()) for name, value in request.headers.items()],
    }
    sent = []

    async def receive() -> Message:
        return {"type": "http.request", "body": request.body}

    async def send(message: Message) -> None:
        sent.append(message)

    await app(scope, receive, send)
    return sent[0]["status"], sent[1]["body"]


def _cpu_seconds() -> float:
    """Counts child processes too, since one of them reads an office file."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def cpu_for(*requests: Request, statuses: tuple[int, ...] = (200,)) -> float:
    """Returns the mean milliseconds of CPU that these requests take."""

    async def measure() -> float:
        start = _cpu_seconds()
        for request in requests:
            status, _ = await call(request)
            assert status in statuses, (status, request.address[:80])
        return 1000 * (_cpu_seconds() - start) / len(requests)

    return asyncio.run(measure())
