"""What becomes of found pairs on a face-up board, with script."""

from playwright.sync_api import expect

from tests.support.photos import downloaded
from tests.support.practice import next_board, play_board, practise_as, taps_for, word_deck
from tests.support.screen import card, click_at_once, device_ready, expect_on_device, expect_state

PRACTICE = f"/en/?deck={word_deck(10)}&practice=1&name1=Sari"


def faces(page):
    return page.locator("[name=card] .face").all_text_contents()


def places(page):
    return [button.bounding_box() for button in page.locator("[name=card]").all()]


def test_a_found_pair_leaves_while_the_other_cards_and_the_focus_stay(visit):
    page = device_ready(visit(PRACTICE))
    before = places(page)
    first, second, *others = taps_for(faces(page))
    for number in (first, second):
        card(page, number).press("Enter")
    expect(page.locator("[name=card] .face:visible")).to_have_count(14)
    expect(card(page, second)).to_be_focused()
    expect(card(page, second)).to_have_accessible_name(f"Card {second + 1}: already found")
    assert places(page) == before

    click_at_once(page, *others)
    expect(page.locator("[data-found=paired] .face:visible")).to_have_count(16)
    expect(card(page, second)).to_be_focused()


def test_the_device_opens_the_next_board_at_the_word_that_was_left_for_last(visit):
    page = device_ready(visit(PRACTICE))
    last_word = faces(page)[-2]
    play_board(page)
    page.context.set_offline(True)
    next_board(page)
    chosen = page.locator("[name=card][data-state=up]")
    expect(chosen.locator(".face")).to_have_text(last_word)
    expect(chosen).to_be_focused()

    number = int(chosen.get_attribute("value"))
    answer = taps_for(faces(page), chosen=number)[0]
    click_at_once(page, (number + 2) % len(faces(page)), answer)
    expect_state(page, "matched", number, answer)
    expect_on_device(page)


def test_the_single_file_opens_the_next_board_at_the_word_that_was_left_for_last(visit, tmp_path):
    sending = visit(f"/en/?deck={word_deck(10)}&homework=1")
    page = practise_as(visit(downloaded(sending, "#download", tmp_path).as_uri()))
    expect(card(page, 0)).to_be_visible()
    last_word = faces(page)[-2]
    play_board(page)
    next_board(page)
    expect(page.locator("[name=card][data-state=up] .face")).to_have_text(last_word)


def test_the_device_is_handed_the_deal_and_not_the_order_in_which_a_board_ended(script):
    dealt = {"0": ["a", 0], "1": ["b", 1], "2": ["b", 0], "3": ["a", 1]}
    paired = {"0": ["a", 0], "1": ["a", 1], "2": ["b", 0], "3": ["b", 1]}
    marks = {"token": "T", "unfinished": False, "toolState": None, "faces": paired, "dealt": None}
    assert script("site/scripts/state/marks.js").seenAfter(dealt, marks) == dealt
