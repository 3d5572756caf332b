"""The latest choice of comfort holds after Back, and storing it costs no game."""

import pytest
from playwright.sync_api import expect

from tests.support.pairs import solution
from tests.support.screen import (
    card,
    device_ready,
    expect_state,
    expect_winners,
    fill_storage,
    follow,
    play_out,
)

pytestmark = pytest.mark.calm

BOARD = "/en/?board=2x3"


def switch_sound(page):
    page.click("html:not(.resuming) #game.scripted #sound")


def choose_pace(page, seconds):
    page.eval_on_selector("#settings details", "(details) => (details.open = true)")
    page.click(f"#settings label:has([name=reveal][value='{seconds}'])")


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


def test_back_does_not_put_an_earlier_pace_in_its_field(visit):
    page = visit(BOARD)
    card(page, 0).click()
    expect_state(page, "up", 0)
    choose_pace(page, "2")
    follow(page, "#settings a:has(.cols-3.rows-4)")
    expect(page.locator("#game.scripted[action*='3x4']")).to_be_visible()
    choose_pace(page, "4")
    with page.expect_event("load"):  # `go_back` may take a write to the history entry for the navigation.
        page.go_back()
    device_ready(page)  # By now the browser has restored whatever it remembers of the fields.
    expect(page.locator("#settings [name=reveal]:checked")).to_have_value("4")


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
