"""The computer, the review, and playing at one's own pace."""

import json

from playwright.sync_api import expect

from tests.support.pairs import solution, stumbling
from tests.support.screen import (
    BLOCKED_STORAGE,
    COUNT_POSTS,
    card,
    click_at_once,
    expect_state,
    expect_status,
    frozen,
    play_out,
)

PAIRS = solution("/", 1)
(A, A2), (B, B2), (C, C2), *_ = PAIRS
RECORDS = "pairs-site:records"

OVERHEAR = """
  window.spoken = [];
  window.tones = 0;
  OscillatorNode.prototype.start = () => tones++;
  OscillatorNode.prototype.stop = () => {};
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => [{ lang: "en-GB" }, { lang: "in_ID" }];
  speechSynthesis.speak = ({ text, lang }) => spoken.push([text, lang]);
"""


def test_the_computer_turns_its_cards_one_at_a_time_and_is_announced(visit):
    page = frozen(visit("/?opponent=expert", seed=1, before=COUNT_POSTS))
    click_at_once(page, A, B)
    expect(page.locator("#say")).to_contain_text("Giliran Komputer")
    click_at_once(page, C)
    page.clock.run_for(800)
    assert page.evaluate("posts") == 2
    page.clock.run_for(200)
    expect(page.locator("#say")).to_contain_text("Komputer: Baris")
    expect(page.locator("[data-state=up]")).to_have_count(1)
    page.clock.run_for(1000)
    expect_status(page, moves=2)


def test_the_clock_runs_from_the_first_flip_and_stops_for_a_pause(visit):
    page = frozen(visit("/", seed=1))
    page.clock.run_for(5000)
    click_at_once(page, A)
    expect_state(page, "up", A)
    page.clock.run_for(3300)
    expect(page.locator("#clock")).to_have_text("0:03")
    page.get_by_role("button", name="Jeda").click()
    expect(page.locator(".face")).to_be_hidden()
    page.clock.run_for(60_000)
    page.keyboard.press("Enter")
    page.clock.run_for(2000)
    play_out(page, [(A2,), *PAIRS[1:]])
    page.clock.run_for(9000)
    expect(page.locator("#clock")).to_have_text("0:05")
    expect(page.locator(".tally")).to_contain_text("0:05")


def test_a_pause_holds_a_miss_and_outlasts_a_reload(visit):
    page = visit("/?reveal=4", seed=1)
    click_at_once(page, A, B)
    expect_state(page, "missed", B)
    page.get_by_role("button", name="Jeda").click()
    states = card(page, B).evaluate("(card) => card.getAnimations({ subtree: true }).map((a) => a.playState)")
    assert "paused" in states
    page.reload()
    expect_state(page, "missed", B)
    expect(card(page, B)).to_be_hidden()
    page.get_by_role("button", name="Lanjutkan").click()
    expect(card(page, B)).to_be_visible()


def test_a_pause_without_script_covers_the_board(visit):
    page = visit("/?clock=off", script=False)
    card(page, 0).click()
    expect_state(page, "up", 0)
    page.get_by_role("button", name="Jeda").click()
    expect(page.get_by_role("button", name="Lanjutkan")).to_be_focused()
    expect(page.locator(".face")).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page.locator(".face")).to_be_visible()
    expect(page.locator("#clock")).to_be_hidden()


def test_a_miss_can_wait_for_a_tap_which_then_only_closes_it(visit):
    page = frozen(visit("/?players=2&reveal=tap", seed=1))
    click_at_once(page, A, B)
    expect_state(page, "missed", A, B)
    assert page.locator(".face").evaluate_all(
        "all => all.flatMap((face) => face.getAnimations())"
        ".every((animation) => !animation.effect.getTiming().delay)"
    )
    page.clock.run_for(500)
    click_at_once(page, C, C)
    expect_state(page, "down", A, B, C)
    page.clock.run_for(500)
    click_at_once(page, C, C2)
    expect_status(page, scores="0,1", moves=2)


