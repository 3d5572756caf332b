import json
import re

import pytest
from playwright.sync_api import expect

from pairs_site.engine.settings import GameSettings
from pairs_site.engine.token import Keyring, Snapshot, write_token
from pairs_site.games.tiles.grid import Position
from pairs_site.games.tiles.rules import Tiles
from pairs_site.games.tiles.state import State
from tests.support import SECRET
from tests.support.chromium import DESKTOP, PHONE, overflows, violations
from tests.support.forms import Board
from tests.support.screen import expect_status, stop_clock
from tests.support.tools import press_on_a_slow_line

ADDRESS, ARABIC = "/2048/", "/ar/لعبة-2048/"
ROUND = ["left", "down", "right", "up"]
NEARLY_WON = [10, 10, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0]
NEARLY_OVER = [0, 12, 13, 14, 3, 4, 5, 6, 7, 8, 9, 10, 11, 15, 16, 17]
# Posts would be no measure of moves, since a slow one is sent again.
COUNT_PRESSES = 'window.presses = 0; addEventListener("press", () => presses++, { capture: true });'


def saved(cells):
    """A script that leaves this position as the browser's saved game."""
    game = Tiles(GameSettings())
    packed = game.pack(State((Position(bytes(cells)),)))
    token = write_token(game, Snapshot(Keyring([SECRET]).newest, bytes(32), 0, 0, False, packed))
    entry = json.dumps({"v": 1, "token": token, "nonce": "", "ms": 0, "queue": []})
    return f"localStorage['pairs-site:game:tiles?'] ??= {entry!r}"


def press(page, *directions):
    for direction in directions:
        page.keyboard.press(f"Arrow{direction.title()}")


def drag(page, start, *, by):
    """With a finger, which rests before it lifts so that the page is not flung.

    A busy browser may scroll a step too little or too much, so a test must not need the exact distance.
    """
    touch = page.context.new_cdp_session(page)
    for step in (0, 1, 2, 3, 4):
        point = {"x": start[0] + by[0] * step / 4, "y": start[1] + by[1] * step / 4}
        touch.send(
            "Input.dispatchTouchEvent",
            {"type": "touchMove" if step else "touchStart", "touchPoints": [point]},
        )
    page.wait_for_timeout(120)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def values(page):
    return page.get_by_role("cell").all_text_contents()


def test_quick_keys_on_a_slow_network_lose_nothing(visit, client):
    page = visit(ADDRESS, DESKTOP, seed=3)
    keys = [f"Arrow{direction.title()}" for direction in ROUND * 5]
    press_on_a_slow_line(page, keys, round_trips=(300, 450, 300))
    expected = Board(client, ADDRESS, seed=3).press("move", *ROUND * 5)
    expect_status(page, moves=expected.select_one("#status")["data-moves"])
    assert values(page) == [cell.text for cell in expected.select("[role=cell]")]


def test_tiles_slide_through_every_move_of_one_answer(visit):
    spy = """window.slid = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
      if (this.matches(".slides>*")) slid.push([timing.delay, this.textContent, ...frames.transform]);
      return animate.call(this, frames, timing);
    };
    const fetchOnce = fetch;
    let lost = 0;
    fetch = (url, post) => (!post?.body || lost++ ? fetchOnce(url, post) : new Promise(() => {}));"""
    page = stop_clock(visit(ADDRESS, seed=1, before=spy))
    press(page, "left", "down")
    expect_status(page, moves=2)
    slid = page.evaluate("slid")
    assert slid[:2] == [
        [0, "2", "translate(100%, 100%)", "translate(0%, 100%)"],
        [0, "2", "translate(200%, 200%)", "translate(0%, 200%)"],
    ]
    assert len(slid) == 5 and all(delay > 0 for delay, *_ in slid[2:])
    assert ["2", "translate(0%, 200%)", "translate(0%, 300%)"] in [slide[1:] for slide in slid[2:]]
    expect(page.locator(".slides > *")).to_have_count(0)


def test_a_swipe_moves_once_and_left_is_left_in_arabic(visit):
    page = visit(ARABIC, seed=1, has_touch=True)
    drag(page, (300, 250), by=(-200, 0))
    expect_status(page, moves=1)
    cells = page.get_by_role("cell")
    assert (values(page)[4], values(page)[8]) == ("2", "2")
    assert cells.nth(4).bounding_box()["x"] < cells.nth(5).bounding_box()["x"]
    left, right = (page.locator(f"[value={way}]").bounding_box()["x"] for way in ("left", "right"))
    assert left < right
    page.tap("#undo")
    expect_status(page, moves=0)


