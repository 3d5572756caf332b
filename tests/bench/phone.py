"""Chromium as a cheap phone, and the sites that it visits."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright
from starlette.types import ASGIApp, Receive, Scope, Send

from tests.support.chromium import launch, open_page

# This is 400 kbit/s each way, with a round trip of 400 ms.
_SLOW_LINE = {"offline": False, "latency": 400, "downloadThroughput": 50_000, "uploadThroughput": 50_000}


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


@contextmanager
def new_page(browser: Browser, address: str = "about:blank", **options) -> Iterator[Page]:
    """Yields a page with an empty cache. It must be closed, since a slowed page keeps a core busy."""
    page = open_page(browser, address, **options)
    with page.context:
        yield page


def slow_cpu(page: Page) -> CDPSession:
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return tools


def slow_cpu_and_line(page: Page) -> None:
    tools = slow_cpu(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", _SLOW_LINE)


def with_brotli(app: ASGIApp) -> ASGIApp:
    """Returns the site as it is met over HTTPS. Over plain HTTP a browser may ask only for gzip."""

    async def compressing(scope: Scope, receive: Receive, send: Send) -> None:
        headers = [(b"accept-encoding", b"br"), *scope.get("headers", ())]
        await app(scope | {"headers": headers}, receive, send)

    return compressing
