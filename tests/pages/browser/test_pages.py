"""The pages without a board, and the frame round every page."""

import re

from playwright.sync_api import expect

from tests.support.chromium import DESKTOP, overflows, violations
from tests.support.screen import follow
from tests.support.site import DATA

PAGES = DATA.pages
NARROW = (320, 568)


def test_the_text_of_each_page_is_accessible_and_fits_a_small_phone(visit, origin):
    """All languages have the same markup, so axe-core reads one, and one page from right to left."""
    page = visit("about:blank", NARROW, reduced_motion="reduce")
    for lang in ("id", "ar"):
        texts = [each for each in PAGES[lang].values() if each.layout in ("text", "game") and not each.theme]
        for route in (f"{PAGES[lang]['pairs'].route}no-such-page/", *(text.route for text in texts)):
            page.goto(origin + route)
            assert not overflows(page), route
            if lang == "id" or route == PAGES[lang]["help"].route:
                assert violations(page, prose=True) == [], route


def test_the_open_language_menu_is_accessible_and_on_the_screen(visit):
    page = visit(PAGES["ar"]["privacy"].route, NARROW)
    page.click(".languages summary")
    expect(page.locator(".languages ul")).to_be_in_viewport(ratio=1)
    assert violations(page) == []


def test_the_header_fits_where_its_navigation_first_shows(visit, origin):
    page = visit("about:blank", (960, 720))
    for lang, own in PAGES.items():
        longest = max((each for each in own.values() if each.game), key=lambda each: len(each.title))
        page.goto(origin + longest.route)
        expect(page.locator(".top nav a").last).to_be_visible()
        assert not overflows(page), lang
        assert page.locator(".top").bounding_box()["height"] < 56, lang


def test_the_skip_link_leads_past_the_header(visit):
    page = visit(PAGES["id"]["faq"].route, DESKTOP)
    page.keyboard.press("Tab")
    expect(page.locator("a.skip")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.locator("main a").first).to_be_focused()


def test_a_tip_opens_its_board_and_the_switcher_keeps_it_without_script(visit):
    page = visit(PAGES["id"]["help"].route, script=False)
    follow(page, "a:has-text('6×6 dengan angka')")
    page.click(".languages summary")
    page.get_by_role("link", name="العربية").click()
    expect(page).to_have_url(re.compile(r"/ar/\?board=6x6&theme=numbers$"))
    expect(page.locator("button[name=card]")).to_have_count(36)
