import pytest
from playwright.sync_api import expect

from tests.support.chromium import overflows, violations
from tests.support.screen import settled, stop_clock
from tests.support.tools import press_on_a_slow_line

FRIENDS = "/tic-tac-toe/?opponent=friend"
UNBEATABLE = "/tic-tac-toe/?opponent=unbeatable"


def marks(page):
    return "".join(page.locator("[name=square]").evaluate_all("all => all.map(b => b.dataset.mark ?? '-')"))


def play(page, squares):
    for square in squares:
        page.click(f"#square-{square}")
        expect(page.locator(f"#square-{square}[data-mark]")).to_be_visible()


@pytest.mark.parametrize("address", [FRIENDS, "/ar/إكس-أو/?opponent=friend"])
def test_two_people_play_a_round_on_a_small_phone(visit, address):
    page = visit(address, (320, 568), reduced_motion="reduce")
    board = page.locator(".squares").bounding_box()
    play(page, "03")
    assert violations(page) == []
    play(page, "142")
    expect(page.locator(".won")).to_have_count(3)
    expect(page.locator("[name=next]")).to_be_in_viewport(ratio=1)
    assert violations(page) == [] and not overflows(page)
    assert page.locator(".squares").bounding_box() == board

    stop_clock(page).dblclick("[name=next]")
    expect(page.locator("[data-mark]")).to_have_count(0)
    play(page, "8")
    assert marks(page) == "--------O"


def test_a_reload_keeps_the_score_and_a_reset_clears_it(visit):
    page = visit(FRIENDS)
    play(page, "0")
    for reset in (".side-links a", "#settings > button"):
        play(page, "3142")
        page.reload()
        expect(page.locator("#status")).to_have_attribute("data-scores", "1,0")
        with page.expect_event("load"):
            page.click(reset)
        page.wait_for_selector(".scripted")
        play(page, "0")
        assert marks(page) == "X--------"


def test_without_script_the_computer_answers_and_opens_the_next_round(visit):
    page = visit(UNBEATABLE, script=False)
    while not page.locator("[name=next]").count():
        with page.expect_event("load"):
            page.locator("[name=square]:not([data-mark])").first.click()
    expect(page.locator("#status")).to_have_attribute("data-scores", "0,1")
    expect(page.locator("[name=next]")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("[data-mark]")).to_have_count(1)
    assert "O" in marks(page)


def test_a_tap_before_the_computers_reply_spends_no_move(visit, network):
    page = stop_clock(visit(UNBEATABLE, has_touch=True))
    network.holding = True
    page.tap("#square-0")
    expect(page.locator("#square-0 .sign")).to_be_visible()
    page.tap("#square-0")
    page.tap("#square-1")
    network.holding = False
    settled(page)
    assert marks(page) == "X---O----"


def test_a_double_click_that_slips_onto_a_neighbour_is_one_move(visit):
    page = visit(FRIENDS)
    page.click("#square-0")
    page.hover("#square-1")
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    settled(page)
    assert marks(page) == "X--------"


def test_a_second_enter_on_play_again_spends_no_move(visit):
    page = visit(FRIENDS, before="Object.defineProperty(Event.prototype, 'timeStamp', { value: 1 })")
    play(page, "03142")
    page.press("[name=next]", "Enter")
    expect(page.locator("#square-2")).to_be_focused()
    for key in ("Enter", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    settled(page)
    assert marks(page) == "-----O---"


def test_ten_keys_a_second_on_a_bad_network_lose_nothing(visit, network):
    page = visit(FRIENDS)
    network.loss = 0.3
    page.focus("#square-0")
    arrows = ("Left", "Right", "Right", "Down", "Down", "Left", "Up")
    keys = [key for arrow in arrows for key in (f"Arrow{arrow}", "Enter")]
    press_on_a_slow_line(page, keys, round_trips=(300, 550, 300))
    expect(page.locator("#outcome")).to_have_attribute("data-winner", "1")
    assert marks(page) == "XOX-XO-OX" and network.lost
