"""A finger on a card, on a usual mobile line and a slow phone: how long after the lift the card shows."""

import time
from statistics import median

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch, open_page
from tests.support.screen import card, device_ready
from tests.support.servers import Network, in_thread

from . import Figure
from .direct import app

ROUND_TRIP, PRESS, GAP = 0.08, 0.09, 0.7  # seconds
GAMES, CARDS = 5, 8

# From the finger's lift to the start of the first frame that holds the card's face.
_WATCH_LIFTS = """() => {
  window.waits = [];
  addEventListener("pointerup", ({ target, timeStamp }) => {
    const button = target.closest("[name=card]");
    const look = () =>
      button.querySelector(".face") ? waits.push(performance.now() - timeStamp) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  }, true);
}"""


def _waits(browser, address):
    page = device_ready(open_page(browser, address, timed=True, has_touch=True, is_mobile=True))
    boxes = [card(page, number).bounding_box() for number in range(CARDS)]
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate(_WATCH_LIFTS)
    for box in boxes:
        time.sleep(GAP)
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        lift_at = time.monotonic() + PRESS
        tools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        time.sleep(max(0, lift_at - time.monotonic()))
        tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    waits = page.wait_for_function(f"() => waits.length == {CARDS} && waits").json_value()
    page.context.close()  # a slowed page keeps a core busy
    return waits


def presses():
    network = Network(app)
    network.delay = ROUND_TRIP
    with in_thread(network) as origin, sync_playwright() as playwright:
        browser = launch(playwright)
        waits = [wait for _ in range(GAMES) for wait in _waits(browser, origin)]
        yield Figure("A press of 90 ms at an 80 ms round trip: lift to card", median(waits), "ms", at_most=45)
        yield Figure("The slowest of those presses", max(waits), "ms")
        flips = GAMES * CARDS
        yield Figure("Requests to the service for them", network.posts, at_least=flips, at_most=flips)
        waits = [wait for _ in range(GAMES) for wait in _waits(browser, f"{origin}/?engine=device")]
        yield Figure("The same press on the device: lift to card", median(waits), "ms")
        yield Figure("The slowest of those presses", max(waits), "ms")
        browser.close()
