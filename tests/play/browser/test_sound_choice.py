"""The switch for sound is heard to work, its choice lasts, and storing it costs no game."""

from playwright.sync_api import expect

from tests.support.pairs import solution
from tests.support.screen import card, expect_state, expect_winners, fill_storage, play_out

BOARD = "/en/?board=2x3"
UNINSTALLED_VOICES = """window.tones = 0;
  window.asked = [];
  OscillatorNode.prototype.start = () => tones++;
  OscillatorNode.prototype.stop = () => {};
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => [{ lang: "en-GB" }, { lang: "en-US", default: true }];
  speechSynthesis.speak = (utterance) => {
    if (utterance.text) asked.push(utterance.lang);
    utterance.onerror({ error: "synthesis-failed" });
  };"""


def switch_sound(page):
    page.click("html:not(.resuming) #game.scripted #sound")


def expect_silence(page, address):
    expect(page.locator(f"#game.scripted[action^='{address}'] #sound")).to_have_attribute(
        "aria-pressed", "false"
    )


def test_back_to_another_game_keeps_the_latest_choice(visit):
    page = visit(BOARD)
    switch_sound(page)
    page.click("#settings a:has(.cols-3.rows-4)")
    expect(page.locator("#game.scripted[action*='3x4'] #sound")).to_have_attribute("aria-pressed", "true")
    switch_sound(page)
    page.go_back()
    expect_silence(page, BOARD)


def test_back_to_another_language_does_not_follow_the_link_again(visit):
    page = visit(f"{BOARD}&sound=on")
    card(page, 0).click()
    expect_state(page, "up", 0)
    page.click(".languages summary")
    page.click(".languages a[lang=jv]")
    expect(page.locator("[lang=jv] #game.resumed")).to_be_visible()
    switch_sound(page)
    page.evaluate("setTimeout(() => history.back())")
    expect_silence(page, BOARD)


def test_the_result_on_show_does_not_make_room_in_full_storage(visit):
    page = visit(BOARD, seed=1)
    play_out(page, solution(BOARD, 1))
    page.wait_for_function(
        """() => localStorage["pairs-site:game:" + history.state.game]?.includes('"finished":true')"""
    )
    fill_storage(page)
    switch_sound(page)
    page.reload()
    expect_winners(page, "1")


def test_the_switch_chimes_though_it_does_not_get_the_focus(visit):
    page = visit(BOARD, before=UNINSTALLED_VOICES)
    page.locator("html:not(.resuming) #game.scripted #sound").dispatch_event("click")
    page.wait_for_function("() => tones === 2")
    expect(page.locator("#sound")).not_to_be_focused()


def test_each_listed_voice_is_tried_before_the_page_says_that_it_has_none(visit):
    page = visit(f"{BOARD}&sound=on", before=UNINSTALLED_VOICES)
    page.evaluate("import(game.dataset.sound)")
    card(page, 0).click()
    expect(page.locator("#no-voice")).to_be_visible()
    assert page.evaluate("asked") == ["en-US", "en-GB"]
