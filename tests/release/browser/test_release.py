"""What the first release left in a browser still opens.

The fixtures were recorded by playing 28c9620 in Chromium and are never re-recorded. Later releases may
migrate what they find, so nothing here looks at the storage afterwards.
"""

import json
import re
import time

import pytest
from playwright.sync_api import expect

from tests.support.release import Screen, changed, recorded
from tests.support.screen import settled

pytestmark = pytest.mark.calm

GAMES, RECORDS = recorded("saved-games"), recorded("records")

# The window's name outlasts a reload, and is no part of the storage.
_SEED = """(({ session = {}, local = {}, state = null }) => {
  if (location.protocol != "http:" || window.name == "seeded") return;
  window.name = "seeded";
  for (const [key, text] of Object.entries(session)) sessionStorage.setItem(key, text);
  for (const [key, text] of Object.entries(local)) localStorage.setItem(key, text);
  history.replaceState(state, "");
})"""


def reopen(visit, address, kept):
    return visit(address, before=f"{_SEED}({json.dumps(kept)})", reduced_motion="reduce")


def expect_marks(page, marks):
    deadline = time.monotonic() + 20
    while True:
        shown = Screen().show(page.locator("#game").inner_html()).marks
        shown.pop("result.mean", None)  # how fast this machine aims
        if shown == marks or time.monotonic() > deadline:
            break
        page.wait_for_timeout(25)
    assert shown == marks


def expect_clock(page, least, most):
    minutes, seconds = page.locator("#clock").text_content().split(":")
    assert least // 1000 <= 60 * int(minutes) + int(seconds) <= most // 1000


def play(page, steps):
    for action, target in steps:
        if action == "click":
            page.locator(target).click()
            settled(page)  # A tool takes no tap while an answer is late.
        else:
            page.locator("#target").press("Enter")
            page.keyboard.type(target)


@pytest.mark.parametrize("name", GAMES)
def test_a_saved_game_resumes_and_plays_on(visit, name):
    game, opened = GAMES[name], time.monotonic()
    page = reopen(visit, game["address"], game["kept"])
    expect_marks(page, game["marks"])
    if game.get("paused"):
        expect(page.locator("#card-0")).to_be_hidden()
        expect_clock(page, game["ms"], game["ms"])
    if "mode" in game:
        expect(page.locator(f"[name=mode][value={game['mode']}]")).to_be_checked()

    play(page, game["play"])
    marks = changed(game["marks"], game["changes"])
    expect_marks(page, marks)

    page.reload()
    expect_marks(page, marks)
    if "ms" in game:
        expect_clock(page, game["ms"], game["ms"] + 1000 * (time.monotonic() - opened))


@pytest.mark.parametrize("address", RECORDS["shown"])
def test_records_are_shown(visit, address):
    """Pairs shows them after a game, so a slower one than the records' is resumed and finished."""
    case = RECORDS["shown"][address]
    page = reopen(visit, address, RECORDS["kept"] | case.get("kept", {}))
    if "play" in case:
        expect_marks(page, case["marks"])
        play(page, case["play"])
    for value in case["values"]:
        whole = re.compile(rf"(?<![\d.,:]){re.escape(value)}(?![.,:]?\d)")
        expect(page.locator("[data-record]:visible", has_text=whole).first).to_be_visible()
