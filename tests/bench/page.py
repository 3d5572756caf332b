"""What a phone meets: bytes, layout shift and the wait for a card."""

import gzip
from statistics import median

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch, open_page
from tests.support.screen import tap_waits
from tests.support.servers import Network, in_thread

from . import Figure
from .direct import app

_WATCH_SHIFTS = """window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value)))
  .observe({ type: "layout-shift", buffered: true });"""
_SLOW_LINE = {"offline": False, "latency": 300, "downloadThroughput": 50_000, "uploadThroughput": 50_000}


def _accepting(encoding):
    """The site as a browser that knows only this encoding meets it. Over plain HTTP that is gzip."""

    async def site(scope, receive, send):
        headers = [(b"accept-encoding", encoding.encode()), *scope.get("headers", ())]
        await app(scope | {"headers": headers}, receive, send)

    return site


def _first_visit(browser, origin, encoding):
    page, finished = open_page(browser, "about:blank", before=_WATCH_SHIFTS), []
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", _SLOW_LINE)
    page.on("requestfinished", lambda request: finished.append(request))
    page.goto(origin, wait_until="networkidle")
    sizes = [(request.resource_type, request.sizes()) for request in finished]
    bytes_of = [(kind, size["responseBodySize"] + size["responseHeadersSize"]) for kind, size in sizes]
    text = sum(size for kind, size in bytes_of if kind != "image")
    total = sum(size for _, size in bytes_of)
    yield Figure(f"First visit with {encoding}, without pictures", text / 1000, "KB", at_most=32)
    yield Figure(f"First visit with {encoding}, with pictures", total / 1000, "KB", at_most=80)
    yield Figure(f"Layout shift with {encoding}", page.evaluate("shift"), at_most=0)


def visit():
    network = Network(app)
    with in_thread(network) as origin, sync_playwright() as playwright:
        browser = launch(playwright)
        for encoding in ("br", "gzip"):
            with in_thread(_accepting(encoding)) as address:
                yield from _first_visit(browser, address, encoding)
        network.delay, waits = 0.3, []
        for seed in range(5):
            page = open_page(browser, origin, seed=seed)
            page.wait_for_load_state("networkidle")
            waits += tap_waits(page, list(range(8)), 120)
        script = page.request.get(origin + page.locator("script[type=module]").get_attribute("src"))
        yield Figure("Tap to card at 300 ms, taps 120 ms apart: median", median(waits), "ms", at_most=350)
        yield Figure("The slowest of those 40 taps", max(waits), "ms", at_most=350)
        yield Figure("The shared script, gzipped", len(gzip.compress(script.body())), "bytes", at_most=4000)
        browser.close()
