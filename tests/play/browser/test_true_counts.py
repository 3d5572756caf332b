"""Records, moves and the clock tell the truth."""

import json

from playwright.sync_api import expect

from tests.support.pairs import solution
from tests.support.screen import card, click_at_once, expect_state, expect_status, frozen, play_out

PAIRS = solution("/", 1)
(A, A2), (B, B2), (C, C2), *_ = PAIRS
RECORDS = "localStorage['pairs-site:records']"


def records(page):
    return json.loads(page.evaluate(RECORDS))["best"]


def test_a_best_is_stored_with_no_further_request(visit):
    page = visit("/", seed=1)
    page.route("**/static/**", lambda route: route.abort())
    play_out(page, PAIRS)
    assert records(page)["pairs:16:moves"] == 8


def test_clearing_takes_only_the_records_on_show_and_can_be_undone(visit):
    best = {"tiles:4x4:score": 1, "tiles:5x5:score": 9, "pairs:16:moves": 20}
    page = visit("/2048/", seed=1, before=f"{RECORDS} ??= '{json.dumps({'v': 1, 'best': best})}'")
    page.click("[data-clear]")
    assert records(page) == {"tiles:5x5:score": 9, "pairs:16:moves": 20}
    page.keyboard.press("Enter")
    assert records(page) == best
    page.click("[data-clear]")
    expect(page.get_by_text("Rekor sudah dihapus.")).to_be_visible()
    for moves, direction in enumerate(("left", "down"), 1):
        page.click(f"[value={direction}]")
        expect_status(page, moves=moves)
    expect(page.locator("#settings [data-record]")).to_be_visible()
    expect(page.get_by_text("Rekor sudah dihapus.")).to_be_hidden()


def test_a_double_tap_on_a_misss_second_card_starts_no_move(visit, network):
    page = frozen(visit("/", seed=1))
    click_at_once(page, A)
    expect_state(page, "up", A)  # Sent together, the first post might be counted after the second's answer.
    click_at_once(page, B)
    expect_state(page, "missed", B)
    click_at_once(page, B)
    assert network.posts == 2 and not page.locator(".pending").count()
    page.clock.run_for(500)
    click_at_once(page, B)
    expect_state(page, "up", B)


def test_tapping_a_waiting_miss_only_closes_it(visit):
    page = frozen(visit("/?reveal=tap", seed=1))
    click_at_once(page, A, B)
    expect(page.locator("#prompt")).to_contain_text("Ketuk kartu lain")
    click_at_once(page, A)
    expect_state(page, "down", A, B)
    click_at_once(page, B, C, C2)
    expect_status(page, moves=2, scores=1)
    click_at_once(page, A, B)
    expect_state(page, "missed", A, B)
    click_at_once(page, A2, A)  # by the second tap the miss is over, whatever the board still shows
    expect_status(page, moves=4, scores=2)


def test_a_reload_does_not_show_a_closed_miss_again(visit):
    page = visit("/?players=2", seed=1)
    click_at_once(page, A, B)
    expect_state(page, "missed", B)
    expect(page.locator(".face:visible")).to_have_count(0)
    page.context.add_init_script("""addEventListener("shown", () => {
      window.shownAs = getComputedStyle(document.querySelector(".face")).visibility;
    }, true)""")
    page.reload()
    assert page.wait_for_function("() => window.shownAs").json_value() == "hidden"
    click_at_once(page, C)
    expect_state(page, "up", C)


def test_the_next_player_is_on_turn_only_once_their_taps_count(visit):
    page = frozen(visit("/?players=2&reveal=2", seed=1))
    click_at_once(page, A, B)
    expect_status(page, turn=2)
    page.clock.run_for(1900)
    expect(page.locator("#status [aria-current]")).to_contain_text("Pemain 1")
    page.clock.run_for(100)
    expect(page.locator("#status [aria-current]")).to_contain_text("Pemain 2")
    click_at_once(page, C)
    expect_state(page, "up", C)


def test_sound_starts_inside_the_tap_as_ios_requires(visit):
    spy = """window.started = [];
    const Real = AudioContext;
    window.AudioContext = function () { started.push("audio " + event.type); return new Real(); };
    window.SpeechSynthesisUtterance = class {};
    speechSynthesis.getVoices = () => [{ lang: "en-GB" }];
    speechSynthesis.speak = () => started.push("speech " + event.type);"""
    page = visit("/jv/?sound=on&theme=english", before=spy)
    page.evaluate("import(game.dataset.sound)")
    card(page, 0).click()
    assert page.evaluate("started.slice(0, 2)") == ["audio press", "speech press"]
