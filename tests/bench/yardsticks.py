"""What the timings are measured against. None of it uses the product, so no regression can slow it down.

A change to this file or to `bare.html` changes every usual ratio that rests on it.
"""

import json
import re
import time
from collections.abc import Callable
from html import escape
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

LOOP = "the fixed loop"
_STYLE = """button { width: 80px; height: 80px }
.face { display: block; height: 70px; background: teal; animation: turn 0.4s }
@keyframes turn { from { transform: rotateY(90deg) } }"""


def fixed_loop(clock: Callable[[], float] = time.thread_time) -> float:
    """Returns the milliseconds for a fixed amount of work on text. The usual clock is CPU time."""
    start = clock()
    for number in range(5000):
        card = json.loads(json.dumps({"number": number, "word": f"kata <{number}>"}))
        re.sub(r"\d+", "#", escape(card["word"]))
    return 1000 * (clock() - start)


def fixed_loop_by_the_wall_clock() -> float:
    """This is the yardstick for a wait, since it too waits for a core on a busy machine."""
    return fixed_loop(time.monotonic)


async def _answer(request: Request) -> Response:
    await request.body()
    return Response("ok")


bare_app = Starlette(
    routes=[
        Route("/", _answer, methods=["POST"]),
        Route("/", FileResponse(Path(__file__).with_name("bare.html"))),
        Route("/bare.css", Response(_STYLE, media_type="text/css")),
    ]
)
