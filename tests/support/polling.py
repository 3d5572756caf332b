"""Waits for a browser from outside, since a script that waits in a page dies with that page."""

import time
from contextlib import suppress

from playwright.sync_api import Error

PATIENCE = 60  # seconds, which allows for several lost requests on a busy machine


def eventually(check):
    """Returns what `check` returns, once it passes. A page cannot be read while another replaces it."""
    deadline, pause = time.monotonic() + PATIENCE, 0.03
    while time.monotonic() < deadline:
        with suppress(AssertionError, Error):
            return check()
        time.sleep(pause)
        pause = min(pause * 1.5, 0.5)
    return check()
