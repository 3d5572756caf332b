"""What the settings show is what plays, and a comfort setting never starts another game."""

import pytest
from playwright.sync_api import expect

from tests.support.pairs import solution
from tests.support.screen import (
    BLOCKED_STORAGE,
    card,
    change_language,
    click_at_once,
    device_ready,
    expect_state,
    expect_status,
    follow,
    play_out,
    wait_for_saving,
)

pytestmark = pytest.mark.calm

DAY = "2026-03-04"
PAIRS = solution("/", 1)
(A, A2), (B, B2), (C, C2), *_ = PAIRS


def choose_pace(page, seconds):
    page.locator("#settings details").evaluate("(details) => { details.open = true }")
    page.check(f"[name=reveal][value='{seconds}']")


@pytest.mark.parametrize("engine", ["server", "device"])
def test_typed_names_take_the_seats_of_the_game_in_play(visit, engine):
    page = visit(f"/?players=2&engine={engine}")
    card(page, 0).click()
    expect_state(page, "up", 0)
    page.click("#settings summary")
    page.fill("[name=name1]", "Ani")
    page.type("[name=name2]", "Muhammad Rizki\n")
    expect(page.locator(".bar.long-names .seat small")).to_have_text(["Ani", "Muhammad Rizki"])
    card(page, 1).click()
    expect_status(page, moves=1)
    page.reload()
    expect_status(page, moves=1)
    expect(page.locator(".seat small")).to_have_text(["Ani", "Muhammad Rizki"])


def test_the_pace_and_the_clock_change_at_once_and_hold_in_the_next_game(visit, origin):
    page = visit("/", seed=1)
    click_at_once(page, A, A2)
    choose_pace(page, "tap")
    page.check("[name=clock]")
    expect(page.locator("#clock")).to_be_hidden()
    expect_status(page, scores=1)
    click_at_once(page, B, C)
    expect(page.locator("#prompt")).to_contain_text("Ketuk kartu lain")
    expect_status(page, moves=2, scores=1)
    page.goto(f"{origin}/?board=2x3")
    expect(page.locator("[name=reveal][value=tap]")).to_be_checked()
    expect(page.locator("#clock")).to_be_hidden()
    assert page.input_value("#token") == ""


def test_a_links_suggestion_holds_for_its_game_alone(visit, origin):
    page = visit("/?reveal=4", seed=1)
    click_at_once(page, A)
    expect_state(page, "up", A)
    for address, pace in (("/?board=2x3", "1"), ("/?board=4x4", "4")):
        page.goto(origin + address)
        expect(page.locator(f".scripted ~ * [name=reveal][value='{pace}']")).to_be_checked()


def test_the_days_game_stays_that_game_at_another_pace_and_by_a_friends_link(visit, origin, set_time):
    set_time(f"{DAY}T05:00Z")
    (a, a2), (b, _), (c, _), *_ = solution(f"?day={DAY}", 0)
    page = visit(f"/?day={DAY}")
    choose_pace(page, 2)
    click_at_once(page, a, a2)
    expect_status(page, scores=1)
    page.goto(f"{origin}/en/?day={DAY}")
    expect_status(page, scores=1)
    click_at_once(page, b, c)
    expect(page.locator(".face.closes-2")).to_have_count(2)


def test_a_challenge_stays_that_challenge_at_another_pace(visit):
    sender = visit("/", seed=1)
    play_out(sender, PAIRS)
    page = visit(sender.get_attribute("#challenge", "href"))
    choose_pace(page, 2)
    play_out(page, PAIRS)
    expect(page.locator("#result")).to_contain_text("Hasilnya seri")


def test_the_connection_can_be_chosen_in_the_middle_of_a_game(visit, network):
    page = device_ready(visit("/", seed=1))
    click_at_once(page, A, A2)
    expect_status(page, scores=1)
    posts = network.posts
    page.click("#settings summary")
    page.check("[name=engine][value=device]")
    click_at_once(page, B)
    expect_state(page, "up", B)
    expect_state(page, "matched", A, A2)
    assert network.posts == posts


def test_the_projector_shows_the_game_in_play_and_back_returns_with_it(visit):
    page = visit("/?board=3x4", seed=1)
    card(page, 0).click()
    expect_state(page, "up", 0)
    follow(page, ".side-links [href*=projector]")
    expect(page.locator(".projector #card-0[data-state=up]")).to_be_visible()
    card(page, 1).click()
    expect_status(page, moves=1)
    page.go_back()
    expect(page.locator(".game-page #status[data-moves='1']")).to_be_visible()


def test_where_storage_is_blocked_the_game_and_its_pace_survive_a_change_of_language(visit):
    page = visit("/", seed=1, before=BLOCKED_STORAGE)
    click_at_once(page, A, A2)
    choose_pace(page, 4)
    expect_status(page, scores=1)
    change_language(page, "en")
    click_at_once(page, B, C)
    expect(page.locator(".face.closes-4")).to_have_count(2)
    wait_for_saving(page)  # Only then does this page learn that storage refuses the game.
    page.go_back()
    expect(page.locator("[lang=id] #status[data-moves='2']")).to_be_visible()


def test_a_shared_link_carries_the_comfort_in_play(visit):
    page = visit("/?players=2&reveal=2")
    choose_pace(page, 1)
    page.fill("[name=name1]", "Ani")
    follow(page, "#share")
    assert page.input_value("#address").endswith("/?players=2&name1=Ani")
