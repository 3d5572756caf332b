"""A failing connection or server never costs a game."""

import json

from playwright.sync_api import expect

from tests.support import FIXTURES
from tests.support.pairs import solution, stumbling
from tests.support.screen import card, click_at_once, expect_state, expect_status, expect_winners, settled
from tests.support.servers import free_port, serving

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


def test_an_answer_that_never_comes_is_asked_for_again(visit):
    page = visit("/", seed=1)
    swallowed = []
    page.route("**/", lambda route: route.continue_() if swallowed else swallowed.append(route))
    click_at_once(page, A)
    expect_state(page, "up", A)
    swallowed[0].continue_()
    click_at_once(page, A2)
    expect_status(page, moves=1, scores=1)


def test_the_server_is_killed_and_restarted_mid_game(visit):
    port = free_port()
    with serving(port) as process:
        page = visit(f"http://127.0.0.1:{port}/?players=2&engine=server", seed=1)
        click_at_once(page, A, A2)
        expect_status(page, scores="1,0")
        process.kill()
    click_at_once(page, B, C)
    expect(page.locator("#connection")).not_to_be_empty()
    with serving(port):
        expect_status(page, turn=2)
        expect(page.locator("[data-state=missed] .face:visible")).to_have_count(0)
        click_at_once(page, *(number for pair in PAIRS[1:] for number in pair))
        expect_winners(page, "2")
    expect_status(page, moves=9, scores="1,7")


def test_reload_and_back_resume_the_game(visit, origin):
    page = visit("/?players=2", seed=1)
    click_at_once(page, A, A2, B)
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


def test_a_reload_keeps_taps_that_were_never_answered(visit, network):
    page = visit("/?engine=server", seed=1)
    network.loss = 1
    click_at_once(page, A, A2)
    expect(page.locator("#connection")).not_to_be_empty()
    page.reload()
    network.loss = 0
    expect_status(page, moves=1, scores=1)


def test_a_version_1_saved_game_resumes(visit):
    case = json.loads((FIXTURES / "pairs-token-v1.json").read_text(encoding="utf-8"))[0]
    saved = {"v": 1, "token": case["token"], "nonce": "0" * 64, "ms": 600_000, "queue": []}
    keep = f"sessionStorage.setItem('pairs-site:game:old', '{json.dumps(saved)}')"
    page = visit("/", before=f"history.replaceState({{ game: 'old' }}, ''); {keep}")
    expect_status(page, moves=case["state"]["moves"])
    expect(page.locator("#clock")).to_contain_text("10:")


def test_a_game_that_cannot_go_on_says_so_and_offers_a_new_one(visit):
    page = visit("/", seed=1)
    page.route("**/", lambda route: route.continue_(post_data="token=damaged&card=0"), times=1)
    click_at_once(page, A)
    expect(page.get_by_role("alert")).to_contain_text("tidak bisa dilanjutkan")
    with page.expect_event("load"):
        page.get_by_role("link", name="Permainan baru").click()
    card(page, B).click()
    expect_state(page, "up", B)


def test_the_script_never_sends_more_than_the_server_takes(visit):
    page, statuses = visit("/", seed=1), set()
    page.on("response", lambda response: response.request.method == "POST" and statuses.add(response.status))
    click_at_once(page, *[A, B] * 100)
    expect_status(page, moves=30)
    assert statuses == {200}
