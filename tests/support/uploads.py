"""Keeps the editor's queue of files full."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event
from unittest.mock import patch

import httpx2

from pairs_site.editor import routes

EDITOR = "/en/make-cards/"
LIST = "kucing;cat\nanjing;dog\n"


def upload(origin, name="own.csv", timeout=60, **options):
    return httpx2.post(origin + EDITOR, files={"file": (name, LIST)}, timeout=timeout, **options)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@contextmanager
def files_in_line(app, origin, waiting=routes.MOST_FILES_WAITING):
    """Until the block ends, one file is being read and so many wait. Yields the names of those read."""
    lane = app.routes[0].endpoint._service.shared["editor"]
    submit, released, read = routes.submit, Event(), []

    def slowly(draft, file):
        if file:
            read.append(file.name)
            released.wait(60)
        return submit(draft, file)

    with patch.object(routes, "submit", slowly), ThreadPoolExecutor(1 + waiting) as pool:
        sent = [pool.submit(upload, origin, "earlier.csv") for _ in range(1 + waiting)]
        try:
            wait_until(lambda: read and lane.statistics().tasks_waiting == waiting)
            yield read
        finally:
            released.set()
        assert {each.result().status_code for each in sent} == {200}
        wait_until(lambda: not (lane.borrowed_tokens or lane.statistics().tasks_waiting))
