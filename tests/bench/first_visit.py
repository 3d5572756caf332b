"""How long a slow phone waits for the board."""

from functools import partial

from playwright.sync_api import Browser

from tests.support.servers import in_thread

from .direct import app
from .figures import Amount, Figures, Timing, Yardstick, in_turns
from .phone import chromium, new_page, slow_cpu_and_line, with_brotli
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


def _visit(browser: Browser, origin: str, shifts: list[float]) -> float:
    with new_page(browser, before=_WATCH) as page:
        slow_cpu_and_line(page)
        page.goto(origin, wait_until="networkidle")
        shifts.append(page.evaluate("shift"))
        return page.evaluate("boardSeen")


def first_visit() -> Figures:
    shifts = []
    with chromium() as browser, in_thread(with_brotli(app)) as origin, in_thread(bare_app) as bare_origin:
        _visit(browser, origin, [])  # The service compresses its files for the first visitor.
        own, bare = in_turns(
            _ROUNDS, partial(_visit, browser, origin, shifts), partial(_visit, browser, bare_origin, [])
        )
    name = "The board is visible on a slow line"
    yield Timing(name, own, Yardstick("the bare page", bare), usual=1.3, target_ms=2300)
    yield Amount("The layout shift", max(shifts), budget=0)
