"""Whole games by touch, by keyboard, without script and over a slow line."""

import pytest
from playwright.sync_api import expect

from tests.support.forms import nonce
from tests.support.pairs import solution, stumbling
from tests.support.screen import (
    COUNT_POSTS,
    card,
    click_at_once,
    device_ready,
    expect_state,
    expect_status,
    expect_winners,
    settled,
    stop_clock,
)
from tests.support.servers import in_thread

SMALL = "/?board=2x3"
PAIRS = solution("/", 1)
(A, A2), (B, B2), (C, C2), *_ = PAIRS

LISTEN = """() => {
  window.heard = [];
  new MutationObserver((changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach(
    (node) => heard.push(node.textContent.trim().replace(/\\s+/g, " "))
  ))).observe(document.getElementById("say"), { childList: true, subtree: true });
}"""
# A miss closes by itself, so its faces are counted as its answer is shown.
COUNT_FACES = """() => game.addEventListener("shown", () => {
  const faces = [...game.querySelectorAll(".face")];
  window.facesOnShow = faces.filter((face) => face.checkVisibility({ visibilityProperty: true })).length;
})"""


def test_a_game_by_touch_and_then_another(visit):
    page = visit("/", seed=1, has_touch=True, is_mobile=True)
    moves = stumbling(PAIRS)
    for move in moves:
        for number in move:
            card(page, number).tap()
            settled(page)
    expect_winners(page, "1")
    expect_status(page, moves=len(moves), scores=8)
    expect(page.locator("#result")).to_be_in_viewport(ratio=1)
    with page.expect_event("load"):
        page.get_by_role("link", name="Main lagi").tap()
    expect(page.locator("[data-state=down]")).to_have_count(16)
    card(page, A).tap()
    expect_state(page, "up", A)
    expect_status(page, moves=0)


