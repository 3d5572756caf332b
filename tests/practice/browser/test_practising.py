"""Practice with script: on any line, across days, and from one file."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.support.chromium import overflows, violations
from tests.support.photos import downloaded
from tests.support.practice import (
    expect_known,
    hand_in,
    next_board,
    play_board,
    play_round,
    practise_as,
    taps_for,
    word_deck,
)
from tests.support.screen import (
    ALL_AT_ONE_TIME,
    FULL_STORAGE,
    card,
    click_at_once,
    device_ready,
    expect_on_device,
    expect_state,
    wait_until_kept,
)
from tests.support.servers import free_port, in_thread

DECK = word_deck(10)
PRACTICE = f"/en/?deck={DECK}&practice=1&name1=Sari"


def figures(page, origin):
    page.goto(f"{origin}/en/progress/")
    expect(page.locator("#learned li")).to_have_count(1)
    return page.locator("#learned li").evaluate("({ dataset }) => [dataset.known, dataset.due].map(Number)")


def test_a_board_fits_a_phone_plays_by_keyboard_and_goes_over_to_the_device_as_it_lies(visit):
    page = device_ready(visit(PRACTICE))
    shown = page.locator("[name=card] .face").all_text_contents()
    expect(card(page, 15)).to_be_in_viewport(ratio=1)
    card(page, 0).focus()
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(card(page, 2)).to_have_attribute("aria-pressed", "true")
    assert violations(page) == [] and not overflows(page)
    page.context.set_offline(True)
    wrong = taps_for(shown, unknown={4})[:2]
    click_at_once(page, *wrong)
    expect_state(page, "missed", *wrong)
    expect_on_device(page)
    page.wait_for_function("() => !document.getAnimations().some(({ playState }) => playState == 'running')")
    expect(card(page, wrong[0]).locator(".face")).to_be_visible()
    page.context.set_offline(False)
    page.reload()
    expect(page.locator("#game.resumed")).to_have_count(1)
    assert page.locator("[name=card] .face").all_text_contents() == shown
    while next_board(page) or not page.locator("#hand-in").count():
        play_board(page)
    expect(page.locator("#hand-in")).to_contain_text("Still hard: kata 4 = word 4")


@pytest.mark.calm
def test_the_text_takes_the_pupils_name_and_is_copied(visit):
    page = visit(f"/en/?deck={DECK}&practice=1", permissions=["clipboard-read", "clipboard-write"])
    practise_as(page, None)
    play_round(page, unknown={9})
    expect(page.locator("#handing-in [name=name1]")).to_have_js_property("value", "")
    page.wait_for_function("() => history.state.finishedAt")
    page.fill("#handing-in [name=name1]", "Sari & <i>")
    page.click("#copy-hand-in")
    expect(page.locator("#copy-hand-in")).to_have_text("Copied")
    text = page.evaluate("navigator.clipboard.readText()")
    assert "Name: Sari & <i>\n" in text and "9 of 10" in text
    assert page.evaluate("new URL(whatsapp.href).searchParams.get('text')") == text
    assert violations(page) == [] and not overflows(page)


def test_the_progress_page_counts_a_round_once_and_its_pairs_are_due_the_next_day(visit, origin):
    page = visit("about:blank")
    page.clock.set_system_time(datetime(2026, 3, 1, 12))
    page.goto(origin + PRACTICE)
    play_round(page)
    page.reload()
    hand_in(page)
    page.clock.set_system_time(datetime(2026, 3, 2, 12))
    assert figures(page, origin) == [10, 10]


def test_the_link_leads_on_where_the_pupil_left_and_an_edit_keeps_what_was_learned(visit, origin):
    page = visit("about:blank")
    page.clock.set_system_time(datetime(2026, 3, 1, 12))  # At midnight her pairs would fall due.
    page.goto(origin + PRACTICE)
    play_board(page)
    page.goto("about:blank")
    page.goto(origin + PRACTICE)
    expect_known(page, 7)
    play_round(page)

    page.goto(f"{origin}/en/?deck={word_deck(12, first=2)}&practice=1&name1=Sari")
    expect_known(page, 8, 12)
    play_round(page)
    expect(page.locator("#hand-in")).to_contain_text("4 of 4\nKnown from earlier days: 8")
    assert figures(page, origin) == [12, 0]


def test_the_second_half_of_a_double_tap_on_a_link_chooses_no_card(visit):
    page = visit(PRACTICE)
    expect(page.locator("#whose")).to_be_visible()
    card(page, 0).dispatch_event("click", {"detail": 2})
    card(page, 1).click()
    expect_state(page, "up", 1)
    expect_state(page, "down", 0)


def test_a_slow_double_tap_on_the_way_to_the_next_board_answers_no_card(visit):
    # Both taps bear one time, however long a busy machine takes to draw the board between them.
    page = visit(PRACTICE, before=ALL_AT_ONE_TIME)
    play_board(page)
    tap = {"detail": 1, "clientX": 200, "clientY": 300}
    page.dispatch_event("#next-board", "click", tap)
    expect(page.locator("[name=card][data-state=up]")).to_have_count(1)
    texts = page.locator("[name=card] .face").all_text_contents()
    chosen = int(page.get_attribute("[name=card][data-state=up]", "value"))
    partner, *_ = taps_for(texts, chosen=chosen)
    wrong = next(number for number, text in enumerate(texts) if "word" in text and number != partner)
    card(page, wrong).dispatch_event("click", tap)
    card(page, partner).dispatch_event("click", tap)
    expect_state(page, "matched", chosen, partner)


@pytest.mark.parametrize("before", ["", FULL_STORAGE], ids=["usual", "full storage"])
def test_the_single_file_has_the_whole_round(visit, tmp_path, before):
    page = visit(downloaded(visit(f"/en/?deck={DECK}"), "#download", tmp_path).as_uri(), before=before)
    page.click("#practice")
    play_round(practise_as(page), unknown={1, 2})
    expect(page.locator("#hand-in")).to_contain_text("8 of 10")
    page.locator("#replay").press("Enter")
    expect(page.locator("[name=card]:not(:has(.face))")).to_have_count(4)


def test_a_deck_that_was_played_once_is_practised_with_no_signal(visit, app):
    with in_thread(app, free_port()) as origin:
        page = visit(f"{origin}/en/?deck={DECK}", worker=True)
        click_at_once(page, 0)
        wait_until_kept(page, "/", DECK)
    page.click("#practice")
    play_round(practise_as(page))
    expect_known(page, 10)


def test_a_plain_visit_loads_none_of_it_and_no_other_games_rules(visit):
    page = device_ready(visit("/"))
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert loaded and not [name for name in loaded if re.search(r"practice|pairs-up|/rules/|/tool\.", name)]
    assert (
        "pairs/practice:"
        not in page.request.get(page.url + page.get_attribute("#game", "data-kit")[1:]).text()
    )