@pytest.mark.parametrize("size", [PHONE, (360, 560)])
def test_the_space_round_the_grid_takes_swipes_and_the_page_still_scrolls(visit, size):
    page = visit(ADDRESS, size, seed=1, has_touch=True, is_mobile=True, reduced_motion="reduce")
    page.evaluate(COUNT_PRESSES)
    expect(page.locator("#game.scripted")).to_be_visible()
    beside_arrows = (30, middle(page, "[value=left]")[1])
    swipes = {
        "up": (beside_arrows, (0, -80)),
        "left": (middle(page, "#status"), (-80, 0)),
        "down": ((4, middle(page, "#grid")[1]), (0, 80)),
        "right": (beside_arrows, (80, 0)),
    }
    for direction, (start, by) in swipes.items():
        drag(page, start, by=by)
        expect(page.locator("#grid")).to_have_attribute("data-direction", direction)
    assert page.evaluate("scrollY") == 0
    page.tap("[value=left]")
    expect_status(page, moves=5)

    drag(page, (180, size[1] - 40), by=(0, -300))
    page.wait_for_function("() => scrollY > 100")
    page.evaluate("scrollTo(0, 285)")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    drag(page, (30, middle(page, "[value=left]")[1]), by=(0, 340))  # most of the grid is out of sight
    page.wait_for_function("() => scrollY < 250")
    assert page.evaluate("presses") == 5


def test_a_game_that_fills_the_screen_scrolls_from_beside_the_grid(visit):
    page = visit(ADDRESS, (640, 300), seed=1, before=COUNT_PRESSES, has_touch=True, is_mobile=True)
    expect(page.locator("#game.scripted")).to_be_visible()
    drag(page, (560, 260), by=(-80, 0))
    expect_status(page, moves=1)
    drag(page, (560, 260), by=(0, -240))
    page.wait_for_function("() => scrollY > 100")
    assert page.evaluate("presses") == 1


def test_a_mouse_that_stirs_during_a_touch_makes_no_move(visit):
    page = visit(ADDRESS, DESKTOP, before=COUNT_PRESSES, has_touch=True)
    x, y = middle(page, "#grid")
    touch = page.context.new_cdp_session(page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    page.mouse.move(1, 1)
    assert page.evaluate("presses") == 0


def test_arrows_leave_the_settings_and_the_help_alone(visit):
    page = visit(ADDRESS, DESKTOP, before=COUNT_PRESSES, reduced_motion="reduce")
    page.focus("#settings [aria-current]")
    press(page, "right")
    page.focus("[value=up]")
    page.evaluate("scrollTo(0, 500)")
    press(page, "down")
    page.wait_for_function("() => scrollY > 500")
    assert page.evaluate("presses") == 0


def test_the_game_and_the_best_score_last_until_a_new_game(visit):
    page = visit(ADDRESS, seed=1)
    for moves, direction in enumerate(("left", "down"), 1):
        press(page, direction)
        expect_status(page, moves=moves)
    board, score = values(page), page.get_attribute("#status", "data-score")
    expect(page.locator(".bar > .records b")).to_have_text(score)

    later = page.context.new_page()
    later.goto(page.url)
    expect_status(later, moves=2)
    assert values(later) == board
    later.keyboard.press("Control+z")
    expect_status(later, moves=1)
    expect_status(page, moves=1)

    address = page.url
    page.close()
    with later.expect_event("load"):
        later.click("#settings > .button")
    expect(later).to_have_url(address)
    expect(later.locator(".bar > .records b")).to_have_text(score)
    later.goto(address)
    expect(later.locator("[data-resume]")).to_be_visible()
    expect_status(later, moves=0)


def test_play_goes_on_after_2048(visit):
    page = visit(ARABIC, before=saved(NEARLY_WON), reduced_motion="reduce")
    expect(page.locator("#grid")).to_contain_text("1024")
    assert violations(page) == []
    press(page, "left")
    expect(page.locator("#result")).to_contain_text("2048")
    expect(page.locator("#say")).to_contain_text("2048")
    assert violations(page) == []
    page.press("[name=continue]", "Enter")
    expect(page.locator("#result")).to_be_hidden()
    expect(page.locator("[value=up]")).to_be_focused()
    press(page, "right")
    expect_status(page, moves=2)


def test_a_full_board_ends_the_game(visit):
    page = visit(ADDRESS, (320, 568), before=saved(NEARLY_OVER), reduced_motion="reduce")
    expect(page.locator("#grid")).to_contain_text("4096")
    page.press("[value=left]", "Enter")
    expect(page.locator("#result")).to_contain_text("131072")
    expect(page.locator("#undo")).to_be_focused()
    expect(page.locator("#grid")).to_be_in_viewport(ratio=1)
    assert violations(page) == [] and not overflows(page)


def test_it_plays_without_script(visit):
    page = visit(ADDRESS + "?board=5x5", script=False)
    expect(page.locator("#grid .tile")).to_have_count(2)
    page.click("[value=left]")
    expect_status(page, moves=1)
    expect(page.locator("[value=left]")).to_be_focused()
    expect(page.locator("#grid")).to_be_in_viewport(ratio=1)
    expect(page.locator(".came-3")).to_have_css("animation-name", "slide")
    page.click("#undo")
    expect_status(page, moves=0)
    expect(page).to_have_title(re.compile("Mundur"))
