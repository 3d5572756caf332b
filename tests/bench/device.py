"""Playing without the service: the wait for a card, what is loaded for it, and opening with no network."""

from statistics import median

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch, open_page
from tests.support.photos import add, noisy
from tests.support.screen import card, device_ready, expect_on_device, tap_waits, wait_until_kept
from tests.support.servers import in_thread

from . import Figure, timing
from .direct import app
from .page import WATCH_BOARD

_AFTER_LOAD = """() => performance.getEntriesByType("resource")
  .filter((entry) => entry.initiatorType != "img" && /device/.test(entry.name)).map((entry) => entry.name)"""


def _slowed(page):
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return page


def _noisy_photos_as_one_file(page):
    add(page, list(map(noisy, range(12))), 12)
    page.click("#play-photos")
    expect_on_device(page)
    page.click("#downloads summary")
    with page.expect_download() as download:
        page.click("a#download")
    return download.value.path().stat().st_size


def device():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        with in_thread(app) as origin:
            waits = []
            for _ in range(5):
                page = _slowed(device_ready(open_page(browser, f"{origin}/?engine=device")))
                waits += tap_waits(page, list(range(8)), 200)
                page.context.close()  # a slowed page keeps a core busy
            yield Figure("Tap to card on the device, 4x slower CPU: median", median(waits), "ms", at_most=30)
            yield Figure("The slowest of those 40 taps", max(waits), "ms")

            page = device_ready(open_page(browser, origin))
            addresses = [*page.evaluate(_AFTER_LOAD), f"{origin}/offline-worker.js"]
            answers = [page.request.get(address, headers={"accept-encoding": "br"}) for address in addresses]
            size = sum(int(answer.headers["content-length"]) for answer in answers)
            name = "Loaded when idle: engine, worker and one theme"
            yield Figure(name, size / 1000, "KB", at_most=30)
            yield Figure(
                "The animals as one file",
                len(page.request.get(f"{origin}/?download=1").body()) / 1000,
                "KB",
                at_most=300,
            )
            size = _noisy_photos_as_one_file(open_page(browser, f"{origin}/buat-kartu/"))
            yield Figure("Twelve noisy photos as one file", size / 1000, "KB", at_most=1000)

            page = open_page(browser, origin, worker=True, before=WATCH_BOARD)
            card(page, 0).click()
            wait_until_kept(page, "/", "animals")
            page.evaluate("localStorage.clear()")
        _slowed(page)
        for name, query, usual in (("the usual board", "", 0.5), ("another board", "?board=6x6", 0.8)):
            times = []
            for _ in range(5):
                page.goto("about:blank")
                page.goto(f"{origin}/{query}")
                times.append(page.evaluate("boardSeen"))
            yield timing(f"Installed, no network: {name} visible", median(times) / 1000, "s", usual=usual)
        browser.close()
