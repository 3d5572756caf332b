"""The deck editor in a browser: its live preview, and what happens off the happy path."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.chromium import DESKTOP, violations

EDITOR = "/en/make-cards/"
LIST = "kuda = horse\nsapi = cow\nbebek = duck"
OFFERS = "#play:visible, #address:visible, #qr:visible"


def upload(page, data, name="a.csv"):
    page.set_input_files("[name=file]", {"name": name, "mimeType": "text/csv", "buffer": data})


def switch_language(page, lang):
    page.click(".languages summary")
    page.click(f".languages [lang={lang}]:visible")
    expect(page.locator("html")).to_have_attribute("lang", lang)


def hold_posts(page):
    """The editor's requests, which wait until the test lets them go."""
    held = []
    page.route(f"**{EDITOR}", lambda route: held.append(route))
    return held


def wait_for(page, held, count):
    while len(held) < count:
        page.wait_for_timeout(20)


def test_without_script_a_list_is_uploaded_corrected_translated_and_played(visit):
    page = visit(EDITOR, script=False)
    upload(page, "kucing;cat;قطة\r\nanjing;dog;كلب\r\nikan;fish;\r\n".encode("utf-16"))
    page.press("[name=title]", "Enter")
    expect(page.locator("[data-cause=which_columns]")).to_be_in_viewport()
    page.click("[value='columns:1-3']")
    switch_language(page, "id")
    page.click("#row-3")
    expect(page.locator("[data-cause=left_out]")).to_be_in_viewport()
    expect(page.locator("[data-side]")).to_have_text(["kucing", "قطة", "anjing", "كلب"])
    page.click("#play")
    expect(page.locator("button[name=card]")).to_have_count(4)


@pytest.mark.parametrize("script", [False, True])
def test_a_large_file_costs_nothing_that_was_typed(visit, script):
    page = visit(EDITOR, script=script)
    page.fill("#pairs", "\na = b")
    upload(page, b"x" * 3_000_000)
    if script:
        assert "2 MB" in page.eval_on_selector("[name=file]", "input => input.validationMessage")
    else:
        page.click("#deck > .primary")
        expect(page.get_by_role("alert")).to_contain_text("2 MB")
    expect(page.locator("#pairs")).to_have_value("\na = b")
    page.fill("#pairs", LIST)
    page.click("#deck > .primary")
    expect(page.locator("#play")).to_be_in_viewport()


def test_the_preview_follows_typing_and_taps_and_outlasts_reload_back_and_language(visit):
    page = visit(EDITOR)
    pairs, text = page.locator("[data-pair]"), page.locator("#pairs")
    upload(page, b"kuda,horse\nsapi\nbebek,duck")
    page.click("[data-line='2']")
    page.keyboard.type("sapi,co")
    expect(page.locator("#say")).to_have_text("3 pairs are ready")
    page.keyboard.type("w")  # the caret is where it was
    expect(pairs.nth(1)).to_have_text("sapi cow")

    page.locator("#row-2").dblclick()
    expect(pairs).to_have_count(2)
    expect(page.locator("#row-2")).to_be_focused()
    bookmark, play = page.url, page.get_attribute("#play", "href")
    assert bookmark.split("?")[1] in play
    page.click("[href='#as-read']")
    page.click("#play")
    page.go_back()
    expect(page.locator("[data-cause=left_out]")).to_be_visible()

    faulty = "kuda,horse\nsapi,cow\nbebek,duck\nayam"
    text.fill(faulty)
    for step in (page.reload, lambda: switch_language(page, "id"), page.reload, page.go_back):
        step()
        expect(page.locator("[data-cause=one_side], [data-cause=left_out]")).to_have_count(2)
        expect(text).to_have_value(faulty)
        assert "deck=" not in page.url
    page.focus("#row-4")
    before = page.locator("#row-4").bounding_box()
    page.keyboard.press("Enter")
    expect(page.locator("#play")).to_have_attribute("href", play)
    assert page.locator("#row-4").bounding_box()["y"] == pytest.approx(before["y"], abs=2)
    expect(visit(bookmark).locator("#play")).to_have_attribute("href", play)


