"""How long a slow phone waits for the board."""

from functools import partial

from playwright.sync_api import Browser, Page

from tests.support.screen import card, wait_until_kept
from tests.support.servers import in_thread

from .direct import app
from .figures import Amount, Figures, Timing, Yardstick, in_turns
from .phone import chromium, new_page, slow_cpu, slow_cpu_and_line, with_brotli
from .yardsticks import bare_app

_ROUNDS = 5
# The first paint waits for the style sheets. The board is visible in the first frame after it that holds it.
_WATCH = """window.boardSeen = new Promise((seen) => {
  const look = () => {
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    const last = document.getElementById("card-15");
    paint && last?.checkVisibility({ opacityProperty: true, visibilityProperty: true })
      ? seen(performance.now())
      : requestAnimationFrame(look);
  };
  look();
});
window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value)))
  .observe({ type: "layout-shift", buffered: true });"""


def _first_visit(browser: Browser, origin: str, shifts: list[float]) -> float:
    with new_page(browser, before=_WATCH) as page:
        slow_cpu_and_line(page)
        page.goto(origin, wait_until="networkidle")
        shifts.append(page.evaluate("shift"))
        return page.evaluate("boardSeen")


def _later_visit(page: Page, origin: str) -> float:
    page.goto("about:blank")
    page.goto(origin)
    return page.evaluate("boardSeen")


def visits() -> Figures:
    with (
        chromium() as browser,
        in_thread(bare_app) as bare_origin,
        new_page(browser, worker=True, before=_WATCH) as installed,
    ):
        with in_thread(with_brotli(app)) as origin:
            # This visit also has the service compress its files before any visit is timed.
            installed.goto(origin)
            card(installed, 0).click()
            wait_until_kept(installed, "/", "animals")
            installed.goto("about:blank")

            shifts = []
            own, bare = in_turns(
                _ROUNDS,
                partial(_first_visit, browser, origin, shifts),
                partial(_first_visit, browser, bare_origin, []),
            )
        name = "A first visit on a slow line: the board is visible"
        yield Timing(name, own, Yardstick("the bare page", bare), usual=1.8, margin=1.3, target_ms=2300)
        yield Amount("Its layout shift", max(shifts), budget=0)

        slow_cpu(installed)
        own, bare = in_turns(
            _ROUNDS, *(partial(_later_visit, installed, each) for each in (origin, bare_origin))
        )
        name = "A later visit with no signal: the board is visible"
        yield Timing(name, own, Yardstick("the bare page", bare), usual=1.5)
