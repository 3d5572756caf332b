"""The day's game by the player's own calendar, and the history that the browser keeps."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support import FIXTURES
from tests.support.chromium import overflows, violations
from tests.support.pairs import solution, stumbling
from tests.support.screen import (
    BLOCKED_STORAGE,
    FULL_STORAGE,
    card,
    device_ready,
    expect_state,
    expect_winners,
    finish_on_device,
    play_out,
    wait_for_saving,
)

DAY, NEXT_DAY = "2026-03-04", "2026-03-05"
NOON = f"{DAY}T05:00Z"  # in Jakarta
SLOT = "pairs-site:history"
HISTORY = json.loads((FIXTURES / "history-v1.json").read_text("utf-8"))
_NOTE_BOARDS_SHOWN = """(function look() {
  const heading = document.getElementById("day-heading");
  if (heading?.offsetParent) sessionStorage[heading.dataset.day] = "shown";
  requestAnimationFrame(look);
})()"""


@pytest.fixture
def visit_at(visit, origin, set_time):
    """Opens an address at a time that the service and the browser agree on, with something in the history."""

    def opened(time, address, zone="Asia/Jakarta", history=None, **options):
        set_time(time)
        page = visit("/healthz", timezone_id=zone, reduced_motion="reduce", **options)
        page.clock.set_fixed_time(time)
        if history:
            page.evaluate("([slot, text]) => localStorage.setItem(slot, text)", [SLOT, json.dumps(history)])
        page.goto(origin + address, wait_until="commit")
        return page

    return opened


def kept(page):
    return page.evaluate("(slot) => JSON.parse(localStorage.getItem(slot))", SLOT)


def expect_day(page, day):
    expect(page.locator(f"#game.scripted #day-heading[data-day='{day}']")).to_be_visible()
    page.wait_for_load_state()


def finish(page, day):
    expect_day(page, day)
    play_out(page, stumbling(solution(f"?day={day}", 0)))


def expect_slots(page, **values):
    for name, value in values.items():
        for slot in [page.locator(f"[data-slot={name}]").first, page.locator(f"[data-slot={name}]").last]:
            expect(slot).to_have_text(str(value))


def test_today_is_the_players_own_until_the_first_flip_pins_it(visit_at, origin, set_time):
    page = visit_at(f"{DAY}T02:00Z", "/?day=today", "America/Los_Angeles", before=_NOTE_BOARDS_SHOWN)
    expect_day(page, "2026-03-03")
    expect(page).to_have_url(f"{origin}/?day=today")
    page.wait_for_function("() => sessionStorage.length")  # A board is noted with its first frame.
    assert page.evaluate("Object.keys(sessionStorage)") == ["2026-03-03"]

    def pass_time(time):
        set_time(time)
        page.clock.set_fixed_time(time)

    pass_time(f"{NEXT_DAY}T07:55Z")  # five to midnight, and the tab is looked at again
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect_day(page, DAY)
    card(page, 0).click()
    expect_state(page, "up", 0)
    expect(page).to_have_url(f"{origin}/?day={DAY}")

    pass_time(f"{NEXT_DAY}T08:05Z")
    english = page.get_attribute(".languages a[lang=en]", "href")
    for go in (
        page.reload,
        lambda: page.goto(origin + english),
        page.go_back,
        lambda: page.goto(f"{origin}/?day=today"),
    ):
        go()
        expect_day(page, DAY)
        expect_state(page, "up", 0)

    pass_time(f"{NEXT_DAY}T16:00Z")
    page.goto(f"{origin}/?day=today")
    expect_day(page, NEXT_DAY)
    expect(page.locator("[data-resume]")).to_have_attribute("href", re.compile(f"day={DAY}$"))


def test_a_wrong_clock_or_a_wrong_date_still_comes_to_a_game(visit_at, origin):
    page = visit_at(f"{DAY}T02:00Z", "/?day=2026-02-30", "America/Los_Angeles")
    expect_day(page, "2026-03-03")
    expect(page.locator("#game > .notice")).to_contain_text("2026-02-30")
    page.clock.set_fixed_time("2031-01-01T00:00Z")
    page.goto(f"{origin}/?day=today", wait_until="commit")
    expect_day(page, DAY)


def test_only_the_first_finish_counts_and_is_shared_as_text(visit_at, origin, network):
    sheet = "navigator.share = async ({ text }) => void (window.shared = text)"
    page = visit_at(NOON, "/en/?day=today&engine=device", history=HISTORY, before=sheet)
    expect_day(page, DAY)
    expect_slots(page, streak=2, longest=3)
    device_ready(page).context.set_offline(True)
    card(page, 0).click()
    expect(page.locator("#connection")).to_contain_text("The daily game needs internet")
    page.context.set_offline(False)
    expect_state(page, "up", 0)
    assert page.get_attribute("#game", "data-engine") is None

    other = page.context.new_page()
    other.goto(f"{origin}/en/?day=today")
    expect_state(other, "up", 0)
    wait_for_saving(other)
    play_out(page, solution(f"?day={DAY}", 0))
    expect_winners(other, "1")
    page.reload()
    expect_slots(page, streak=3, longest=3)
    page.click("#share-day")
    assert page.evaluate("shared") == page.input_value("#day-text") and "again" not in page.evaluate("shared")
    page.wait_for_function("() => Boolean(document.querySelector('#result link').sheet)")
    assert violations(page) == [] and not overflows(page)
    first = kept(page)
    assert first["games"][:-1] == HISTORY["games"] and first["days"][:-1] == HISTORY["days"]
    assert first["games"][-1] | {"id": ""} == {"id": "", "on": DAY, "pairs": 10, "moves": 10, "slips": 0}

    result = page.evaluate("shared")
    for address in ("progress/", "?day=today"):
        page.goto(f"{origin}/en/{address}")
        page.click("#share-kept")
        assert page.evaluate("shared") == result
    expect(page.locator("#day-replay")).to_contain_text("Moves: 10")
    finish(page, DAY)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("navigator.share = undefined")
    page.click("#share-day")
    expect(page.locator("#share-day")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").splitlines()[0].endswith("2026 (played again)")
    assert kept(page) == first

    page.goto(f"{origin}/en/?day=2026-03-01")  # it would join the streak, but is too old
    finish(page, "2026-03-01")
    expect(page.locator("#day-tomorrow")).to_be_visible()  # today's has been played
    expect_slots(page, streak=3)
    assert len(kept(page)["games"]) == len(first["games"]) + 1
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator("#share-day")).to_be_in_viewport(ratio=1)


def test_a_day_keeps_the_players_settings_and_a_second_try_says_so(visit_at, origin):
    page = visit_at(NOON, "/en/?reveal=4&clock=off&sound=on&players=2")
    page.wait_for_load_state()
    page.click("#daily")
    expect_day(page, DAY)
    own = f"pairs?reveal=4&clock=off&sound=on&day={DAY}"
    assert page.get_attribute("#game", "data-key") == own
    card(page, 0).click()
    expect_state(page, "up", 0)
    page.goto(f"{origin}/en/?day=today", wait_until="commit")
    page.click(".saved [data-new]")
    expect(page.locator("#game.scripted")).to_have_attribute("data-key", "pairs?reveal=4&clock=off")

    page.goto(f"{origin}/en/?day=today&new=1", wait_until="commit")
    finish(page, DAY)
    assert "(played again)" in page.input_value("#day-text") == kept(page)["days"][0]["text"]
    expect(page.locator("#today-is-open")).to_be_hidden()
    page.clock.set_fixed_time(f"{NEXT_DAY}T05:00Z")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#day-news a:visible, #day-tomorrow:visible")).to_have_text(["Play today's cards"])


def test_every_solo_game_is_entered_once_and_the_history_can_be_cleared(visit_at, origin):
    page = visit_at(NOON, "/en/progress/")
    expect(page.locator("#no-games")).to_be_visible()
    expect(page.locator("#no-script")).to_be_hidden()

    page.goto(f"{origin}/?board=2x3&players=2&engine=device")
    finish_on_device(page)
    assert kept(page) is None
    page.goto(f"{origin}/?board=2x3&engine=auto")
    device_ready(page).context.set_offline(True)
    finish_on_device(page)
    page.context.set_offline(False)
    assert [game["pairs"] for game in kept(page)["games"]] == [3]

    progress = page.context.new_page()
    progress.goto(f"{origin}/en/progress/")
    progress.dblclick("#clear-history")
    page.reload()
    expect(device_ready(page).locator("#finish")).to_be_attached()
    assert kept(page) == {"v": 1, "games": [], "days": []}
    page.route("**/device.*.js", lambda route: route.abort())
    page.goto(f"{origin}/?day={DAY}")
    finish(page, DAY)
    expect_slots(progress, count=1, streak=1)
    progress.click("#restore-history")
    expect_slots(progress, count=2, streak=1)


def test_the_progress_page_draws_the_last_thirty_and_passes_over_damage(visit_at):
    older = [{**HISTORY["games"][0], "id": str(number)} for number in range(40)]
    damaged = [None, {"on": "2026-13-45", "pairs": 1, "moves": 1, "slips": 0}, {**older[0], "pairs": 0}]
    history = {"v": 1, "games": older + HISTORY["games"] + damaged, "days": HISTORY["days"] + damaged}
    page = visit_at(NOON, "/en/progress/", history=history)
    expect_slots(page, streak=2, longest=3, count=30, mean=1.42, latest=0, top=2)
    heights = page.locator("#bars i").evaluate_all("(bars) => bars.map((bar) => bar.offsetHeight)")
    assert len(heights) == 30 and heights[-3:] == pytest.approx([3 * heights[-2], heights[-2], 0], abs=2)
    page.click("#history summary")
    expect(page.locator("#games tbody tr").nth(1).locator("*")).to_have_text(["Mar 2", "6", "12", "3", "0.5"])
    expect(page.locator("#streak .done")).to_have_text(["Mon: played", "Tue: played"])
    assert violations(page) == [] and not overflows(page)


@pytest.mark.parametrize(
    "fault",
    [BLOCKED_STORAGE, FULL_STORAGE, f"localStorage.setItem('{SLOT}', '{{not JSON')"],
    ids=["blocked", "full", "damaged"],
)
def test_storage_that_fails_breaks_nothing(visit_at, origin, fault):
    page = visit_at(NOON, "/?day=today", before=fault)
    finish(page, DAY)
    expect(page.locator("#day-text")).to_have_value(re.compile("langkah"))
    page.goto(f"{origin}/kemajuan/")
    expect(page.locator("#no-storage" if "throw" in fault else "#no-games")).to_be_visible()
