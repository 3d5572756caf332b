"""A real Redis on loopback, and the service with either relay."""

import subprocess
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory

from .servers import free_port, running, serving

RELAYS = ("in-process", "redis")
_PATIENT = "socket_timeout=30&socket_connect_timeout=30"  # The usual 2 s would take a stall for an outage.


@contextmanager
def redis_server(path, port=None):
    """Runs the `redis-server` at `path`, saving nothing, and yields its URL."""
    port = port or free_port()
    with TemporaryDirectory() as folder:  # where it finds no snapshot to load
        command = (path, "--bind", "127.0.0.1", "--port", port, "--dir", folder)
        with running((*command, "--save", "", "--appendonly", "no"), port, stdout=subprocess.DEVNULL):
            yield f"redis://127.0.0.1:{port}?{_PATIENT}"


class Service(ExitStack):
    """`pairs-site serve` with one of `RELAYS`. It and its Redis come back on the ports that they had."""

    def __init__(self, relay, program, log=None):
        super().__init__()
        self._redis = program("redis-server") if relay == "redis" else None
        self._log, self._relay_port, self.port = log, free_port(), free_port()
        self._relay = ExitStack()
        self.origin = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        self.enter_context(self._relay)
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def start(self):
        url = self.start_relay() if self._redis else ""
        self.process = self.enter_context(serving(self.port, log=self._log, PAIRS_RELAY_URL=url))

    def kill(self):
        """As in a power cut: the service gets no warning, and the relay forgets everything."""
        self.process.kill()
        self.process.wait()
        self.stop_relay()

    def start_relay(self):
        return self._relay.enter_context(redis_server(self._redis, self._relay_port))

    def stop_relay(self):
        self._relay.close()
