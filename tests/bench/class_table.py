"""The class's table for 60 pupils and 100 pairs, from the teacher's tap to the frame that shows it."""

import random
from statistics import median

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch, open_page
from tests.support.practice import word_deck
from tests.support.results import fragment, message
from tests.support.servers import in_thread

from . import Figure
from .direct import app

PUPILS, PAIRS, TRIES = 60, 100, 5

_TIME_THE_TABLE = """(pupils) => new Promise((resolve) => {
  const start = performance.now();
  document.getElementById("read-messages").click();
  function look() {
    if (document.querySelectorAll("#class-results [data-name]").length < pupils) requestAnimationFrame(look);
    else setTimeout(() => resolve(performance.now() - start));
  }
  requestAnimationFrame(look);
})"""


def _wait(browser, origin, chat, slowdown):
    page = open_page(browser, f"{origin}/hasil-kelas/")
    page.fill("#messages", chat)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    wait = page.evaluate(_TIME_THE_TABLE, PUPILS)
    page.context.close()
    return wait


def class_table():
    rng, deck = random.Random(1), word_deck(PAIRS)
    chat = f"https://pairs.example/?deck={deck}&practice=1\n"
    for pupil in range(PUPILS):
        chat += message(deck, f"Murid {pupil}", "".join(rng.choices("0000123", k=PAIRS)))
    with in_thread(app) as origin, sync_playwright() as playwright:
        browser = launch(playwright)
        for slowdown, name in (
            (1, "The table of 60 pupils and 100 pairs"),
            (4, "The same on a 4x slower CPU"),
        ):
            waits = [_wait(browser, origin, chat, slowdown) for _ in range(TRIES)]
            yield Figure(name, median(waits), "ms", at_most=1000)
        browser.close()
    yield Figure(
        "A result's fragment for 100 pairs",
        len(fragment(deck, "Sari Wati", "0" * PAIRS)),
        "chars",
        at_most=100,
    )
