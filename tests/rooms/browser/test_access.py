"""Rooms without script, by keyboard, for a screen reader and on small screens."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.chromium import overflows, violations
from tests.support.room_screen import (
    BOARD,
    expect_phase,
    expect_row,
    expect_turn,
    find,
    gather,
    join,
    link_of,
    miss,
    open_room,
    scripted,
    start,
)
from tests.support.rooms import pairs_on
from tests.support.screen import card, expect_state, expect_winners

pytestmark = pytest.mark.calm

NARROW = (320, 568)
WIDE_NAME = "W" * 20


def without_htmx(visit):
    page = visit("about:blank")
    page.route("**/htmx*.js", lambda route: route.abort())
    page.route("**/hx-sse*.js", lambda route: route.abort())
    return page


@pytest.mark.parametrize("lacks", ["script", "htmx"])
def test_a_page_that_reloads_plays_with_one_that_listens(visit, monkeypatch, lacks):
    host = open_room(visit(BOARD))
    guest = visit("about:blank", script=False) if lacks == "script" else without_htmx(visit)
    guest.goto(link_of(host))
    join(guest, "Budi")
    start(host, host)
    first, second, third = pairs_on(host)
    find(host, first)
    expect_state(guest, "matched", *first)  # by its own refresh
    with monkeypatch.context() as patch:
        # The server draws a miss for only a few seconds, so its clock waits for the guest's next refresh.
        now = time.monotonic_ns()
        patch.setattr("pairs_site.engine.clock.monotonic_ns", lambda: now)
        miss(host, second, third)
        expect_state(guest, "missed", second[0], third[0])

    expect_turn(guest)
    for number in (*second, *third):
        with guest.expect_navigation():
            card(guest, number).click()
        expect(card(host, number)).not_to_have_attribute("data-state", "down")
    for page in (host, guest):
        expect_winners(page, "2")


def test_without_script_start_takes_the_hosts_typed_name_along(visit):
    host = visit(BOARD, script=False)
    host.click("#invite")
    (guest,) = gather(visit, host, "Budi")
    host.click("#reload")
    host.fill("#name", "Ani")
    host.click("#start")
    expect(guest.locator("#status bdi")).to_have_text(["Ani", "Budi"])


def test_a_game_by_keyboard_is_read_out_to_the_others(visit):
    host = visit(BOARD)
    host.press("#invite", "Enter")
    guest = scripted(visit(link_of(scripted(host))))
    guest.locator("#name").press_sequentially("Budi\n")
    host.locator("#name").press_sequentially("Ani")  # and she does not save it
    expect(host.locator("#start")).not_to_have_attribute("aria-disabled", "true")
    host.press("#start", "Enter")

    expect(card(host, 0)).to_be_focused()
    expect(guest.locator("#say")).to_have_text("Turn: Ani")
    host.keyboard.press("ArrowRight")
    host.keyboard.press("Enter")
    expect_state(guest, "up", 1)
    expect(card(host, 1)).to_be_focused()
    expect(guest.locator("#say")).to_contain_text(card(guest, 1).get_by_role("img").get_attribute("alt"))


def test_news_does_not_wipe_a_name_that_is_being_typed(visit):
    host = open_room(visit(BOARD))
    host.locator("#name").press_sequentially("An")
    gather(visit, host, "Budi")
    expect(host.locator("#seats")).to_contain_text("Budi")
    host.keyboard.type("i\n")
    expect(host.locator("#seats bdi")).to_have_text(["Ani", "Budi"])


@pytest.mark.parametrize(("language", "button"), [("/", "#race"), ("/ar/", "#invite")])
def test_each_stage_passes_axe_and_fits_a_narrow_phone(visit, language, button):
    def check(*pages):
        for page in pages:
            assert violations(page) == []
            assert not overflows(page)

    def opened(address):
        return visit(address, NARROW, reduced_motion="reduce")

    entrance = opened(f"{language}?board=2x3&together=1")
    check(entrance)
    host = open_room(entrance, button)
    guest = scripted(opened(link_of(host)))
    check(guest)
    join(guest, WIDE_NAME)
    expect(host.locator(f"[data-name={WIDE_NAME}]")).to_be_attached()
    check(guest, host)
    player = host if button == "#invite" else guest
    start(host, player)
    first, *others = pairs_on(player)
    find(player, first)
    if button == "#invite":
        expect_state(guest, "matched", *first)
    else:
        expect_row(host, WIDE_NAME, pairs=1)
    check(host, guest)
    find(player, *others)
    expect_phase("ended", host, guest)
    check(host, guest)
