"""What a keystroke in the editor costs after a short list and after a long one."""

import asyncio
import random
from functools import partial

from playwright.sync_api import Browser

from pairs_site.wordlists.reading import MAX_ROWS
from tests.support.editor import EDITOR
from tests.support.forms import HTMX
from tests.support.servers import in_thread
from tests.support.uploads import files_in_line

from .direct import app, call, cpu_for
from .figures import Amount, Figures, Timing, Yardstick, in_turns
from .phone import chromium, new_page
from .wire import BROTLI, Request, fetch
from .yardsticks import LOOP, fixed_loop

_SHORT, _TEACHERS, _ROUNDS = 100, 10, 31
_SYLLABLES = [first + second for first in "bdklmnprst" for second in "aeiou"]


def _sentences(count: int) -> str:
    """The first hundred are the same in any list, so both lists put one table on show."""
    chance = random.Random(1)

    def sentence() -> str:
        return " ".join("".join(chance.choices(_SYLLABLES, k=3)) for _ in range(4))

    return "\n".join(f"{sentence()}\t{sentence()}" for _ in range(count))


def _keystroke_after(browser: Browser, origin: str, rows: int) -> Request:
    """Returns what the page's own script posts for one letter."""
    with new_page(browser, origin + EDITOR) as page:
        file = {"name": "a.tsv", "mimeType": "text/plain", "buffer": _sentences(rows).encode()}
        page.set_input_files("[name=file]", file)
        page.wait_for_selector("#play")
        assert page.locator("[data-pair]").count() == _SHORT
        with page.expect_request(lambda request: request.method == "POST") as posted:
            page.press("[name=b1]", "x")
        return Request(EDITOR, posted.value.post_data_buffer, HTMX | BROTLI)


async def _count_refusals(origin: str, keystroke: Request) -> int:
    port = int(origin.rpartition(":")[2])
    answers = await asyncio.gather(*(fetch(port, keystroke) for _ in range(_TEACHERS)))
    return sum(answer.status != 200 for answer in answers)


def keystrokes() -> Figures:
    with in_thread(app) as origin:
        with chromium() as browser:
            short, long = (_keystroke_after(browser, origin, rows) for rows in (_SHORT, MAX_ROWS))
        with files_in_line(app, origin):
            refusals = asyncio.run(_count_refusals(origin, long))

    short_bytes, long_bytes = (len(each.body) + len(asyncio.run(call(each))[1]) for each in (short, long))
    yield Amount(f"A keystroke after {MAX_ROWS:,} sentences, both ways", long_bytes / 1000, "KB", budget=30)
    yield Amount(f"Its bytes beyond those after {_SHORT}", (long_bytes - short_bytes) / 1000, "KB", budget=1)
    own, after_short, loop = in_turns(_ROUNDS, partial(cpu_for, long), partial(cpu_for, short), fixed_loop)
    yield Timing("Its CPU", own, Yardstick(LOOP, loop), usual=1)
    yield Timing("Its CPU", own, Yardstick(f"one after {_SHORT}", after_short), usual=1)
    yield Amount(f"Of {_TEACHERS} at once, refused while the queue of files is full", refusals, budget=0)
