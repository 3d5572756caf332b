"""The deck editor in a browser: its live preview, and what happens off the happy path."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import FIXTURES
from tests.support.chromium import DESKTOP, violations
from tests.support.screen import follow

pytestmark = pytest.mark.calm

EDITOR = "/en/make-cards/"
LIST = "kuda = horse\nsapi = cow\nbebek = duck"
OFFERS = "#play:visible, #address:visible, #qr:visible"


def upload(page, data, name="a.csv"):
    page.set_input_files("[name=file]", {"name": name, "mimeType": "text/csv", "buffer": data})


def switch_language(page, lang):
    page.click(".languages summary")
    follow(page, f".languages [lang={lang}]:visible")
    expect(page.locator("html")).to_have_attribute("lang", lang)


def hold_posts(page):
    """The editor's requests, which wait until the test lets them go."""
    held = []
    page.route(f"**{EDITOR}", lambda route: held.append(route))
    return held


def held_post(page, held, text):
    """Waits for the request that holds this text. A pause in the typing may have made others."""
    for _ in range(1000):
        for route in held:
            if text in route.request.post_data:
                return route
        page.wait_for_timeout(20)
    raise AssertionError(f"never posted: {text}")


def wait_for_answer(page):
    """An answer may scroll the page, which would take a button away from under a click."""
    expect(page.locator("#preview.stale")).to_have_count(0)


def test_a_list_that_raised_a_question_can_be_mended_or_pasted_over(visit):
    for text, press, sides in (
        ("a1;b1;c1\na2;b2;mended", "#readings [value$='1-3']", ["a1", "c1", "a2", "mended"]),
        ("ikan = fish\nayam = hen", None, ["ikan", "fish", "ayam", "hen"]),
    ):
        page = visit(EDITOR)
        page.fill("#pairs", "a1;b1;c1\na2;b2;c2")
        expect(page.locator("[data-cause=which_columns]")).to_be_visible()
        page.fill("#pairs", text)
        if press:
            page.click(press)
        expect(page.locator("[data-side]")).to_have_text(sides)


def test_without_script_a_list_is_uploaded_mended_translated_and_played(visit):
    page = visit(EDITOR, script=False)
    expect(page.locator("#list-file")).to_have_css("opacity", "0")
    upload(page, "kucing;cat;قطة\r\nanjing;dog;كلب\r\nikan;fish;\r\nsapi;cow;بقرة".encode("utf-16"))
    expect(page.locator("#list-file")).to_have_css("opacity", "1")
    follow(page, "#read")
    expect(page.locator("[data-cause=which_columns]")).to_be_in_viewport()
    follow(page, "#readings [value$='1-3']")
    page.fill("#b3", "سمك")
    switch_language(page, "id")
    follow(page, "#remove-4")
    expect(page.locator("#row-3")).to_be_in_viewport()
    expect(page.locator("[data-side]")).to_have_text(["kucing", "قطة", "anjing", "كلب", "ikan", "سمك"])
    page.click("#play")
    expect(page.locator("button[name=card]")).to_have_count(6)


@pytest.mark.parametrize("script", [False, True])
def test_a_large_file_costs_nothing_that_was_typed(visit, script):
    page = visit(EDITOR, script=script)
    page.fill("#pairs", "\na = b")
    page.fill("#a1", "kuda")
    upload(page, b"x" * 9_000_000)
    if script:
        assert "2 MB" in page.eval_on_selector("[name=file]", "input => input.validationMessage")
        wait_for_answer(page)
    else:
        follow(page, "#read")
        expect(page.get_by_role("alert")).to_contain_text("2 MB")
    expect(page.locator("#pairs")).to_have_value("\na = b")
    expect(page.locator("#a1")).to_have_value("kuda")
    page.fill("#pairs", LIST)
    page.click("#read")
    expect(page.locator("#play")).to_be_in_viewport()


def test_a_deck_is_made_by_keyboard_alone_and_typing_waits_for_no_answer(visit):
    page = visit(EDITOR)
    held = hold_posts(page)
    page.focus("#title")
    page.keyboard.type("Angka\nsatu\none\ndua\ntwo\ntiga\nthree\nempat\nfour ")
    held_post(page, held, "b4=four")
    page.unroute(f"**{EDITOR}")
    page.keyboard.type("o ")
    expect(page.locator("#say")).to_have_text("4 pairs are ready")
    page.keyboard.type("clock")  # her space and her caret are where they were
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#a4")).to_have_value("four o clock")
    page.locator("#remove-1").dblclick()
    expect(page.locator("[data-side]")).to_have_text(["dua", "two", "tiga", "three", "four o clock", "empat"])
    expect(page.locator("[name=a1]")).to_have_value("dua")
    expect(page.locator("[name=remove][value='1']")).to_be_focused()


