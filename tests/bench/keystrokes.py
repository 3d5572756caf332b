"""What a keystroke in the editor costs after a short list and after a long one."""

import asyncio
import random
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from playwright.sync_api import sync_playwright

from pairs_site.wordlists.reading import MAX_ROWS
from tests.support.chromium import launch, open_page
from tests.support.editor import EDITOR
from tests.support.forms import HTMX
from tests.support.servers import in_thread
from tests.support.uploads import files_in_line

from . import Figure
from .direct import app, call
from .worst_inputs import Ask, send

_SHORT, _TEACHERS, _ROUNDS = 100, 10, 15
_HEADERS = HTMX | {"accept-encoding": "br"}
_SYLLABLES = [first + second for first in "bdklmnprst" for second in "aeiou"]


def _sentences(count):
    """The first hundred are the same in any list, so both lists put one table on show."""
    chance = random.Random(1)

    def sentence():
        return " ".join("".join(chance.choices(_SYLLABLES, k=3)) for _ in range(4))

    return "\n".join(f"{sentence()}\t{sentence()}" for _ in range(count))


def _keystroke_after(browser, origin, rows):
    """Returns the body that the page's own script posts for one letter."""
    page = open_page(browser, origin + EDITOR)
    page.set_input_files(
        "[name=file]", {"name": "a.tsv", "mimeType": "text/plain", "buffer": _sentences(rows).encode()}
    )
    page.wait_for_selector("#play")
    assert page.locator("[data-pair]").count() == _SHORT
    with page.expect_request(lambda request: request.method == "POST") as posted:
        page.press("[name=b1]", "x")
    body = posted.value.post_data_buffer
    page.context.close()
    return body


def _answer_to(body):
    """Returns the bytes of the answer, and the CPU for it in milliseconds."""
    start = time.process_time()
    status, answer = asyncio.run(call(EDITOR, body, _HEADERS))
    assert status == 200
    return len(answer), 1000 * (time.process_time() - start)


def _refused_beside_files(origin, body):
    port = int(origin.rpartition(":")[2])
    with files_in_line(app, origin), ThreadPoolExecutor(_TEACHERS) as pool:
        statuses = list(pool.map(lambda _: send(port, Ask(EDITOR, body, _HEADERS)), range(_TEACHERS)))
    return sum(status != 200 for status in statuses)


def keystrokes():
    with in_thread(app) as origin:
        with sync_playwright() as playwright, launch(playwright) as browser:
            short, long = (_keystroke_after(browser, origin, rows) for rows in (_SHORT, MAX_ROWS))
        refused = _refused_beside_files(origin, long)
    rounds = [(_answer_to(short), _answer_to(long)) for _ in range(_ROUNDS)]
    (short_answer, _), (long_answer, _) = rounds[0]
    long_bytes = len(long) + long_answer

    yield Figure(f"A keystroke after {MAX_ROWS:,} sentences, both ways", long_bytes / 1000, "KB", at_most=30)
    yield Figure(
        f"Against one after {_SHORT}", long_bytes / (len(short) + short_answer), "times", at_most=1.05
    )
    yield Figure("Its CPU", median(after_long[1] for _, after_long in rounds), "ms")
    cpu_ratio = median(after_long[1] / after_short[1] for after_short, after_long in rounds)
    yield Figure(f"Against one after {_SHORT}", cpu_ratio, "times", at_most=1.15)
    yield Figure(f"Of {_TEACHERS} at once, refused while the queue of files is full", refused, at_most=0)
