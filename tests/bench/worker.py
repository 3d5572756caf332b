"""A server in a process of its own, and what /proc says about it."""

import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL
from typing import NamedTuple

from tests.support.servers import free_port, running, serving


class Worker(NamedTuple):
    port: int
    pid: int

    def megabytes(self, *, peak: bool = False) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.search(rf"{'VmHWM' if peak else 'VmRSS'}:\s+(\d+)", status)[1]) * 1024 / 1e6

    def cpu_seconds(self) -> float:
        user, system = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


@contextmanager
def worker(**variables: str) -> Iterator[Worker]:
    """Yields `pairs-site serve` once it has prepared its pages, which would count towards any timing."""
    with serving(port := free_port(), log=DEVNULL, **variables) as process:
        server, before = Worker(port, process.pid), None
        while (used := server.cpu_seconds()) != before:
            before = used
            time.sleep(0.3)
        yield server


@contextmanager
def bare_worker() -> Iterator[Worker]:
    port = free_port()
    options = ["--no-access-log", "--no-proxy-headers", "--no-server-header", "--log-level=warning"]
    command = [
        sys.executable,
        "-m",
        "uvicorn",
        f"{__package__}.yardsticks:bare_app",
        "--port",
        port,
        *options,
    ]
    with running(command, port) as process:
        yield Worker(port, process.pid)
