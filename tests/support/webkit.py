"""Starts WebKit's own small browser on a virtual screen, and drives it by WebDriver."""

import os
import signal
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx2

from .polling import eventually
from .servers import environment, free_port, running


class WebDriverError(AssertionError):
    """The browser could not do what was asked."""


class WebKit:
    """One window. `evaluate` takes what Playwright's does, so that helpers for Chromium work here too."""

    def __init__(self, client, binary):
        self._client = client
        self._session = "/session"
        options = {"binary": str(binary), "args": ["--automation"]}
        wanted = {"webkitgtk:browserOptions": options, "timeouts": {"script": 90_000}}
        started = self._post("", capabilities={"alwaysMatch": wanted})
        self._session += f"/{started['sessionId']}"

    def goto(self, address):
        self._post("/url", url=address)

    def back(self):
        self._post("/back")

    def reload(self):
        self._post("/refresh")

    def evaluate(self, function, argument=None):
        return self._post("/execute/sync", script=f"return ({function})(arguments[0])", args=[argument])

    def wait_for(self, selector):
        eventually(lambda: self._element(selector))

    def text(self, selector):
        self.wait_for(selector)
        return self.evaluate("(selector) => document.querySelector(selector).innerText", selector)

    def click(self, selector):
        """Waits until the element can take a click, as when a result has faded in."""
        eventually(lambda: self._post(f"{self._element(selector)}/click"))

    def close(self):
        self._client.delete(self._session)

    def _element(self, selector):
        [reference] = self._post("/element", using="css selector", value=selector).values()
        return f"/element/{reference}"

    def _post(self, command, **fields):
        return self._value_of(self._client.post(self._session + command, json=fields))

    @staticmethod
    def _value_of(response):
        value = response.json()["value"]
        if response.is_error:
            raise WebDriverError(f"{value['error']}: {value['message']} {response.request.content.decode()}")
        return value


def find_browser():
    """Returns the path of MiniBrowser, which comes with the driver but is not on PATH."""
    return next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)


@contextmanager
def _virtual_screen(xvfb):
    """Yields the name of a display that no other test has."""
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def launch(xvfb, driver, binary, home):
    """Yields a `WebKit` that keeps its files under `home`."""
    port = free_port()
    with _virtual_screen(xvfb) as display:
        # With no graphics card, plain drawing costs far less than emulated compositing.
        env = environment(DISPLAY=display, HOME=str(home), WEBKIT_DISABLE_COMPOSITING_MODE="1")
        options = {"stderr": subprocess.DEVNULL, "start_new_session": True}
        with (
            running([driver, f"--port={port}"], port, env, **options) as process,
            httpx2.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as client,
        ):
            try:
                browser = WebKit(client, binary)
                yield browser
                browser.close()
            finally:
                # The driver leaves its browser running when it is ended.
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGTERM)
