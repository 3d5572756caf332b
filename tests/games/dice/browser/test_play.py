import pytest
from playwright.sync_api import expect

from tests.support.chromium import overflows, violations
from tests.support.tools import press_on_a_slow_line

PAGE = "/lempar-dadu/"
_COUNT_ROLLS = "rolls = 0; addEventListener('animationstart', (e) => (rolls += e.animationName == 'roll'))"


def thrown(page, count):
    expect(page.locator("#status")).to_have_attribute("data-throws", str(count))


def test_choosing_dice_and_rolling_them(visit):
    page = visit(PAGE, before=_COUNT_ROLLS)
    page.click(".counts [href$='dice=3']")
    page.click(".kinds [href$='dice=3&sides=12']")
    page.wait_for_url("**/?dice=3&sides=12")
    page.get_by_role("button", name="Lempar dadu").click()
    page.wait_for_function("() => rolls == 3")
    page.click(".mat")
    page.wait_for_function("() => rolls == 6")
    total = sum(map(int, page.locator("#tray text").all_text_contents()))
    expect(page.locator("#status")).to_have_attribute("data-total", str(total))
    history = page.inner_text("#history")
    page.reload()
    thrown(page, 2)
    assert page.inner_text("#history") == history


def test_quick_keys_on_a_slow_network_lose_nothing(visit):
    page = visit(PAGE)
    page.focus("#game.scripted #roll")
    press_on_a_slow_line(page, ["Enter"] * 15)
    thrown(page, 15)
    expect(page.locator("#history tbody tr")).to_have_count(10)
    expect(page.locator("#roll")).to_be_focused()


def test_without_script(visit):
    page = visit(PAGE, script=False)
    page.click("#roll")
    thrown(page, 1)
    expect(page.locator("#roll")).to_be_focused()
    page.keyboard.press("Enter")
    thrown(page, 2)
    expect(page.locator("#tray")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("address", [PAGE + "?dice=10&sides=20", "/ar/رمي-النرد/?dice=5"])
def test_accessible_still_and_whole_on_a_small_phone(visit, address):
    page = visit(address, (320, 568), seed=1, reduced_motion="reduce", before=_COUNT_ROLLS)
    page.click("#roll")
    thrown(page, 1)
    assert violations(page) == []
    assert not overflows(page)
    assert page.evaluate("rolls") == 0
    for part in page.locator("#status, #tray svg, #roll, .chance").all():
        expect(part).to_be_in_viewport(ratio=0.99)