def test_a_slow_or_dead_line_offers_no_stale_link_and_loses_no_tap(visit):
    page = visit(EDITOR, DESKTOP)
    page.click("#example")
    expect(page.locator(OFFERS)).to_have_count(3)
    held, pairs = hold_posts(page), page.locator("[data-pair]")
    page.click("#row-2")
    page.click("#row-3")
    expect(page.locator(OFFERS)).to_have_count(0)
    wait_for(page, held, 2)
    page.locator("#pairs").press("Control+End")
    page.keyboard.type("\nsapi = cow")
    held[1].continue_()  # it knows nothing of the new line
    wait_for(page, held, 3)
    expect(pairs).to_have_count(6)

    held[-1].fulfill(status=200, content_type="text/html", body="<h1>Log in to the school's network</h1>")
    expect(page.locator("#stale")).to_contain_text("cannot be reached", use_inner_text=True)
    assert (page.locator(OFFERS).count(), violations(page)) == (0, [])
    page.unroute(f"**{EDITOR}")
    page.click("#stale button")
    expect(pairs).to_have_count(5)
    expect(page.locator(OFFERS)).to_have_count(3)
    expect(page.locator("#stale")).to_be_hidden()


def test_a_tap_on_another_reading_shows_in_the_menu_and_the_menu_overrules_it(visit):
    page = visit(EDITOR, DESKTOP)
    page.click("#how summary")
    page.select_option("[name=separator]", "none")
    page.fill("#pairs", "kuda\nhorse\nsapi\ncow")
    page.click("[value='separator:lines']")
    expect(page.locator("[name=separator]")).to_have_value("lines")
    page.select_option("[name=separator]", "auto")
    expect(page.locator("[data-pair]")).to_have_count(4)


def test_a_stored_form_of_version_1_opens(visit):
    fields = {"loaded": "", "rows": "^ffe80776", "title": "Hewan", "columns": "1-3"}
    draft = {"v": 1, "fields": fields | {"pairs": "x;y;z\nkuda;-;horse\nsapi;-;cow"}}
    page = visit(EDITOR, before=f"history.replaceState({json.dumps({'draft': draft})}, '')")
    expect(page.locator("[data-side]")).to_have_text(["kuda", "horse", "sapi", "cow"])
    expect(page.locator("[name=columns]")).to_have_value("1-3")


def test_without_htmx_the_links_give_way_while_the_form_differs_from_the_preview(visit):
    page = visit(EDITOR, permissions=["clipboard-read", "clipboard-write"])
    page.route("**/htmx*.js", lambda route: route.abort())
    page.reload()
    with page.expect_navigation(url="**#preview"):
        upload(page, LIST.encode())
    page.wait_for_url("**?deck=*")
    page.fill("#pairs", "a = b")
    expect(page.locator(OFFERS)).to_have_count(0)
    expect(page.locator("#stale")).to_contain_text("Update the preview to get them", use_inner_text=True)
    page.fill("#pairs", LIST)
    page.click("[data-copy]")
    expect(page.locator("[data-copy]")).to_have_text("Link copied")
    assert page.evaluate("navigator.clipboard.readText()") == page.eval_on_selector("#play", "a => a.href")


def test_pictures_are_found_as_she_types_and_offered_for_the_whole_list(visit):
    page = visit(EDITOR)
    page.fill("#find", "duck")
    page.locator("#found").get_by_role("button", name="duck", exact=True).dblclick()
    expect(page.locator("#pairs")).to_have_value("duck = 🦆")
    page.fill("#pairs", "duck = 🦆\nhorse =\ncow = sapi")
    page.press("#find", "Enter")
    page.click("#offer")
    expect(page.locator(".offer")).to_have_count(2)
    assert violations(page) == []
    page.click("#use-all")
    expect(page.locator("#pairs")).to_have_value("duck = 🦆\nhorse = 🐴\n🐮 = sapi")
    page.click("[data-copy]")
    expect(page.locator("[data-copy]")).to_have_text("Link copied")
