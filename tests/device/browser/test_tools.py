"""The related tools where the service cannot be waited for."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import violations
from tests.support.screen import device_ready, expect_on_device, expect_status, follow, settled
from tests.support.site import DATA
from tests.support.tools import BUTTONS, act, play_to_a_result

pytestmark = pytest.mark.calm

ROUTES = {name: DATA.pages["id"][name].route for name in BUTTONS}
_SHOWN = """() => [...document.querySelectorAll("#status, #grid, #history, [name=square]")].map(
  (part) => [part.textContent, { ...part.dataset }])"""


@pytest.mark.parametrize("name", ["tiles", "tictactoe", "dice", "cards"])
def test_a_game_goes_over_with_all_that_was_seen_and_outlives_a_reload(visit, network, name):
    page = device_ready(visit(ROUTES[name]))
    act(page, name)
    seen = page.evaluate(_SHOWN)
    page.context.set_offline(True)
    page.evaluate("game.dispatchEvent(new CustomEvent('act', { detail: ['redraw', '1'] }))")
    expect(page.locator("#on-device")).to_be_visible()
    assert page.evaluate(_SHOWN) == seen != []
    page.locator("[value=right]" if name == "tiles" else BUTTONS[name]).first.click()
    settled(page)
    posts = network.posts  # The first move was sent twice if its answer was late.
    page.context.set_offline(False)
    seen, token = page.evaluate(_SHOWN), page.input_value("#token")
    page.reload()
    expect(page.locator("#token")).to_have_value(token)
    assert page.evaluate(_SHOWN) == seen and violations(page) == []
    play_to_a_result(page, name)
    assert network.posts == posts > 0


def test_a_move_of_the_service_can_be_undone_on_the_device(visit):
    page = device_ready(visit(ROUTES["tiles"]))
    start = page.inner_text("#grid")
    act(page, "tiles")
    page.context.set_offline(True)
    page.click("#undo")
    expect_status(page, moves=0)
    assert page.inner_text("#grid") == start


def test_a_run_that_the_service_dealt_is_scored_on_the_device(visit):
    page = device_ready(visit(ROUTES["aim"]))
    act(page, "aim")
    page.context.set_offline(True)
    play_to_a_result(page, "aim")
    expect_on_device(page)


def test_a_field_that_the_service_began_waits_and_takes_no_blind_tap(visit, network):
    page = device_ready(visit(ROUTES["mines"] + "?level=intermediate"))
    act(page, "mines")
    covered = page.locator("[data-state=covered]")
    count = covered.count()
    page.context.set_offline(True)
    expect(page.locator("#connection")).to_contain_text("ranjau")
    for at in range(3):
        covered.nth(at).click()
    posts = network.posts  # The first move was sent twice if its answer was late.
    page.context.set_offline(False)
    expect(page.locator("#connection")).to_be_empty()
    assert (covered.count(), network.posts) == (count, posts)
    assert page.get_attribute("#game", "data-engine") is None
    follow(page, "#game .bar [data-new]")
    device_ready(page).context.set_offline(True)
    play_to_a_result(page, "mines")


def test_the_device_can_be_chosen_and_then_sends_no_move(visit, network):
    page = visit(ROUTES["mines"] + "?engine=device")
    act(page, "mines")
    assert page.input_value("#token").startswith("device:") and network.posts == 0
    assert all("engine=device" in link.get_attribute("href") for link in page.locator("#settings a").all())
