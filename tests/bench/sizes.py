"""The bytes that a visitor's phone fetches."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser, Page
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pairs_site import Settings, create_app
from tests.support import SECRET
from tests.support.folders import write
from tests.support.screen import card, expect_state, wait_until_kept
from tests.support.servers import in_thread

from .direct import app
from .figures import Amount, Figures
from .phone import chromium, new_page, with_brotli

_HEADERS = 300  # bytes for each answer, as Resource Timing counts them
_FETCHED_BY_LOAD = """() => {
  const [page] = performance.getEntriesByType("navigation");
  const files = performance.getEntriesByType("resource");
  const early = files.filter((file) => file.startTime <= page.loadEventStart);
  return [page, ...early].map((file) => [file.name, file.transferSize]);
}"""


class Meter:
    """Counts what an app sends. A page cannot, since it does not see its service worker's requests."""

    def __init__(self, app: ASGIApp) -> None:
        self._app, self.sent = with_brotli(app), 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def count(message: Message) -> None:
            self.sent += (
                _HEADERS if message["type"] == "http.response.start" else len(message.get("body", b""))
            )
            await send(message)

        await self._app(scope, receive, count)

    def total_once_quiet(self, page: Page) -> int:
        before = None
        while self.sent != before:
            before = self.sent
            page.wait_for_timeout(1500)
        return self.sent


class FirstVisit(NamedTuple):
    """The kilobytes that have been fetched by each moment."""

    without_pictures: float
    by_load: float
    by_idle: float
    by_first_move: float


def _first_visit(browser: Browser, site: ASGIApp, query: str = "", *, on_device: bool = True) -> FirstVisit:
    meter = Meter(site)
    with in_thread(meter) as origin, new_page(browser, f"{origin}/{query}", worker=True) as page:
        if on_device:
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        by_idle = meter.total_once_quiet(page)
        files = page.evaluate(_FETCHED_BY_LOAD)
        card(page, 0).click()
        expect_state(page, "up", 0)
        if on_device:
            wait_until_kept(page, "/", "animals")
        by_first_move = meter.total_once_quiet(page)
    without_pictures = sum(size for address, size in files if not address.endswith((".svg", ".png")))
    by_load = sum(size for _, size in files)
    return FirstVisit(without_pictures / 1000, by_load / 1000, by_idle / 1000, by_first_move / 1000)


def sizes() -> Figures:
    with chromium() as browser, TemporaryDirectory() as folder:
        usual = _first_visit(browser, app)
        yield Amount("A first visit up to load, without pictures", usual.without_pictures, "KB", budget=45)
        yield Amount("A first visit up to load, with pictures", usual.by_load, "KB", budget=95)
        yield Amount("Fetched next, while the page is idle", usual.by_idle - usual.by_load, "KB", budget=30)
        yield Amount(
            "Fetched at the first move, with the offline copy", usual.by_first_move - usual.by_idle, "KB"
        )
        yield Amount("The whole first visit with one move", usual.by_first_move, "KB", budget=240)

        site_dir = write(Path(folder), {"site.toml": "on_device = false"})
        plain = _first_visit(browser, create_app(Settings(SECRET, site_dir=site_dir)), on_device=False)
        yield Amount("The same with on_device = false", plain.by_first_move, "KB", budget=95)
        yield Amount("What on_device = false saves", usual.by_first_move - plain.by_first_move, "KB")

        child = _first_visit(browser, app, "?view=child")
        yield Amount("The child's view up to load, with pictures", child.by_load, "KB", budget=110)
        yield Amount("Its whole first visit with one move", child.by_first_move, "KB", budget=245)

        with in_thread(app) as origin, new_page(browser) as page:
            single_file = page.request.get(f"{origin}/?download=1").body()
        yield Amount("The game as one file", len(single_file) / 1000, "KB", budget=400, target=300)
