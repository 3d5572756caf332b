"""Chromium, and a site for it to visit."""

from subprocess import SubprocessError

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from pairs_site import Settings, create_app
from tests.support import SECRET
from tests.support.chromium import PROSE, launch, open_page
from tests.support.servers import Network, in_thread
from tests.support.spare_pictures import SparePictures

expect.set_options(timeout=20_000)

_NO_OPTIMIZER = "--js-flags=--single-threaded --no-opt --no-maglev"  # no page lives long enough to gain
# Each time that an `expect` is not met yet, Playwright describes the whole page for its message.
_SKIP_PROSE = f"""addEventListener("DOMContentLoaded", () => {{
  document.querySelector("{PROSE}")?.setAttribute("aria-hidden", true);
}});
"""


@pytest.fixture(scope="session")
def browser(unavailable):
    with sync_playwright() as playwright:
        try:
            browser = launch(playwright, _NO_OPTIMIZER)
        except (Error, SubprocessError):
            unavailable("Browser tests were skipped: no Chromium on PATH would start, and none was fetched.")
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def _network():
    return Network(SparePictures(create_app(Settings(SECRET))))


@pytest.fixture
def network(_network):
    yield _network
    _network.reset()


@pytest.fixture(scope="session")
def origin(_network):
    with in_thread(_network) as address:
        yield address


@pytest.fixture
def visit(request, browser, origin, network):
    """Opens an address (see `open_page`). A script error or a policy violation fails the test."""
    pages = []
    network.reset()
    motion = "reduce" if request.node.get_closest_marker("calm") else "no-preference"

    def opened(address, *arguments, before="", **options):
        address = origin + address if address.startswith("/") else address
        options.setdefault("reduced_motion", motion)
        pages.append(open_page(browser, address, *arguments, before=_SKIP_PROSE + before, **options))
        return pages[-1]

    yield opened
    for page in pages:
        page.context.close()
    assert [fault for page in pages for fault in page.faults] == []