def test_the_table_outlasts_reload_back_and_language(visit):
    page = visit(EDITOR)
    page.fill("#pairs", f"{LIST}\nayam\nikan = fish")
    expect(page.locator("#pairs")).to_have_value("")
    page.uncheck("#use2")
    expect(page.locator("[data-pair]")).to_have_count(3)
    bookmark, play = page.url, page.get_attribute("#play", "href")
    assert bookmark.split("?")[1] in play
    page.fill("#pairs", "not yet = read")
    page.click("[href='#table']")
    follow(page, "#play")
    page.wait_for_function("() => history.state?.openedDeck")  # `go_back` would take this write for its own.
    for step in (page.go_back, page.reload, lambda: switch_language(page, "id"), page.reload, page.go_back):
        step()
        expect(page.locator("#row-4 [data-cause=one_side]")).to_have_count(1)
        expect(page.locator("#use2")).not_to_be_checked()
        expect(page.locator("#pairs")).to_have_value("not yet = read")
    page.fill("#b4", "hen")
    expect(page.locator("#use4")).to_be_checked()
    reopened = visit(bookmark)
    expect(reopened.locator("#play")).to_have_attribute("href", play)
    expect(reopened.locator("a#homework")).to_be_in_viewport(ratio=1)


def test_a_second_file_replaces_the_table_and_both_decks_are_under_my_cards(visit):
    page = visit(EDITOR, DESKTOP)
    upload(page, LIST.encode())
    expect(page.locator("[data-pair]")).to_have_count(3)
    page.fill("[name=b1]", "pony")
    expect(page.locator("[name=b1]")).to_have_text("pony")
    upload(page, f"{LIST}\nayam = hen".encode(), "b.csv")
    expect(page.locator("[name=b1]")).to_have_value("horse")
    expect(page.locator("#deck-list > li")).to_have_count(2)
    page.click("#undo")
    expect(page.locator("[name=b1]")).to_have_value("pony")
    page.click("#new-deck")
    expect(page.locator("[name=b1]")).to_have_value("")
    expect(page.locator("#pairs")).to_be_focused()
    expect(page.locator("#deck-list > li")).to_have_count(2)


def test_letters_stay_in_their_word_when_a_removal_or_a_swap_is_answered_late(visit):
    page = visit(EDITOR)
    page.fill("#pairs", f"{LIST}\nikan = fish")
    expect(page.locator("[data-pair]")).to_have_count(4)
    held = hold_posts(page)
    page.click("#remove-1")
    page.click("#swap-3")
    page.focus("#b3")
    page.keyboard.press("End")
    page.keyboard.type(" and ")
    held_post(page, held, "swap=3")
    page.unroute(f"**{EDITOR}")
    page.keyboard.type("a ")
    expect(page.locator("[data-pair]")).to_have_count(3)
    page.keyboard.type("drake")
    expect(page.locator("[data-side]")).to_have_text(
        ["sapi", "cow", "duck and a drake", "bebek", "ikan", "fish"]
    )


def test_a_list_is_read_once_however_soon_she_presses_and_typing_posts_the_table_alone(visit):
    page, posts = visit(EDITOR), []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.post_data))
    page.fill("#title", "Hewan")
    page.fill("#pairs", LIST)
    page.click("#read")
    expect(page.locator("[data-pair]")).to_have_count(3)
    page.click("#read")
    page.fill("#a4", "satu\tone\ndua\ttwo")
    expect(page.locator("[data-pair]")).to_have_count(5)
    page.fill("#b1", "pony")
    expect(page.locator("#b1")).to_have_text("pony")
    assert "".join(posts).count('name="read"') == 1 and "read=" not in "".join(posts)
    assert "only=table" in posts[-1] and "state=" not in posts[-1]


