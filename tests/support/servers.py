"""Real servers on loopback, and a bad network in front of one."""

import asyncio
import atexit
import os
import random
import re
import signal
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache
from itertools import cycle, islice

import httpx2
import uvicorn

from pairs_site import Settings, create_app

from . import ROOT, SECRET, shortcuts
from .spare_pictures import SparePictures

PAIRS_SITE = (sys.executable, "-m", "pairs_site")
QUICK_PAIRS_SITE = (sys.executable, "-m", shortcuts.__name__)
_PORTS_EACH = 500  # for each process
_FIRST_PORTS = range(11_000, 32_000, _PORTS_EACH)  # below those that the system hands out
_BAD_GATEWAY = b"<html><body><h1 id='status'>502 Bad Gateway</h1></body></html>"


def run_apart(coroutine):
    """In a thread of its own: after a browser test, this one has Playwright's loop."""
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, coroutine).result()


@cache
def _own_ports():
    """A process claims a range by holding its first port until it ends, so no two share one."""
    for first in _FIRST_PORTS:
        with suppress(OSError):
            claim = socket.create_server(("127.0.0.1", first))
            atexit.register(claim.close)
            return cycle(range(first + 1, first + _PORTS_EACH))
    raise OSError("no free range of ports")


def free_port():
    """The system's own choice could go to another connection before a server has bound it."""
    for port in islice(_own_ports(), _PORTS_EACH):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError("no free port")


def environment(**variables):
    """This process's environment, with no settings but the given ones."""
    return {name: value for name, value in os.environ.items() if not name.startswith("PAIRS_")} | variables


@contextmanager
def running(command, port, env=None, **options):
    """A process that listens on `port`, for the length of the block."""
    with subprocess.Popen(list(map(str, command)), env=env or environment(), **options) as process:
        try:
            deadline = time.monotonic() + 60
            while True:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                assert process.poll() is None and time.monotonic() < deadline, f"{command} did not start"
                time.sleep(0.05)
            yield process
        finally:
            process.terminate()


def wait_for(condition):
    deadline = time.monotonic() + 60
    while True:
        with suppress(httpx2.TransportError):
            if condition():
                return
        assert time.monotonic() < deadline
        time.sleep(0.05)


@contextmanager
def two_workers(log):
    """Waits for them in uvicorn's log. Yields a function that lets only the first or the second run."""
    wait_for(lambda: log.read_text().count("startup complete") == 2)
    workers = [int(pid) for pid in re.findall(r"Started server process \[(\d+)]", log.read_text())]

    def only(number):
        for each, pid in enumerate(workers):
            os.kill(pid, signal.SIGCONT if number in (each, None) else signal.SIGSTOP)

    try:
        yield only
    finally:
        only(None)


def serving(port, *arguments, log=None, **variables):
    """`pairs-site serve`, with the tests' secret unless another is given. `log` is a file for its errors."""
    program = QUICK_PAIRS_SITE if shortcuts.FOLDER in os.environ else PAIRS_SITE  # the bench takes none
    env = environment(**{"PAIRS_SECRET": SECRET} | variables)
    return running((*program, "serve", "--port", port, *arguments), port, env, stderr=log, cwd=ROOT)


class _TidyServer(uvicorn.Server):
    async def shutdown(self, sockets=None):
        """uvicorn leaves open a connection that comes just as it stops, and the warning would fail a test."""
        await super().shutdown(sockets)
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await asyncio.sleep(0)  # A transport closes in the loop's next turn.


@contextmanager
def in_thread(app, port=0, **options):
    """Serves an ASGI app from this process, and yields its address. The options are uvicorn's."""
    with socket.create_server(("127.0.0.1", port)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        config = uvicorn.Config(
            app, log_level="critical", server_header=False, ws="none", timeout_graceful_shutdown=1, **options
        )
        server = _TidyServer(config)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


def new_site(port, secret=SECRET):
    """Serves a site that remembers nothing, as after a restart. It starts far sooner than a process would."""
    return in_thread(SparePictures(create_app(Settings(secret))), port)


@contextmanager
def file_host(root):
    """`python -m http.server`, which takes no posts and reads no query."""
    port = free_port()
    command = (sys.executable, "-m", "http.server", "--bind", "127.0.0.1", "--directory", root, port)
    with running(command, port, stderr=subprocess.DEVNULL):
        yield f"http://127.0.0.1:{port}"


class Network:
    """Stands in front of an app and delays, reorders, loses or holds its posts. A room's stream passes."""

    def __init__(self, app):
        self._app = app
        self.reset()

    def reset(self):
        self.delay = 0  # seconds for a round trip
        self.jitter = 0  # seconds more at most, which reorders the answers
        self.loss = 0  # the share of posts whose request or answer is lost
        self.holding = False  # answers wait while this is set
        self.posts = self.lost = 0
        self._random = random.Random(1)

    async def __call__(self, scope, receive, send):
        if scope.get("method") != "POST" or scope["query_string"].endswith(b"&listen=1"):
            return await self._app(scope, receive, send)
        self.posts += 1
        arrival = time.monotonic() + self.delay + self.jitter * self._random.random()
        lost = self._random.random() < self.loss
        fault = self._random.choice(["request", "answer", "proxy"]) if lost else None
        self.lost += lost
        answer = []

        async def keep(message):
            answer.append(message)

        if fault == "proxy":
            answer.append({"type": "http.response.start", "status": 502})
            answer.append({"type": "http.response.body", "body": _BAD_GATEWAY})
        elif fault == "request":
            answer.append({"type": "http.response.start", "status": 200})
        else:
            await self._app(scope, receive, keep)
        await asyncio.sleep(arrival - time.monotonic())
        while self.holding:
            await asyncio.sleep(0.01)
        for message in answer[:1] if fault == "answer" else answer:  # an answer with no body breaks off
            await send(message)
        return None
