"""The page that sends homework, and the pupil's page, where a script has a part in them."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import overflows, violations
from tests.support.photos import add, plain
from tests.support.practice import word_deck
from tests.support.screen import card, expect_state

pytestmark = pytest.mark.calm


def test_a_deck_that_is_sent_is_kept_under_my_cards(visit, origin):
    page = visit(f"/?deck={word_deck(5, 'Bab 3')}&homework=1")
    expect(page.locator("#whatsapp")).to_be_in_viewport(ratio=1)
    assert violations(page) == [] and not overflows(page)
    page.goto(f"{origin}/buat-kartu/")
    expect(page.locator("#deck-list li")).to_contain_text("Bab 3")


def test_photos_are_sent_as_a_file_that_opens_in_the_practice(visit, tmp_path):
    page = visit("/buat-kartu/")
    add(page, plain("red", "green"), 2, ["merah", "hijau"])
    page.click("#homework-photos")
    with page.expect_download() as download:
        page.click(".homework #download")
    expect(page.locator("#address, #whatsapp")).to_have_count(0)
    download.value.save_as(tmp_path / "homework.html")
    expect(visit((tmp_path / "homework.html").as_uri()).locator("#mastery")).to_have_attribute(
        "data-total", "2"
    )


def test_a_pupil_who_comes_back_is_offered_no_game_that_leaves_the_homework(visit, origin):
    homework = f"/?deck={word_deck(10)}&practice=1&name1=Sari"
    page = visit(homework)
    card(page, 0).click()
    expect_state(page, "up", 0)
    # A blank page may be another process, so a save on leaving could come after the way back.
    page.wait_for_function("() => localStorage[`pairs-site:game:${history.state.game}`]")
    page.goto("about:blank")
    page.goto(origin + homework)
    expect_state(page, "up", 0)
    expect(page.locator("main a:not([href*='practice=']):visible, [name=new]")).to_have_count(0)
