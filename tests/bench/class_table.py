"""The class's table on a slow phone, from the teacher's tap to the frame that shows it."""

import random
from functools import partial

from playwright.sync_api import Browser

from tests.support.practice import word_deck
from tests.support.results import message
from tests.support.servers import in_thread

from .direct import app
from .figures import Figures, Timing, Yardstick, in_turns
from .phone import chromium, new_page, slow_cpu
from .taps import tap_cards
from .yardsticks import bare_app

_PUPILS, _PAIRS, _ROUNDS = 60, 100, 5

_TIME_THE_TABLE = """(pupils) => new Promise((resolve) => {
  const start = performance.now();
  document.getElementById("read-messages").click();
  function look() {
    if (document.querySelectorAll("#class-results [data-name]").length < pupils) requestAnimationFrame(look);
    else setTimeout(() => resolve(performance.now() - start));
  }
  requestAnimationFrame(look);
})"""


def _chat() -> str:
    chance, deck = random.Random(1), word_deck(_PAIRS)
    results = ("".join(chance.choices("0000123", k=_PAIRS)) for _ in range(_PUPILS))
    replies = "".join(message(deck, f"Murid {number}", result) for number, result in enumerate(results))
    return f"https://pairs.example/?deck={deck}&practice=1\n{replies}"


def _read_chat(browser: Browser, origin: str) -> float:
    with new_page(browser, f"{origin}/hasil-kelas/") as page:
        page.fill("#messages", _chat())
        slow_cpu(page)
        return page.evaluate(_TIME_THE_TABLE, _PUPILS)


def class_table() -> Figures:
    with chromium() as browser, in_thread(app) as origin, in_thread(bare_app) as bare_origin:
        own, bare = in_turns(
            _ROUNDS, partial(_read_chat, browser, origin), partial(tap_cards, browser, bare_origin)
        )
    name = f"The table of {_PUPILS} pupils and {_PAIRS} pairs"
    yield Timing(name, own, Yardstick("a bare tap", bare), usual=10, margin=2, target_ms=1000)
