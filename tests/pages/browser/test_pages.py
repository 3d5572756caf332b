"""The pages without a board, and the frame round every page."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import DESKTOP, overflows, violations
from tests.support.site import DATA

PAGES = DATA.pages
NARROW = (320, 568)


@pytest.mark.parametrize("lang", ["id", "ar"])
def test_text_pages_and_the_404_page_are_accessible_and_fit_a_small_phone(visit, origin, lang):
    home = PAGES[lang]["pairs"].route
    page = visit(f"{home}no-such-page/", NARROW)
    assert (violations(page), overflows(page)) == ([], False)
    for route in (text.route for text in PAGES[lang].values() if text.layout == "text"):
        page.goto(origin + route)
        assert (violations(page), overflows(page)) == ([], False), route


def test_the_open_language_menu_is_accessible_and_on_the_screen(visit):
    page = visit(PAGES["ar"]["privacy"].route, NARROW)
    page.click(".languages summary")
    expect(page.locator(".languages ul")).to_be_in_viewport(ratio=1)
    assert violations(page) == []


@pytest.mark.parametrize("lang", PAGES)
def test_the_header_fits_where_its_navigation_first_shows(visit, lang):
    longest = max((page for page in PAGES[lang].values() if page.game), key=lambda page: len(page.title))
    page = visit(longest.route, (960, 720))
    expect(page.locator(".top nav a").last).to_be_visible()
    assert not overflows(page)
    assert page.locator(".top").bounding_box()["height"] < 56


def test_the_skip_link_leads_past_the_header(visit):
    page = visit(PAGES["id"]["faq"].route, DESKTOP)
    page.keyboard.press("Tab")
    expect(page.locator("a.skip")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.locator("main a").first).to_be_focused()


def test_a_tip_opens_its_board_and_the_switcher_keeps_it_without_script(visit):
    page = visit(PAGES["id"]["help"].route, script=False)
    page.get_by_role("link", name="papan 6×6 dengan angka").click()
    page.click(".languages summary")
    page.get_by_role("link", name="العربية").click()
    expect(page).to_have_url(re.compile(r"/ar/\?board=6x6&theme=numbers$"))
    expect(page.locator("button[name=card]")).to_have_count(36)
