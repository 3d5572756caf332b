"""The first screen, the menu, choices that take one tap and are remembered, and the end of a game."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import DESKTOP, overflows, violations
from tests.support.pairs import solution
from tests.support.screen import card, expect_state, follow, pick, play_out

SHARE_SHEET = "navigator.share = async (what) => void (window.shared = what);"


@pytest.mark.parametrize("script", [True, False])
def test_each_choice_is_one_tap_and_spares_a_running_game(visit, origin, script):
    page = visit("/", script=script)
    for part in (".how", "#card-15", ".picks img >> nth=0", "#menu summary"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    pick(page, "3×4", "Komputer", "Sulit", "Angka")
    expect(page).to_have_url(f"{origin}/?board=3x4&theme=numbers&opponent=hard")
    card(page, 0).click()
    expect_state(page, "up", 0)
    if script:
        pick(page, "Sendiri")
        page.get_by_role("link", name="Teruskan").click()
    else:
        with page.expect_popup() as opened:
            page.get_by_role("link", name="Sendiri", exact=True).click()
        expect(opened.value).to_have_url(f"{origin}/?board=3x4&theme=numbers")
    expect_state(page, "up", 0)


def test_the_last_choices_apply_only_to_the_plain_address(visit, origin):
    page, chosen = visit("/"), "?board=2x3&theme=food"
    card(page, 0).click()
    pick(page, "Makanan", "2×3")
    for address, cards in (("/?players=2", 16), ("/?board=4x4", 16), ("/tema/sea/", 16), ("/en/", 6)):
        page.goto(origin + address)
        expect(page.locator("[name=card]:visible")).to_have_count(cards)
        page.reload()
        expect(page.locator("[name=card]:visible")).to_have_count(cards)
    expect(page).to_have_url(f"{origin}/en/{chosen}")
    page.get_by_role("link", name="Go back to it").click()
    expect_state(page, "up", 0)
    pick(page, "Food", "Animals")
    page.goto(f"{origin}/")
    expect_state(page, "up", 0)
    expect(page).to_have_url(f"{origin}/")


def test_without_script_the_settings_stay_beside_a_running_game(visit):
    page = visit("/", DESKTOP, script=False)
    follow(page, "#card-0")
    expect_state(page, "up", 0)
    assert page.locator(".side").bounding_box()["y"] == page.locator("#game").bounding_box()["y"]


def test_the_menu_opens_without_script_and_a_tap_beside_it_closes_it(visit):
    page = visit("/ar/2048/", (320, 568), script=False)
    page.click("#menu summary")
    for link in page.locator("#menu a").all():
        expect(link).to_be_in_viewport(ratio=1)
    page.mouse.click(310, 560)
    expect(page.locator("#menu a").first).to_be_hidden()


def test_the_end_offers_the_review_and_a_named_challenge_on_the_first_screen(visit):
    page = visit("/", seed=1, before=SHARE_SHEET, reduced_motion="reduce")
    play_out(page, solution("/", 1))
    page.wait_for_function("() => Boolean(document.querySelector('#result link').sheet)")
    for part in ("#summary summary", "#dare summary", "#card-15"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    moving = "document.getAnimations().filter((each) => each.animationName != 'guard').length"
    assert page.evaluate(moving) == 0
    page.click("#dare summary")
    page.wait_for_function("() => Boolean(challenge.onclick)")
    page.fill("[name=from]", "Regu & <b>")
    assert (violations(page), overflows(page)) == ([], False)
    page.keyboard.press("Enter")
    shared = page.evaluate("shared")
    assert "8 langkah" in shared["text"]
    page.goto(shared["url"])
    expect(page.locator(".heading")).to_have_text("Tantangan dari Regu & <b>: kurang dari 8 langkah")


@pytest.mark.parametrize("has_api", [True, False])
def test_without_a_share_sheet_the_challenge_is_copied(visit, has_api):
    before = "navigator.share = undefined; window.clipboard = navigator.clipboard;"
    if not has_api:  # as over plain HTTP
        before += "Object.defineProperty(navigator, 'clipboard', { value: undefined });"
    page = visit("/?board=2x3", seed=1, before=before, permissions=["clipboard-read", "clipboard-write"])
    play_out(page, solution("/?board=2x3", 1))
    page.click("#dare summary")
    page.wait_for_function("() => Boolean(challenge.onclick)")
    page.click("#challenge")
    expect(page.locator("#challenge")).to_have_text(page.get_attribute("#challenge", "data-done"))
    message, link = (page.get_attribute("#challenge", name) for name in ("data-message", "href"))
    assert page.evaluate("clipboard.readText()") == (f"{message} {link}" if has_api else link)


def test_the_sound_button_has_a_place_in_the_bar_only_where_a_script_may_come(visit):
    assert visit("/", script=False).locator("#sound").bounding_box() is None
    page = visit("/")
    place = page.locator("#sound").bounding_box()
    page.route("**/game.*.js", lambda route: route.abort())
    page.reload()
    expect(page.locator("#sound")).to_be_hidden()
    assert page.locator("#sound").bounding_box() == place
