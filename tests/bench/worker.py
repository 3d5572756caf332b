"""The server under test, and what /proc says about it."""

import os
import re
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tests.support import SECRET
from tests.support.servers import PAIRS_SITE, environment, free_port, running


class Worker(NamedTuple):
    port: int
    pid: int

    def megabytes(self, *, peak=False):
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.search(rf"{'VmHWM' if peak else 'VmRSS'}:\s+(\d+)", status)[1]) * 1024 / 1e6

    def cpu_seconds(self):
        user, system = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def wait_until_warm(self):
        """A new worker prepares its pages in the background, which would count towards any timing."""
        before = None
        while (used := self.cpu_seconds()) != before:
            before = used
            time.sleep(0.3)


@contextmanager
def worker(idle=None, **variables):
    """Yields `pairs-site serve` once it is warm. With `idle`, it forgets a room after so many seconds."""
    with new_worker(idle, **variables) as server:
        server.wait_until_warm()
        yield server


@contextmanager
def new_worker(idle=None, **variables):
    """Yields `pairs-site serve` as soon as it listens."""
    program = (sys.executable, "-m", f"{__package__}.rooms.forgetful", idle) if idle else PAIRS_SITE
    port = free_port()
    with running(
        (*program, "serve", "--port", port), port, environment(PAIRS_SECRET=SECRET, **variables)
    ) as process:
        yield Worker(port, process.pid)
