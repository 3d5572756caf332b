"""One worker under load: its speed beside a bare route, and its memory."""

import os
import re
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import NamedTemporaryFile

import httpx2

from tests.support import SECRET
from tests.support.servers import environment, free_port, running, serving
from tests.support.site import DATA

from . import Figure
from .direct import flips, post

ADDRESS = "/?board=6x6"


def _load(url, bodies, seconds):
    """The number of answers, and the number a second."""
    with NamedTemporaryFile("w") as file:
        file.write("\n".join(bodies))
        file.flush()
        script = Path(__file__).with_name("posts.lua")
        command = ["wrk", "-t1", "-c32", f"-d{seconds}s", "-s", script, url, "--", file.name]
        report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "Non-2xx" not in report and "Socket errors" not in report, report
    return int(re.search(r"(\d+) requests in", report)[1]), float(re.search(r"sec: +([\d.]+)", report)[1])


def throughput():
    bodies, port = flips(ADDRESS, 5000, range(12, 60), range(12)), free_port()
    options = ["--no-access-log", "--no-proxy-headers", "--no-server-header", "--log-level=warning"]
    command = [sys.executable, "-m", "uvicorn", "tests.bench.beside_bare:app", "--port", port, *options]
    origin = f"http://127.0.0.1:{port}"
    with running(command, port, environment(PAIRS_SECRET=SECRET, PAIRS_BASE_URL=origin)):
        rounds = [[_load(origin + path, bodies, 3)[1] for path in ("/bare", ADDRESS)] for _ in range(8)][1:]
    yield Figure("Bare Starlette POST route", median(bare for bare, _ in rounds), "a sec")
    yield Figure("Flips, mid-game 6x6", median(flip for _, flip in rounds), "a sec")
    yield Figure("Flips against the bare route", median(flip / bare for bare, flip in rounds), at_least=0.5)
    largest = max(len(post(ADDRESS, body)) for body in bodies)
    yield Figure("Largest answer among those flips", largest, "bytes", at_most=1500)


def memory():
    port = free_port()
    bodies = [f"token=&card={card}&card={(card + 7) % 36}" for card in range(36)]  # each post deals anew
    with serving(port) as process:
        origin = f"http://127.0.0.1:{port}"
        for route in DATA.routes:
            httpx2.get(origin + route, trust_env=False).raise_for_status()
        _load(origin + ADDRESS, flips(ADDRESS, 5000, range(12, 60), range(12)), 3)

        def megabytes():
            pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
            return pages * os.sysconf("SC_PAGESIZE") / 1e6

        def play(games):
            while games > 0:
                games -= _load(origin + ADDRESS, bodies, 2)[0]
            return megabytes()

        before, after = play(30_000), play(200_000)
    yield Figure("Memory of a worker", after, "MB", at_most=70)
    yield Figure("Its growth over 200,000 more new games", after - before, "MB", at_most=1)
