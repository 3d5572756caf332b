import pytest
from playwright.sync_api import expect

from tests.support.chromium import overflows, violations
from tests.support.tools import press_on_a_slow_line

PAGE = "/ambil-kartu/"
_COUNT_DEALT = "dealt = 0; addEventListener('animationstart', (e) => (dealt += e.animationName == 'deal'))"


def remain(page, count):
    expect(page.locator("#status")).to_have_attribute("data-remaining", str(count))


def test_drawing_and_reshuffling(visit):
    page = visit(PAGE, before=_COUNT_DEALT)
    page.get_by_role("button", name="Ambil 5 kartu").click()
    page.wait_for_function("() => dealt == 5")
    page.click(".pile")
    page.wait_for_function("() => dealt == 6")
    name = page.get_attribute(".hand [role=img]", "aria-label")
    expect(page.locator("#say")).to_have_text(f"{name}. Sisa 46 kartu.")
    page.reload()
    expect(page.locator("#drawn [role=img]").nth(5)).to_have_accessible_name(name)
    page.get_by_role("button", name="Kocok ulang").click()
    remain(page, 52)
    expect(page.locator("#drawn")).to_be_hidden()


def test_quick_keys_on_a_slow_network_lose_nothing_even_from_an_empty_deck(visit):
    page = visit(PAGE + "?deck=32")
    page.click("#game.scripted [name=draw][value='13']", click_count=3)
    remain(page, 0)
    page.focus("#shuffle")
    press_on_a_slow_line(page, ["Enter", "Tab", *["Enter"] * 15])
    remain(page, 17)
    expect(page.locator("#drawn li")).to_have_count(15)
    expect(page.locator("#draw")).to_be_focused()


def test_without_script(visit):
    page = visit(PAGE, script=False)
    page.click(".pile")
    remain(page, 51)
    expect(page.locator("#draw")).to_be_focused()
    page.keyboard.press("Enter")
    remain(page, 50)
    expect(page.locator("#mat")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("address", [PAGE, "/ar/سحب-ورقة/"])
def test_accessible_and_whole_on_a_small_phone(visit, address):
    page = visit(address + "?deck=54", (320, 568), seed=1, reduced_motion="reduce")
    for presses, left in ((3, 15), (2, 0)):
        page.click("#game.scripted [name=draw][value='13']", click_count=presses)
        remain(page, left)
        assert address != PAGE or violations(page) == []  # the markup is the same in both
        assert not overflows(page)
        for part in page.locator("#status, .hand svg, .several, .run-out").all():
            expect(part).to_be_in_viewport(ratio=0.99)
