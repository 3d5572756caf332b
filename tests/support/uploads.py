"""Keeps the editor's queue of files full."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event
from unittest.mock import patch

import httpx2

from pairs_site.editor import routes
from pairs_site.editor.commands import lists

from .servers import wait_for

EDITOR = "/en/make-cards/"
LIST = "kucing;cat\nanjing;dog\n"


def upload(origin, name="own.csv", timeout=60, **options):
    return httpx2.post(origin + EDITOR, files={"file": (name, LIST)}, timeout=timeout, **options)


@contextmanager
def files_in_line(app, origin, waiting=routes.MOST_UPLOADS_WAITING):
    """Until the block ends, one file is being read and so many wait. Yields the names of those read."""
    queue = app.routes[0].endpoint._service.shared["editor"]
    read_file, released, read = lists.read_file, Event(), []

    def slowly(data, name, locale):
        read.append(name)
        released.wait(60)
        return read_file(data, name, locale)

    with patch.object(lists, "read_file", slowly), ThreadPoolExecutor(1 + waiting) as pool:
        sent = [pool.submit(upload, origin, "earlier.csv") for _ in range(1 + waiting)]
        try:
            wait_for(lambda: read and queue.statistics().tasks_waiting == waiting)
            yield read
        finally:
            released.set()
        assert {each.result().status_code for each in sent} == {200}
        wait_for(lambda: not (queue.borrowed_tokens or queue.statistics().tasks_waiting))