def test_the_first_look(visit):
    page = frozen(visit("/?look=on", seed=1, before=COUNT_POSTS))
    page.get_by_role("button", name="Lihat semua kartu").click()
    expect(page.locator(".face:visible")).to_have_count(16)
    page.keyboard.press("Enter")  # a double tap
    assert page.evaluate("posts") == 1 and not page.locator(".pending").count()
    page.clock.run_for(500)
    page.keyboard.press("Enter")
    expect(page.locator("[data-state=down]")).to_have_count(16)
    play_out(page, solution("/?look=on", 1))
    assert page.evaluate("(slot) => localStorage.getItem(slot)", RECORDS) is None


def test_a_version_1_record_is_beaten_kept_and_cleared(visit):
    page = visit("/", seed=1)
    old = {"v": 1, "best": {"pairs:16:moves": 20, "pairs:16:time": 0, "pairs:36:moves": 40}}
    page.evaluate("([slot, text]) => localStorage.setItem(slot, text)", [RECORDS, json.dumps(old)])
    play_out(page, stumbling(PAIRS))
    review = page.locator("#review")
    expect(review.get_by_text("Rekor baru!")).to_be_visible()
    review.get_by_text("Ringkasan", exact=True).click()
    expect(review.locator("svg.chart")).to_be_visible()
    old["best"]["pairs:16:moves"] = 12
    assert json.loads(page.evaluate("(slot) => localStorage.getItem(slot)", RECORDS)) == old
    review.get_by_role("button", name="Hapus rekor permainan ini").click()
    page.reload()
    expect(page.locator("#dare")).to_be_visible()
    assert page.evaluate("(slot) => JSON.parse(localStorage[slot]).best", RECORDS) == {"pairs:36:moves": 40}


def test_blocked_storage_breaks_nothing(visit):
    page = visit("/", seed=1, before=BLOCKED_STORAGE)
    play_out(page, PAIRS)
    expect(page.locator("#dare")).to_be_visible()
    expect(page.locator("#review .records")).to_be_hidden()


def test_sound_loads_only_when_on_and_speaks_only_the_pages_language(visit):
    loaded = "performance.getEntriesByType('resource').some(({ name }) => name.includes('/sound.'))"
    assert not visit("/").evaluate(loaded)
    for address, voice in (("/?sound=on", "in_ID"), ("/jv/?sound=on", None)):
        page = visit(address, seed=1, before=OVERHEAR)
        page.evaluate("import(game.dataset.sound)")
        click_at_once(page, A, A2)
        expect_state(page, "matched", A)
        name = card(page, A).locator("img").get_attribute("alt")
        assert page.evaluate("tones") == 2
        assert page.evaluate("spoken.slice(-1)") == ([[name, voice]] if voice else [])


def test_the_switch_chimes_though_a_click_gives_it_no_focus(visit):
    """Safari focuses no clicked button."""
    page = visit("/", before=OVERHEAR)
    page.locator("#game.scripted #sound").dispatch_event("click")
    page.wait_for_function("() => tones === 2")
    expect(page.locator("#sound")).not_to_be_focused()


def test_sound_is_switched_mid_game_is_remembered_and_says_when_it_has_no_voice(visit, origin):
    page = visit("/jv/", seed=1, before=OVERHEAR)
    click_at_once(page, A)
    page.click("#sound")
    expect(page.locator("#no-voice")).to_be_visible()
    before = page.evaluate("tones")
    click_at_once(page, A2)
    expect_state(page, "matched", A)
    assert page.evaluate("tones") == before + 2
    page.goto(f"{origin}/?board=2x3&sound=on")
    page.click("#sound")
    page.reload()
    click_at_once(page, 0, 1)
    expect_status(page, moves=1)
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "false")
    assert page.evaluate("[tones, spoken]") == [0, []]
