"""How long a slow phone takes to show a card."""

import time
from functools import partial
from statistics import median

from playwright.sync_api import Browser, Page

from tests.support.screen import card, device_ready, tap_waits
from tests.support.servers import Network, in_thread

from .direct import app
from .figures import Amount, Figures, Timing, Yardstick, in_turns
from .phone import chromium, new_page, slow_cpu, slow_cpu_and_line, with_brotli
from .yardsticks import bare_app

_ROUNDS, _SLOW_LINE_ROUNDS, _CARDS = 5, 3, 8
_ROUND_TRIP, _PRESS, _PAUSE = 0.08, 0.09, 0.6  # seconds

# Each wait lasts from the finger's lift to the start of the first frame that holds the card's face.
_WATCH_LIFTS = """() => {
  window.waits = [];
  addEventListener("pointerup", ({ target, timeStamp }) => {
    const button = target.closest("[name=card]");
    const look = () =>
      button.querySelector(".face") ? waits.push(performance.now() - timeStamp) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  }, true);
}"""


def _press_cards(browser: Browser, origin: str) -> float:
    with new_page(browser, origin, has_touch=True, is_mobile=True) as page:
        _wait_until_idle(page)
        boxes = [card(page, number).bounding_box() for number in range(_CARDS)]
        tools = slow_cpu(page)
        page.evaluate(_WATCH_LIFTS)
        for pressed, box in enumerate(boxes, 1):
            finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            lift_at = time.monotonic() + _PRESS
            tools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
            time.sleep(max(0, lift_at - time.monotonic()))
            tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            time.sleep(_PAUSE)
            page.wait_for_function(f"() => waits.length == {pressed}")
        return median(page.evaluate("waits"))


def tap_cards(browser: Browser, address: str) -> float:
    with new_page(browser, address) as page:
        _wait_until_idle(page)
        slow_cpu(page)
        waits = []
        for number in range(_CARDS):
            time.sleep(_PAUSE / 2)  # Each tap waits for the last, or a slow machine would pile them up.
            waits += tap_waits(page, [number], 0)
        return median(waits)


def _wait_until_idle(page: Page) -> None:
    """The bare page has no game, and so no device to wait for."""
    if page.locator("#game").count():
        device_ready(page)


def taps() -> Figures:
    line, bare_line = Network(app), Network(bare_app)
    line.delay = bare_line.delay = _ROUND_TRIP
    with chromium() as browser, in_thread(line) as origin, in_thread(bare_line) as bare_origin:
        own, bare = in_turns(
            _ROUNDS, *(partial(_press_cards, browser, each) for each in (origin, bare_origin))
        )
        name = "A press of 90 ms at an 80 ms round trip: from lift to card"
        yield Timing(name, own, Yardstick("a bare press", bare), usual=1.2, margin=2, target_ms=45)
        yield Amount("Presses without exactly one request", abs(line.posts - _ROUNDS * _CARDS), budget=0)

        addresses = (f"{origin}/?engine=device", bare_origin)
        own, bare = in_turns(_ROUNDS, *(partial(tap_cards, browser, each) for each in addresses))
        yield Timing(
            "A tap on the device", own, Yardstick("a bare tap", bare), usual=0.7, margin=2, target_ms=30
        )


def _tap_cards_on_a_slow_line(browser: Browser, origin: str) -> float:
    """Leaves out the first two taps. They wait for the line, and then the device takes over."""
    with new_page(browser, timed=True) as page:
        slow_cpu_and_line(page)
        page.goto(origin)
        waits = tap_waits(device_ready(page), list(range(2 + _CARDS)), 1000 * _PAUSE)
        return median(waits[2:])


def slow_line() -> Figures:
    with chromium() as browser, in_thread(with_brotli(app)) as origin, in_thread(bare_app) as bare_origin:
        own, bare = in_turns(
            _SLOW_LINE_ROUNDS,
            partial(_tap_cards_on_a_slow_line, browser, origin),
            partial(tap_cards, browser, bare_origin),
        )
    name = "A tap on a slow line, from the third on"
    yield Timing(name, own, Yardstick("a bare tap", bare), usual=0.7, margin=2.5, target_ms=60)
