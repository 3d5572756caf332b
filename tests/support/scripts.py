"""Calls the scripts' sources from a test, with no page load and no Node.

One Chromium page holds a worker for each file of tests. A worker has no DOM, storage or history, so whatever
passes here needs none of them, or only the stand-ins in js/.
"""

import json

import pytest
from starlette.applications import Starlette
from starlette.responses import HTMLResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from . import ROOT
from .servers import in_thread

_START = """() => {
  window.worker?.terminate();
  window.worker = new Worker("/tests/support/js/worker.js", { type: "module" });
}"""
_CALL = """(call) => new Promise((resolve, reject) => {
  worker.onmessage = ({ data }) => resolve(data);
  worker.onerror = (event) => reject(new Error(event.message ?? "The worker did not start."));
  worker.postMessage(call);
})"""


class ScriptError(Exception):
    """A script has thrown. The message is its stack."""


class Module:
    """An ES module. Its exports are called as methods with JSON, and a constant is called with nothing."""

    def __init__(self, page, path):
        self._page = page
        self._path = path

    def __getattr__(self, name):
        def call(*values):
            message = json.dumps({"path": f"/{self._path}", "name": name, "values": values})
            answer = json.loads(self._page.evaluate(_CALL, message))
            if "error" in answer:
                raise ScriptError(answer["error"])
            return answer.get("value")

        return call


@pytest.fixture(scope="session")
def _page_for_scripts(browser):
    folders = [Mount(f"/{name}", StaticFiles(directory=ROOT / name)) for name in ("site/scripts", "tests")]
    app = Starlette(routes=[Route("/", HTMLResponse("<!doctype html>")), *folders])
    with in_thread(app) as address, browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        yield page


@pytest.fixture(scope="module")
def script(_page_for_scripts):
    """Returns the module at a path, as in `script("site/scripts/shared/duration.js").formatDuration(0)`."""
    _page_for_scripts.evaluate(_START)
    return lambda path: Module(_page_for_scripts, path)


def cases(name):
    """Returns the contents of a JSON file in tests/scripts/cases."""
    return json.loads((ROOT / "tests/scripts/cases" / f"{name}.json").read_text("utf-8"))


def each_case(listed):
    """Runs a test once for each case, which is named by what it `says`."""
    return pytest.mark.parametrize("case", listed, ids=lambda case: case["says"])
