"""Doubled text, tablets and forced colours. `LARGE_TEXT=all` tries every page in every language."""

import os

import pytest

from tests.support.chromium import PHONE, resize
from tests.support.large_text import double_text, misfits
from tests.support.practice import word_deck
from tests.support.room_screen import expect_phase, find, gather, open_room, start
from tests.support.rooms import pairs_on
from tests.support.screen import card
from tests.support.site import DATA

WHOLE = os.environ.get("LARGE_TEXT") == "all"
TABLET = (768, 1024)
DECK = f"deck={word_deck(5)}"
SAMPLE = [("id", "pairs"), ("id", "deck"), ("id", "mines"), ("jv", "progress"), ("ar", "join-a-room")]
OTHER_VIEWS = (
    *("players=4", "opponent=easy", "day=today", "share=1", "together=1&theme=sums", "view=child"),
    *(f"{DECK}&homework=1", f"{DECK}&practice=1", f"{DECK}&practice=1&name1=Sari", f"{DECK}&faces=up"),
)


def every_address(lang):
    pages = DATA.pages[lang]
    home = pages["pairs"].route
    one_theme = next(page for page in pages.values() if page.theme)
    return [
        *(page.route for page in pages.values() if not page.theme),
        *(f"{home}?{view}" for view in OTHER_VIEWS),
        one_theme.route,
        f"{home}no-such-page/",
        f"{pages['deck'].route}?{DECK}",
    ]


def misfits_by_address(page, origin, addresses):
    found = {}
    for address in addresses:
        page.goto(origin + address)
        found[address] = misfits(page)
    return {address: faults for address, faults in found.items() if faults}


def font_size(page, selector):
    return page.locator(selector).first.evaluate("(part) => parseFloat(getComputedStyle(part).fontSize)")


@pytest.mark.parametrize("lang", DATA.languages if WHOLE else ["sample"])
def test_doubled_text_fits_a_phone(visit, origin, lang):
    page = visit("about:blank", PHONE, reduced_motion="reduce")
    double_text(page)
    addresses = every_address(lang) if WHOLE else [DATA.pages[code][key].route for code, key in SAMPLE]
    assert misfits_by_address(page, origin, addresses) == {}
    assert font_size(page, "body") == 32


@pytest.mark.parametrize("lang", DATA.languages if WHOLE else ["sample"])
def test_a_tablet_has_larger_text_and_buttons_that_fit(visit, origin, lang):
    page = visit("/", PHONE, reduced_motion="reduce")
    text, button = font_size(page, ".picks a"), page.locator("#sound").bounding_box()["width"]
    resize(page, TABLET)
    assert font_size(page, ".picks a") >= 1.2 * text
    assert page.locator("#sound").bounding_box()["width"] >= 1.2 * button
    assert misfits_by_address(page, origin, every_address(lang) if WHOLE else ["/"]) == {}


@pytest.mark.calm
@pytest.mark.parametrize("lang", DATA.languages if WHOLE else ["id"])
@pytest.mark.parametrize("way_in", ["#invite", "#race"] if WHOLE else ["#invite"])
def test_doubled_text_fits_a_room_from_its_lobby_to_its_end(visit, way_in, lang):
    host = open_room(visit(f"{DATA.pages[lang]['pairs'].route}?board=2x3"), way_in)
    (guest,) = gather(visit, host, "Muhammad Abdurrahman")
    for page in (host, guest):
        double_text(page)
    found = misfits(host) + misfits(guest)
    start(host, guest)
    found += misfits(host) + misfits(guest)
    player = host if way_in == "#invite" else guest
    find(player, *pairs_on(player))
    expect_phase("ended", host, guest)
    assert found + misfits(host) + misfits(guest) == []


def test_the_pointing_hand_gets_no_box_in_forced_colours(visit):
    page = visit("/", forced_colors="active")
    hand = card(page, 1).evaluate(
        "(card) => ['content', 'forcedColorAdjust'].map((name) => getComputedStyle(card, '::after')[name])"
    )
    assert "👆" in hand[0] and hand[1] == "none"
