import pytest
from playwright.sync_api import expect

from tests.support.chromium import DESKTOP, overflows, violations
from tests.support.forms import Board
from tests.support.screen import settled, stop_clock
from tests.support.tools import press_on_a_slow_line

ADDRESS, ARABIC = "/penyapu-ranjau/", "/ar/كاسحة-الألغام/"
SEED, FIRST = 1, 40

# Timers fire in order, so the page's own has had its turn however slow the machine is.
LONG_PRESS = """async (cell, menu) => {
  const finger = { bubbles: true, cancelable: true, pointerType: "touch", isPrimary: true, detail: 1 };
  const fire = (type) => cell.dispatchEvent(new PointerEvent(type, finger));
  const sent = (window.sent = []);
  cell.form.addEventListener("act", ({ detail }) => sent.push(detail[0]));
  fire("pointerdown");
  if (menu == "before the timer") fire("contextmenu");
  await new Promise((resolve) => setTimeout(resolve, 450));
  if (menu == "after the timer") fire("contextmenu");
  fire("pointerup");
  fire("click");
}"""
# Time stands still, or a dig that follows the winning one could bring a later second.
DIG_ALL_BUT = """(cells, mines) => {
  const now = performance.now();
  performance.now = () => now;
  cells.forEach((cell) => mines.includes(+cell.value) || cell.click());
}"""


@pytest.fixture(scope="module")
def mines(client):
    """Where they lie in the beginner's deal, learnt by losing it."""
    page = Board(client, ADDRESS, SEED).press("dig", FIRST, *range(63))
    return [int(cell["value"]) for cell in page.select("[data-state=mine], [data-state=blown]")]


def cell(page, number):
    return page.locator(f"#cell-{number}")


def expect_state(page, number, state):
    expect(cell(page, number)).to_have_attribute("data-state", state)


def begin(page):
    cell(page, FIRST).click()
    expect_state(page, FIRST, "0")
    return page


def test_a_win_sets_the_level_s_best_time(visit, mines):
    page = begin(visit(ADDRESS, seed=SEED, reduced_motion="reduce"))
    cell(page, mines[0]).click(button="right")
    expect_state(page, mines[0], "flag")
    expect(page.locator("#status b")).to_have_text("9")
    assert violations(page) == []
    expect(page.locator("#clock")).not_to_have_text("0:00")
    page.locator("[data-state=covered]").evaluate_all(DIG_ALL_BUT, mines)
    expect(page.locator("#result")).to_have_attribute("data-outcome", "won")
    expect(page.locator("#result [data-record] b")).to_have_text(page.inner_text("#clock"))
    assert page.evaluate("Object.keys(JSON.parse(localStorage['pairs-site:records']).best)") == [
        "mines:beginner:time"
    ]
    assert violations(page) == []


def test_a_pause_hides_the_board_and_a_mine_ends_the_game(visit, mines):
    page = begin(visit(ARABIC, seed=SEED, reduced_motion="reduce"))
    page.click(".bar [name=pause]")
    expect(cell(page, FIRST)).to_be_hidden()
    assert violations(page) == []
    page.click(".cover button")
    page.reload()
    expect_state(page, FIRST, "0")
    cell(page, mines[0]).click()
    expect_state(page, mines[0], "blown")
    expect(page.locator("[data-state=mine]")).to_have_count(9)
    assert violations(page) == []
    page.click("#result [data-new]")
    expect(page.locator("[data-state=covered]")).to_have_count(81)


def test_a_long_press_flags_once_whenever_the_context_menu_event_comes(visit, mines):
    page = begin(visit(ADDRESS, seed=SEED))
    for mine, menu in zip(mines, ("never", "before the timer", "after the timer"), strict=False):
        cell(page, mine).evaluate(LONG_PRESS, menu)
        settled(page)
        expect_state(page, mine, "flag")
        assert page.evaluate("sent") == ["flag"], menu


def test_taps_follow_the_mode_switch_and_a_drag_only_scrolls(visit):
    page = stop_clock(visit(ADDRESS + "?level=expert", seed=SEED, has_touch=True, is_mobile=True))
    cell(page, 125).tap()
    expect_state(page, 125, "0")
    page.tap("[name=mode][value=flag]")
    page.locator("[data-state=covered]").first.tap()
    expect(page.locator("[data-state=flag]")).to_have_count(1)
    touch = page.context.new_cdp_session(page)
    for kind, x in [("touchStart", 300), *(("touchMove", x) for x in range(260, 50, -40))]:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": 450}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_function("() => document.querySelector('.frame').scrollLeft > 100")
    page.clock.run_for(500)  # This is longer than a long press.
    settled(page)
    expect(page.locator("[data-state=flag]")).to_have_count(1)


def test_quick_keys_on_a_slow_network_lose_nothing(visit, client):
    page = visit(ADDRESS + "?level=expert", DESKTOP, seed=SEED)
    cell(page, 0).focus()
    keys = ["Enter", "Control+End", *["f", "ArrowLeft"] * 8, "ArrowRight", "f"]
    press_on_a_slow_line(page, keys, round_trips=(300, 550, 300))
    expected = Board(client, ADDRESS + "?level=expert", SEED)
    expected.press("dig", 0)
    expected.press("flag", *range(473, 480))
    shown = page.locator("[name=cell]").evaluate_all("cells => cells.map((cell) => cell.dataset.state)")
    assert shown == [button["data-state"] for button in expected.page.select("[name=cell]")]
    expect(cell(page, 472)).to_be_focused()


def test_every_level_is_usable_on_a_phone(visit, origin):
    page = visit("about:blank", has_touch=True, is_mobile=True)
    for level in ("beginner", "intermediate", "expert"):
        page.goto(f"{origin}{ADDRESS}?level={level}")
        box = cell(page, 0).bounding_box()
        assert min(box["width"], box["height"]) >= 24 and not overflows(page)
        for part in (".bar", ".frame", ".mode"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        scrolls = page.locator(".frame").evaluate("(frame) => frame.scrollWidth > frame.clientWidth")
        assert page.is_visible(".frame + .hint") == scrolls == (level != "beginner")


def test_without_script_the_mode_switch_flags_and_the_place_is_kept(visit):
    page = visit(ADDRESS + "?level=expert", script=False)
    page.check("[name=mode][value=flag]")
    cell(page, 479).click()
    expect_state(page, 479, "flag")
    expect(cell(page, 479)).to_be_in_viewport(ratio=0.99)
    expect(page.locator("[name=mode][value=flag]")).to_be_checked()
    page.check("[name=mode][value=dig]")
    cell(page, 265).click()
    expect_state(page, 265, "0")
    expect(cell(page, 265)).to_be_focused()
    expect(cell(page, 265)).to_be_in_viewport(ratio=0.99)


def test_the_flag_mode_outlasts_a_reload(visit):
    page = visit(ADDRESS, seed=SEED)
    page.locator("[data-grid] > button").nth(FIRST).click()
    expect(page.locator("[data-grid] > button").nth(FIRST)).not_to_have_attribute("data-state", "covered")
    page.check("[name=mode][value=flag]")
    page.reload()
    expect(page.locator("[name=mode][value=flag]")).to_be_checked()
