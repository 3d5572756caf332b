"""A service that a walk can stop and start at one address."""

from contextlib import ExitStack
from itertools import cycle

from tests.support.servers import Network, in_thread


class Service:
    """The apps take turns, so that after a restart another one answers than before it."""

    def __init__(self, apps, port):
        self._port = port
        self._apps = cycle(apps)
        self._running = ExitStack()
        self.origin = f"http://127.0.0.1:{self._port}"
        self.network = Network(self._answer)

    def start(self):
        self._app = next(self._apps)
        self._running.enter_context(in_thread(self.network, self._port))

    def stop(self):
        self.network.holding = False
        self._running.close()

    async def _answer(self, scope, receive, send):
        await self._app(scope, receive, send)
