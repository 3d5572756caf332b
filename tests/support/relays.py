"""A real Redis on loopback, for rooms to use as their relay."""

import subprocess
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from .servers import free_port, running


@contextmanager
def redis_server(path, port=None):
    """Runs the `redis-server` at `path`, saving nothing, and yields its URL."""
    port = port or free_port()
    with TemporaryDirectory() as folder:  # where it finds no snapshot to load
        command = (path, "--bind", "127.0.0.1", "--port", port, "--dir", folder)
        with running((*command, "--save", "", "--appendonly", "no"), port, stdout=subprocess.DEVNULL):
            yield f"redis://127.0.0.1:{port}"
