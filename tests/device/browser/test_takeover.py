"""When the line fails, the device plays on."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support import FIXTURES
from tests.support.chromium import violations
from tests.support.forms import Board
from tests.support.pairs import solution
from tests.support.screen import (
    card,
    click_at_once,
    device_ready,
    expect_on_device,
    expect_state,
    expect_status,
    finish_on_device,
    follow,
    frozen,
    play_out,
)
from tests.support.servers import free_port, serving

pytestmark = pytest.mark.calm

PAIRS = solution("/", 1)
(A, A2), (B, B2), (C, C2), *_ = PAIRS
LONGEST_SILENCE = 3000  # milliseconds, after which the device takes over


def faces_of(page):
    return page.locator("[name=card]").evaluate_all("(cards) => cards.map(({ dataset }) => dataset.face)")


def play_again(page):
    """With a frozen clock. It jumps, so that no time passes once the device has begun to load."""
    follow(page, "#result .primary")
    page.clock.fast_forward(1000)
    return device_ready(page)


def test_the_real_server_stops_and_every_card_seen_stays_where_it_was(visit):
    port, query = free_port(), "?theme=words&reveal=4"
    (a, a2), (b, _), (c, _), *_ = solution(query, 1)
    with serving(port) as process:
        page = frozen(visit(f"http://127.0.0.1:{port}/{query}", seed=1))
        click_at_once(page, a, a2, b, c)
        expect_state(page, "missed", c)
        seen = [
            card(page, number).locator(".face > *").first.evaluate("e => e.outerHTML") for number in (b, c)
        ]
        process.kill()
    click_at_once(page, b, c)
    page.clock.run_for(LONGEST_SILENCE)
    page.clock.resume()
    expect_on_device(page)
    expect_status(page, moves=3, scores=1)
    assert [
        card(page, number).locator(".face > *").first.evaluate("e => e.outerHTML") for number in (b, c)
    ] == seen
    expect(page.locator("#on-device")).to_be_in_viewport()
    expect(page.locator("#connection")).to_be_empty()
    finish_on_device(page)
    expect(page.locator("#review")).to_contain_text("Waktu terbaik")


def test_offline_it_takes_over_at_once_and_keeps_the_game_through_a_reload(visit, network):
    page = frozen(visit("/?players=2", seed=1))  # A late answer would be asked for again.
    click_at_once(page, A, A2, B)
    expect_state(page, "up", B)
    page.context.set_offline(True)
    click_at_once(page, C)
    expect_on_device(page)
    expect_status(page, moves=2, turn=2, scores="1,0")
    page.context.set_offline(False)
    page.clock.resume()
    page.reload()
    expect_status(page, moves=2, turn=2, scores="1,0")
    expect(page.locator("#on-device")).to_be_visible()
    assert violations(page) == [] and network.posts == 3


def test_two_slow_answers_in_a_row_hand_over_and_later_games_start_there_until_the_line_is_quick(
    visit, network
):
    page = frozen(visit("/", seed=1, timed=True))
    for number, wait in zip((A, A2, B, B2), (300, 200, 300, 300), strict=True):
        expect(page.locator("#game")).not_to_have_attribute("data-engine", "device")
        network.holding = True
        click_at_once(page, number)
        page.clock.run_for(wait)
        network.holding = False
        expect(card(page, number)).to_have_attribute("aria-disabled", "true")
    finish_on_device(page)
    assert network.posts == 4 and "internet" not in page.inner_text("#on-device")

    network.holding = True
    expect_on_device(play_again(page))
    click_at_once(page, 0)
    expect_state(page, "up", 0)
    expect(page.locator("#on-device")).to_have_count(0)
    network.holding = False  # and the page's clock has not moved
    page.wait_for_function("() => !localStorage['pairs-site:preferences'].includes('slowLine')", polling=50)
    finish_on_device(page)
    click_at_once(play_again(page), A)
    expect_state(page, "up", A)
    assert not page.input_value("#token").startswith("device:")


def test_a_game_of_the_device_is_a_challenge_that_plays_anywhere(visit, client):
    page = visit("/?engine=device&theme=words&board=3x4")
    finish_on_device(page)
    dealt, address = faces_of(page), page.get_attribute("#challenge", "href")
    assert "engine" not in address
    moves = [[n for n in range(12) if dealt[n] == face] for face in set(dealt)]

    by_service = Board(client, address).press("card", *(number for move in moves for number in move))
    assert [button["data-face"] for button in by_service.select("[name=card]")] == dealt

    friend = device_ready(visit(address))
    friend.context.set_offline(True)
    play_out(friend, moves)
    assert faces_of(friend) == dealt
    for onward in (friend.get_attribute("#challenge", "href"), by_service.select_one("#challenge")["href"]):
        assert onward.count(re.search(r"deal=\w+", address)[0]) == 1


@pytest.mark.parametrize("status", [404, 405, 501])
def test_a_host_that_takes_no_posts(visit, status):
    page = frozen(visit("/?opponent=easy"))
    page.route("**/?*", lambda route: route.fulfill(status=status, body="No"))
    click_at_once(page, 0)
    expect_state(page, "up", 0)
    expect_on_device(page)


@pytest.mark.parametrize("kind", ["challenge", "released save"])
def test_these_wait_for_the_service_whatever_was_chosen(visit, kind):
    page = visit("/", seed=1)
    if kind == "released save":
        click_at_once(page, A)
        expect_state(page, "up", A)
        saved = json.dumps({"v": 1, "token": page.input_value("#token"), "nonce": "", "ms": 0, "queue": []})
        keep = (
            f"history.replaceState({{ game: 'old' }}, ''); sessionStorage['pairs-site:game:old'] = '{saved}'"
        )
        page = visit("/?engine=device", before=keep)
        expect_state(page, "up", A)
    else:
        play_out(page, PAIRS)
        page.goto(page.get_attribute("#challenge", "href") + "&engine=device")
    device_ready(page).context.set_offline(True)
    click_at_once(page, A2)
    expect(page.locator("#connection")).not_to_be_empty()
    page.context.set_offline(False)
    expect(card(page, A2)).to_have_attribute("aria-disabled", "true")
    expect(page.locator("#game")).not_to_have_attribute("data-engine", "device")


def test_the_device_is_a_remembered_choice_that_sends_no_flip(visit, origin):
    page, methods = visit("/"), set()
    page.on("request", lambda request: methods.add(request.method))
    for label, on_device in (("Tanpa internet", True), ("Otomatis", False)):
        page.goto(f"{origin}/?board=3x4")
        device_ready(page).click("#settings summary")
        page.get_by_role("radio", name=label).check()
        page.goto(f"{origin}/?board=2x3&sound=on&new=1")
        card(page, 0).click()
        expect_state(page, "up", 0)
        expect(page.get_by_role("radio", name=label, include_hidden=True)).to_be_checked()
        assert page.get_attribute("#game", "data-engine") == ("device" if on_device else None)
        assert ("POST" not in methods) == on_device
        if on_device:
            finish_on_device(page)


def test_a_friends_link_does_not_choose_the_device_for_later_games(visit, origin):
    page = visit("/?board=2x3&engine=device")
    finish_on_device(page)
    with page.expect_event("load"):
        page.click("#result .primary")
    expect_on_device(page)
    page.goto(f"{origin}/?board=3x4")
    expect(page.locator("#game.scripted:not([data-engine])")).to_have_count(1)


def test_a_version_1_game_of_the_device_resumes_and_its_choice_is_remembered(visit, network):
    case = json.loads((FIXTURES / "device-save-v1.json").read_text("utf-8"))
    page = visit(case["address"], before=f"Object.assign(localStorage, {json.dumps(case['storage'])})")
    for number, face in case["open"].items():
        expect(card(page, number)).to_have_attribute("data-face", face)
    expect(page.locator("[name=engine][value=device]")).to_be_checked()
    finish_on_device(page)
    assert network.posts == 0