@pytest.mark.parametrize(("address", "forward"), [("/", "ArrowRight"), ("/ar/", "ArrowLeft")])
def test_a_game_by_keyboard(visit, address, forward):
    page = visit(address, seed=1)
    page.locator("#game .bar [name=pause]").focus()
    page.keyboard.press("Tab")
    expect(card(page, 0)).to_be_focused()
    for pair in PAIRS[2:]:
        click_at_once(page, *pair)
        settled(page)
    for turn, number in enumerate(number for move in stumbling(PAIRS[:2]) for number in move):
        for key in ["Control+Home", *["ArrowDown"] * (number // 4), *[forward] * (number % 4)]:
            page.keyboard.press(key)
        page.keyboard.press("Enter" if turn % 3 else "Space")
        settled(page)
        expect(card(page, number)).to_be_focused()
    expect_winners(page, "1")
    for key, number in (("Control+End", 15), ("ArrowUp", 11), ("Home", 8), ("End", 11)):
        page.keyboard.press(key)
        expect(card(page, number)).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator("#result a").first).to_be_focused()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_game_without_script(visit, motion):
    page = visit(SMALL + "&players=2", (640, 360), script=False, reduced_motion=motion)
    field = f"<input type=hidden name=nonce value={nonce(1)}>"
    page.locator("#game").evaluate("(form, field) => form.insertAdjacentHTML('beforeend', field)", field)
    (a, a2), (b, b2), last = solution(SMALL, 1)

    def flip(*numbers):
        for number in numbers:
            with page.expect_event("load"):
                card(page, number).click()
            expect(page.locator(f"#card-{number}:focus, #result[data-winners]")).to_have_count(1)
            expect(card(page, number)).to_be_in_viewport()

    flip(a, b)
    expect_state(page, "missed", a, b)
    expect(page.locator(".face:visible")).to_have_count(0)
    expect(card(page, a)).to_have_accessible_name("Baris 1, kolom 1")
    flip(a)
    page.go_back()
    expect_state(page, "missed", a, b)
    flip(a, a2, b, b2, *last)
    expect_winners(page, "2")


def test_an_open_card_can_begin_the_next_move_before_its_miss_is_shown(visit, network):
    page = stop_clock(visit("/", seed=1))
    card(page, A).click()
    expect_state(page, "up", A)
    network.holding = True
    click_at_once(page, B, A, A2)
    network.holding = False
    expect_state(page, "matched", A, A2)
    expect_status(page, moves=2)


def test_a_card_reacts_at_once_and_no_tap_waits_for_an_answer(visit, network):
    page = stop_clock(visit("/", seed=1))
    network.holding = True
    for number in (A, B, C):
        with page.expect_request("**/") as sent:
            card(page, number).click()
        expect(card(page, number)).to_contain_class("pending")
    assert sent.value.post_data.endswith(f"card={A}&card={B}&card={C}")
    network.holding = False
    expect_state(page, "up", C)
    expect_state(page, "down", A, B)


def test_a_stray_tap_at_the_end_does_not_start_a_new_game(visit):
    page = visit("/", seed=1)
    click_at_once(page, *(number for pair in PAIRS[1:] for number in pair), A)
    expect_state(page, "up", A)
    pointer = page.evaluate(
        """(last) => new Promise((done) => {
          const link = () => result.querySelector("a");
          game.addEventListener("shown", () => done(getComputedStyle(link()).pointerEvents));
          document.getElementById("card-" + last).click();
        })""",
        A2,
    )
    assert pointer == "none"


def test_a_picture_is_there_when_its_card_turns(visit, app):
    with in_thread(app) as origin:  # The usual one spares the browser these pictures.
        page, requests = stop_clock(device_ready(visit(f"{origin}/"))), []
        # The small pictures in the page's links come whenever the browser likes.
        lazy = page.locator("a img[loading=lazy]").evaluate_all("(all) => all.map(({ src }) => src)")
        page.on("request", lambda request: request.url in lazy or requests.append(request.method))
        ready = page.evaluate("""() => new Promise((done) => {
          game.addEventListener("shown", () => done(document.querySelector(".face img").naturalWidth > 0));
          document.getElementById("card-0").click();
        })""")
    assert ready and requests == ["POST"]


def test_open_cards_ignore_taps_and_a_missed_one_starts_a_move(visit):
    page = stop_clock(visit("/", seed=1, before=COUNT_POSTS))
    click_at_once(page, A, A2, B)
    expect_state(page, "up", B)
    click_at_once(page, A, B, C)
    expect_state(page, "missed", B, C)
    assert page.evaluate("posts") == 4
    page.clock.run_for(450)  # longer than a double tap
    click_at_once(page, C)
    expect_state(page, "up", C)
    expect(card(page, C).locator("img")).to_be_visible()


def test_the_same_miss_twice_shows_twice(visit):
    page = visit("/?reveal=2", seed=1)
    page.evaluate(COUNT_FACES)
    for moves in (1, 2):
        click_at_once(page, A, B)
        expect_status(page, moves=moves)
        assert page.evaluate("facesOnShow") == 2
        expect(page.locator(".face:visible")).to_have_count(0)


def test_a_third_tap_follows_a_match_but_never_spends_the_next_turn(visit):
    page = stop_clock(visit("/?players=2&reveal=2", seed=1, before=COUNT_POSTS))
    click_at_once(page, A, A2, B)
    expect_state(page, "up", B)
    click_at_once(page, C, C2)
    expect_status(page, turn=2)
    click_at_once(page, C2)
    expect(page.locator("[data-state=missed] .face:visible")).to_have_count(0)
    assert page.evaluate("posts") == 4
    page.clock.run_for(2000)
    click_at_once(page, B, B2)
    expect_status(page, scores="1,1", moves=3)


def test_a_screen_reader_hears_each_flip_once_and_no_closed_picture(visit, network):
    page = stop_clock(visit("/en/?players=2", seed=1))
    network.delay = 0.1
    page.evaluate(LISTEN)
    click_at_once(page, A, A2, B, C)
    expect_status(page, turn=2)
    expect(page.locator("#say")).to_contain_text("Not a pair")
    names = {n: card(page, n).locator("img").get_attribute("alt") for n in (A, A2, B, C)}
    said = {n: f"Row {n // 4 + 1}, column {n % 4 + 1}: {name}." for n, name in names.items()}
    assert page.evaluate("heard") == [
        said[A],
        f"{said[A2]} A pair! Player 1 has 1 pair. Turn: Player 1.",
        said[B],
        f"{said[C]} Not a pair. Turn: Player 2.",
    ]
    expect(page.locator("[data-state=missed] .face:visible")).to_have_count(0)
    spoken = page.locator("#game").aria_snapshot()
    assert names[A] in spoken and names[B] not in spoken and names[C] not in spoken
