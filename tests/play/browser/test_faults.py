"""A failing connection or server never costs a game."""

import pytest
from playwright.sync_api import expect

from tests.support.pairs import solution, stumbling
from tests.support.screen import card, click_at_once, expect_state, expect_status, expect_winners, settled

pytestmark = pytest.mark.calm

PAIRS = solution("/", 1)
(A, A2), (B, B2), (C, C2), *_ = PAIRS


def test_a_fifth_lost_and_the_rest_reordered(visit, network):
    address = "/?board=6x6&engine=server"
    page, moves = visit(address, seed=1), stumbling(solution(address, 1))
    network.loss, network.jitter = 0.2, 0.15
    for start in range(0, len(moves), 2):
        click_at_once(page, *(number for move in moves[start : start + 2] for number in move))
        settled(page)
    expect_winners(page, "1")
    expect_status(page, moves=len(moves), scores=18)
    assert network.lost >= 8 and "Bad Gateway" not in page.content()


def test_while_reconnecting_the_board_stays_and_takes_only_the_current_move(visit, network):
    page = visit("/?engine=server", seed=1)
    network.loss = 1
    click_at_once(page, A)
    expect(page.locator("#connection")).to_have_text("Menghubungkan ulang…")
    click_at_once(page, B, C, C2)
    expect(page.locator("[data-state=down]")).to_have_count(16)
    network.loss = 0
    expect_state(page, "missed", A, B)
    expect(page.locator("#connection")).to_be_empty()
    expect_status(page, moves=1, scores=0)


def test_reload_and_back_resume_the_game(visit, origin):
    page = visit("/?players=2", seed=1)
    click_at_once(page, A, A2)
    expect_status(page, scores="1,0")
    click_at_once(page, B)
    expect_state(page, "up", B)
    page.reload()
    expect_state(page, "up", B)
    page.goto(origin + "/en/")
    expect_state(page, "down", A, B)
    page.go_back()
    expect_state(page, "up", B)
    assert page.url == origin + "/?players=2"
    page.evaluate("new Promise((done) => { onhashchange = done; location.hash = 'main'; })")
    page.reload()
    expect_state(page, "up", B)
    card(page, B2).click()
    expect_status(page, moves=2, scores="2,0")


def test_a_game_that_cannot_go_on_says_so_and_offers_a_new_one(visit):
    page = visit("/", seed=1)
    page.route("**/", lambda route: route.continue_(post_data="token=damaged&card=0"))
    click_at_once(page, A)
    expect(page.get_by_role("alert")).to_contain_text("tidak bisa dilanjutkan")
    page.unroute("**/")
    with page.expect_event("load"):
        page.get_by_role("link", name="Permainan baru").click()
    card(page, B).click()
    expect_state(page, "up", B)
