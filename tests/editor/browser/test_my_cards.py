"""Every set is kept under "My cards", once, until it is deleted."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import violations

pytestmark = pytest.mark.calm

EDITOR = "/en/make-cards/"
NAMES = "#my-decks [data-deck] b"


def chapters(*sizes):
    text = ""
    for chapter, size in enumerate(sizes, 1):
        text += f"Bab {chapter}\n" + "".join(f"k{chapter}x{n} = w{chapter}x{n}\n" for n in range(size))
    return text


def test_every_set_is_kept_under_its_list_and_mending_one_updates_its_entry(visit, origin):
    page = visit(EDITOR)
    page.fill("#pairs", chapters(3, 4, 95))
    expect(page.locator(NAMES)).to_have_text(["Bab 1", "Bab 2", "Bab 3"])
    assert violations(page) == []
    page.locator("#sets a[data-set]").nth(1).click()
    page.wait_for_selector("button[name=card]")
    first_link = page.url

    page.goto(origin + EDITOR)
    page.get_by_role("link", name="Edit Bab 2").click()
    page.wait_for_selector(".scripted #play")
    page.fill("#title", "Bab dua")
    expect(page.locator(NAMES)).to_have_text(["Bab 1", "Bab dua", "Bab 3"])
    page.goto(first_link)
    page.wait_for_function("() => history.state?.openedDeck")
    page.goto(origin + EDITOR)
    expect(page.locator("#deck-list > .set-list [data-deck] b")).to_have_text(["Bab 1", "Bab dua", "Bab 3"])


def test_a_deleted_deck_stays_deleted_through_typing_a_reload_and_an_older_backup(visit, origin):
    page = visit(EDITOR)
    page.fill("#pairs", "kuda = horse\nsapi = cow")
    expect(page.locator(NAMES)).to_have_count(1)
    other = page.context.new_page()
    other.goto(origin + page.get_attribute("#keep-a-backup a", "href"))
    with other.expect_download() as download:
        other.click("#backup")

    page.click("#my-decks [data-delete]")
    page.fill("#b1", "pony")
    expect(page.locator("#b1")).to_have_text("pony")
    other.set_input_files("#restore", download.value.path())
    expect(other.locator("#backup-news p")).to_have_attribute("data-news", "restored")
    page.reload()
    expect(page.locator("#deck.is-kept #preview:not(.stale) #play")).to_be_visible()
    page.fill("#b1", "mare")
    expect(page.locator("#b1")).to_have_text("mare")
    expect(page.locator(NAMES)).to_have_count(0)
