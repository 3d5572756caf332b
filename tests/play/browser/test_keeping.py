"""What the browser keeps: it says when it cannot, and all of it moves to another phone as one file."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import FIXTURES
from tests.support.chromium import overflows, violations
from tests.support.photos import stored_decks, upload
from tests.support.room_screen import open_room
from tests.support.screen import BLOCKED_STORAGE, FULL_STORAGE

pytestmark = pytest.mark.calm

BACKUP = json.loads((FIXTURES / "backup-v1.json").read_text("utf-8"))
PROGRESS = "/en/progress/"
NO_PHOTOS = "indexedDB.open = () => { throw new DOMException('', 'UnknownError'); }"
COUNT_PERSISTING = "navigator.storage.persist = async () => void (window.persisting = true)"


def kept(page):
    slots = page.evaluate("({ ...localStorage })")
    return {slot.removeprefix("pairs-site:"): json.loads(text) for slot, text in slots.items()}


def restore(page, data, news):
    page.evaluate("document.getElementById('backup-news').replaceChildren()")
    page.set_input_files(
        "input#restore", upload("b.json", data if isinstance(data, bytes) else json.dumps(data).encode())
    )
    expect(page.locator("#backup-news p")).to_have_attribute("data-news", news)


def backup_of(page):
    with page.expect_download() as download:
        page.click("#backup")
    return json.loads(download.value.path().read_text("utf-8"))


def test_a_version_1_backup_is_restored_whole_and_saved_again(visit, origin):
    page = visit(PROGRESS, before=COUNT_PERSISTING)
    assert page.evaluate("window.persisting") is None
    for encoding in ("utf-8-sig", "utf-16"):  # as Notepad may have saved it
        restore(page, json.dumps(BACKUP, indent=1).replace("\n", "\r\n").encode(encoding), "restored")
    migrated = [deck | {"v": 2, "sounds": {}} for deck in BACKUP["photoDecks"]]
    saved = backup_of(page)
    assert saved["photoDecks"] == migrated
    assert all(saved[part] == BACKUP[part] for part in ("decks", "history", "records"))
    assert [game["token"] for game in saved["games"]] == [game["token"] for game in BACKUP["games"]]
    assert page.evaluate("persisting")
    expect(page.locator("#history")).to_be_visible()
    assert violations(page) == [] and not overflows(page)
    page.goto(f"{origin}/en/make-cards/")
    expect(page.locator("#deck-list li")).to_have_count(len(BACKUP["decks"] + BACKUP["photoDecks"]))


def test_restoring_merges_and_a_bad_file_or_full_storage_changes_nothing(visit):
    page = visit(PROGRESS)
    own = BACKUP | {
        "decks": [BACKUP["decks"][0] | {"code": f"own{number}"} for number in range(120)],
        "photoDecks": [],
        "history": {"games": [BACKUP["history"]["games"][0] | {"id": "own"}], "days": []},
        "records": {"pairs:16:moves": 9, "tiles:4x4:score": 10, "aim:time:keys": 99, "mines:expert:time": 5},
        "games": [],
    }
    restore(page, own, "restored")
    before = kept(page)
    photos = BACKUP["photoDecks"][0]
    for bad in (
        b"",
        b"null",
        json.dumps(BACKUP).encode()[:-9],
        BACKUP | {"games": None},
        BACKUP | {"records": {"pairs:16:moves": "1"}},
        BACKUP | {"photoDecks": [photos | {"photos": dict.fromkeys(photos["photos"], "AAAA")}]},
    ):
        restore(page, bad, "unreadable")
    restore(page, BACKUP | {"v": 3}, "newer")
    page.evaluate("() => { window.put = IDBObjectStore.prototype.put; IDBObjectStore.prototype.put = null }")
    restore(page, BACKUP, "full")
    page.evaluate("() => { IDBObjectStore.prototype.put = put }")
    assert (kept(page), stored_decks(page)) == (before, [])

    restore(page, BACKUP, "restored")
    merged = backup_of(page)
    assert len(merged["decks"]) == 120 + len(BACKUP["decks"])
    assert len(merged["history"]["games"]) == 1 + len(BACKUP["history"]["games"])
    assert merged["records"] == own["records"] | {"tiles:4x4:score": 2048}


@pytest.mark.parametrize(
    "fault", [FULL_STORAGE, "Object.defineProperty(window, 'localStorage', {value: null})"]
)
def test_a_deck_and_a_race_say_that_they_are_not_saved(visit, origin, fault):
    page = visit("/en/make-cards/", before=fault)
    page.fill("#pairs", "satu = one\ndua = two")
    expect(page.locator("#unsaved p")).to_be_in_viewport()
    expect(page.locator("#deck-unsaved")).to_be_visible()
    page.goto(f"{origin}/en/")
    expect(open_room(page, "#race").locator("#unsaved p")).to_contain_text("Not saved")


def test_photos_that_cannot_be_read_are_not_taken_for_none(visit, origin):
    page = visit(PROGRESS)
    restore(page, BACKUP, "restored")
    page.context.add_init_script(NO_PHOTOS)
    page.reload()
    page.click("#backup")
    expect(page.locator("#backup-news p")).to_have_attribute("data-news", "photos-not-read")
    with page.expect_download():
        page.get_by_role("button", name="Save all but the photos").click()
    expect(page.locator("#backup-news")).to_contain_text("The photos are left out")

    code = BACKUP["photoDecks"][0]["code"]
    for address, part in (
        ("make-cards/", "#decks-not-read"),
        (f"make-cards/#{code}", "#photo-news"),
        (f"?deck={code}", "#trouble"),
        (f"print-cards/?deck={code}", "#paper"),
    ):
        page.goto(f"{origin}/en/{address}")
        expect(page.locator(f"{part}:visible")).to_contain_text("could not be read")


def test_no_file_is_made_where_the_rest_cannot_be_read(visit):
    page = visit(PROGRESS, before=BLOCKED_STORAGE)
    page.click("#backup")
    expect(page.locator("#backup-news p")).to_have_attribute("data-news", "not-read")


def test_a_broken_remembered_query_in_a_backup_leaves_the_front_page_its_board(visit, origin):
    page, query = visit(PROGRESS), "deck=broken&board=2x3"
    restore(page, BACKUP | {"games": [], "preferences": {"v": 1, "pairs?": query}}, "restored")
    page.goto(f"{origin}/en/", wait_until="commit")
    expect(page.locator(".scripted #card-0")).to_be_visible()
