"""Each child on a shared browser has her own round and result."""

import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.support import FIXTURES
from tests.support.chromium import overflows, violations
from tests.support.practice import (
    expect_known,
    hand_in,
    next_board,
    play_board,
    play_round,
    practise_as,
    slip,
    word_deck,
)
from tests.support.screen import FULL_STORAGE

pytestmark = pytest.mark.calm

HOMEWORK = f"/en/?deck={word_deck(10)}&practice=1"
HALF_DONE = HOMEWORK + "3333333100"


def come_back(page, address, name):
    page.goto("about:blank")
    page.goto(address)
    page.click(f"#who [data-pupil='{name}']")
    expect(page.locator("#whose")).to_be_visible()


def store(page, slot, value):
    page.evaluate("([slot, text]) => (localStorage[slot] = text)", [f"pairs-site:{slot}", json.dumps(value)])


def fixture(name):
    return json.loads((FIXTURES / f"{name}.json").read_text("utf-8"))


def test_a_second_child_gets_neither_the_first_ones_board_nor_her_slips(visit, origin):
    page = practise_as(visit(HOMEWORK), "Sari")
    slip(page, 2)
    page.goto(origin + HOMEWORK)
    expect(page.locator("#who [data-pupil]")).to_have_count(1)
    assert violations(page) == [] and not overflows(page)
    play_round(practise_as(page, "Budi"))
    expect(page.locator("#hand-in")).to_contain_text("Name: Budi")
    expect(page.locator("#hand-in")).to_contain_text("10 of 10")

    page.click("#whose")
    play_round(practise_as(page, " sari "))
    expect(page.locator("#hand-in")).to_contain_text("Name: Sari")
    expect(page.locator("#hand-in")).to_contain_text("Still hard: kata 2 = word 2")


def test_a_name_of_spaces_is_asked_for_again(visit):
    page = visit(HOMEWORK)
    page.fill("#who [name=pupil]", "  ")
    page.keyboard.press("Enter")
    expect(page.locator("#who [name=pupil]:invalid")).to_be_focused()


@pytest.mark.parametrize(
    ("pupil", "before"), [("Sari", FULL_STORAGE), (None, "")], ids=["full storage", "no name"]
)
def test_the_tab_keeps_a_round_that_is_not_stored_and_the_address_holds_none_of_it(
    visit, origin, pupil, before
):
    page = practise_as(visit(HOMEWORK, before=before), pupil)
    play_board(page)
    next_board(page)
    page.click(".languages summary")
    page.click(".languages a[lang=jv]")
    expect(page.locator("[lang=jv] #whose")).to_be_visible()
    expect_known(page, 7)
    assert page.url == origin + HOMEWORK.replace("/en/", "/jv/")
    assert page.evaluate("localStorage['pairs-site:learned']") is None


def test_a_link_that_carries_a_round_opens_it_and_leaves_the_address(visit, origin):
    page = visit(HALF_DONE)
    expect_known(page, 7)
    assert page.url == origin + HOMEWORK


def test_back_and_a_second_tab_do_not_rewind_a_round(visit, origin):
    homework = f"{origin}/en/?deck={word_deck(40)}&practice=1&name1=Sari"
    page = visit(homework.removeprefix(origin))
    play_board(page)
    other = page.context.new_page()
    other.goto(homework)
    page.goto(f"{origin}/en/progress/")
    play_board(other)
    page.go_back()
    expect_known(page, 14, 40)
    play_board(page)
    expect_known(other, 21, 40)


def test_the_service_draws_each_board_for_a_pupil_who_has_chosen_it(visit, origin):
    page = practise_as(visit(HOMEWORK + "&engine=server"))
    play_board(page)
    next_board(page)
    expect_known(page, 7)
    expect(page.locator("#game:not([data-engine])")).to_be_visible()
    assert "practice=1&" in page.url + "&"


def test_a_result_comes_first_until_it_has_been_sent(visit, origin):
    page = visit("about:blank")
    page.clock.set_system_time(datetime(2026, 3, 1, 12))
    page.goto(origin + HOMEWORK)
    play_round(practise_as(page), unknown={9})
    page.clock.set_system_time(datetime(2026, 3, 2, 12))
    come_back(page, origin + HOMEWORK, "Sari")
    expect(page.locator("#hand-in")).to_contain_text("March 1, 2026\nRight at the first try: 9 of 10")
    hand_in(page)
    come_back(page, origin + HOMEWORK, "Sari")
    expect_known(page, 0)
    page.click("#last-result")
    expect(page.locator("#hand-in")).to_contain_text("March 1, 2026")


def test_what_version_1_stored_belongs_to_the_name_that_was_stored_with_it(visit, origin):
    page = visit("/en/help/")
    store(page, "learned", fixture("learned-v1"))
    store(page, "preferences", {"v": 1, "sender": "Sari"})
    come_back(page, f"{origin}/en/?{fixture('learned-v1')['decks'][0]['cards']}&practice=1", "Sari")
    expect_known(page, 2, 4)


def test_the_progress_page_shows_each_pupil_and_removes_one_until_that_is_undone(visit):
    page = visit("/en/progress/")
    store(page, "learned", fixture("learned-v2"))
    page.reload()
    expect(page.locator("#learned h3")).to_have_text(["Budi", "Sari"])
    assert violations(page) == []

    def stored_pupils():
        return json.loads(page.evaluate("localStorage['pairs-site:learned']"))["pupils"]

    sari, budi = fixture("learned-v2")["pupils"]
    page.click("[data-pupil=Budi] header button")
    assert stored_pupils() == [sari]
    page.keyboard.press("Enter")
    page.click("[data-pupil=Sari] li button")
    assert stored_pupils() == [budi, {"name": "Sari", "pairs": {}, "decks": []}]
    page.keyboard.press("Enter")
    page.click("[data-pupil=Sari] a")
    expect(page.locator("#whose")).to_contain_text("Sari")
    expect_known(page, 2, 4)
