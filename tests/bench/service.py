"""One worker under load: its speed beside a bare route."""

import re
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import NamedTemporaryFile

from tests.support import SECRET
from tests.support.servers import environment, free_port, running

from . import Figure
from .direct import flips, post

ADDRESS = "/?board=6x6"


def _load(url, bodies, seconds):
    """Answers a second."""
    with NamedTemporaryFile("w") as file:
        file.write("\n".join(bodies))
        file.flush()
        script = Path(__file__).with_name("posts.lua")
        command = ["wrk", "-t1", "-c32", f"-d{seconds}s", "-s", script, url, "--", file.name]
        report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "Non-2xx" not in report and "Socket errors" not in report, report
    return float(re.search(r"sec: +([\d.]+)", report)[1])


def throughput():
    bodies, port = flips(ADDRESS, 5000, range(12, 60), range(12)), free_port()
    options = ["--no-access-log", "--no-proxy-headers", "--no-server-header", "--log-level=warning"]
    command = [sys.executable, "-m", "uvicorn", "tests.bench.beside_bare:app", "--port", port, *options]
    origin = f"http://127.0.0.1:{port}"
    with running(command, port, environment(PAIRS_SECRET=SECRET, PAIRS_BASE_URL=origin)):
        rounds = [[_load(origin + path, bodies, 3) for path in ("/bare", ADDRESS)] for _ in range(8)][1:]
    yield Figure("Bare Starlette POST route", median(bare for bare, _ in rounds), "a sec")
    yield Figure("Flips, mid-game 6x6", median(flip for _, flip in rounds), "a sec")
    yield Figure("Flips against the bare route", median(flip / bare for bare, flip in rounds), at_least=0.15)
    largest = max(len(post(ADDRESS, body)) for body in bodies)
    yield Figure("Largest answer among those flips", largest, "bytes", at_most=1500)