def test_a_slow_or_dead_line_offers_no_stale_link_and_loses_no_tap(visit):
    page = visit(EDITOR, DESKTOP)
    page.click("#example")
    expect(page.locator(OFFERS)).to_have_count(3)
    held, pairs = hold_posts(page), page.locator("[data-pair]")
    page.click("#remove-2")
    page.click("#remove-3")
    expect(page.locator(OFFERS)).to_have_count(0)
    removals = held_post(page, held, "remove=3")
    page.fill("#a8", "sapi")
    page.fill("#b8", "cow")
    removals.continue_()  # it knows nothing of the new row
    latest = held_post(page, held, "b8=cow")
    expect(pairs).to_have_count(6)

    latest.fulfill(status=200, content_type="text/html", body="<h1>Log in to the school's network</h1>")
    expect(page.locator("#stale")).to_contain_text("cannot be reached", use_inner_text=True)
    assert (page.locator(OFFERS).count(), violations(page)) == (0, [])
    page.unroute(f"**{EDITOR}")
    page.click("#stale button")
    expect(pairs.locator("[data-side]:first-of-type")).to_have_text(
        ["elephant", "fish", "duck", "frog", "sapi"]
    )
    expect(page.locator(OFFERS)).to_have_count(3)
    expect(page.locator("#stale")).to_be_hidden()


def test_a_stored_form_of_version_1_opens_with_its_choices_and_its_file(visit):
    fields = {"loaded": "", "rows": "^ffe80776", "title": "Hewan", "columns": "1-3"}
    text = "ayam = hen\n\n--- a.csv ---\nx;y;z\nkuda;-;horse\nsapi;-;cow"
    draft = {"v": 1, "fields": fields | {"pairs": text}}
    page = visit(EDITOR, before=f"history.replaceState({json.dumps({'draft': draft})}, '')")
    expect(page.locator("[data-side]")).to_have_text(["ayam", "hen", "kuda", "horse", "sapi", "cow"])
    expect(page.locator("#title")).to_have_value("Hewan")


def test_a_stored_form_of_version_2_opens(visit):
    draft = json.loads((FIXTURES / "draft-v2.json").read_text("utf-8"))
    page = visit(EDITOR, before=f"history.replaceState({json.dumps({'draft': draft})}, '')")
    expect(page.locator("#sets a[data-set]")).to_have_count(2)
    expect(page.locator("#language2")).to_have_value("en")
    page.click("#undo")
    expect(page.locator("[data-side]")).to_have_text(["kuda", "horse", "sapi", "cow"])


def test_a_stored_form_of_version_3_and_a_deck_list_of_version_2_open(visit):
    draft = json.loads((FIXTURES / "draft-v3.json").read_text("utf-8"))
    decks = (FIXTURES / "deck-list-v2.json").read_text("utf-8")
    stored = f"localStorage['pairs-site:decks'] = {json.dumps(decks)}"
    page = visit(EDITOR, before=f"history.replaceState({json.dumps({'draft': draft})}, ''); {stored}")
    expect(page.locator("#sets a[data-set]")).to_have_count(2)
    expect(page.locator(".set-list:has(h3:has-text('Kelas 5')) b")).to_have_text(["Bab 1", "Bab 2"])
    page.click("#undo")
    expect(page.locator("[data-side]")).to_have_text(list("abcdef"))


def test_without_htmx_the_links_give_way_while_the_form_differs_from_the_preview(visit):
    page = visit(EDITOR, permissions=["clipboard-read", "clipboard-write"])
    page.route("**/htmx*.js", lambda route: route.abort())
    page.reload()
    with page.expect_navigation(url="**#preview"):
        upload(page, LIST.encode())
    page.wait_for_url("**?deck=*")
    page.fill("#b1", "pony")
    expect(page.locator(OFFERS)).to_have_count(0)
    expect(page.locator("#stale")).to_contain_text("Update the preview to get them", use_inner_text=True)
    page.fill("#b1", "horse")
    page.click("[data-copy]")
    expect(page.locator("[data-copy]")).to_have_text("Link copied")
    assert page.evaluate("navigator.clipboard.readText()") == page.eval_on_selector("#play", "a => a.href")


def test_pictures_are_found_as_she_types_and_offered_for_the_whole_table(visit):
    page = visit(EDITOR)
    page.fill("#find", "duck")
    page.locator("#found").get_by_role("button", name="duck", exact=True).dblclick()
    expect(page.locator("#b1")).to_have_value("🦆")
    for name, word in {"a2": "horse", "a3": "cow", "b3": "sapi"}.items():
        page.fill(f"#{name}", word)
    page.press("#find", "Enter")
    wait_for_answer(page)
    page.click("#offer")
    expect(page.locator(".offer")).to_have_count(2)
    assert violations(page) == []
    page.click("#use-all")
    expect(page.locator("[data-side]")).to_have_text(["duck", "🦆", "horse", "🐴", "🐮", "sapi"])
