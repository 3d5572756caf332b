"""What a screen reader needs of a game. `make screen-reader` checks the same with Orca itself."""

from playwright.sync_api import expect

from tests.support.pairs import solution
from tests.support.practice import next_board, play_board, word_deck
from tests.support.screen import click_at_once, expect_state
from tests.support.site import DATA

PAGES = DATA.pages["en"]
SMALL_BOARD = "/en/?board=2x3"


def test_a_found_card_sounds_unlike_an_open_one_and_a_pair_brings_the_count(visit):
    page = visit(SMALL_BOARD, seed=1)
    (first, partner), *_ = solution(SMALL_BOARD, seed=1)
    board = page.get_by_role("toolbar", name="Board")
    click_at_once(page, first)
    expect_state(page, "up", first)
    expect(board.get_by_role("button", name="already found")).to_have_count(0)
    click_at_once(page, partner)
    expect(board.get_by_role("button", name="already found")).to_have_count(2)
    expect(page.locator("#say")).to_contain_text("Found: 1 of 3.")


def test_a_practice_names_each_cards_half_and_speaks_its_own_ending(visit):
    page = visit(f"/en/?deck={word_deck(3)}&practice=1&name1=Sari")
    for half in ("first half", "second half"):
        expect(page.get_by_role("button", name=half, pressed=False)).to_have_count(3)
    while not page.locator("#hand-in").count():
        play_board(page)
        expect(page.locator("#say")).not_to_contain_text("moves")
        if page.locator("#next-board").count():
            next_board(page)
    expect(page.locator("#say")).to_contain_text("Practice done! Right at the first try: 3 of 3.")


def test_the_focus_outlasts_undoing_a_shuffle(visit):
    page = visit(PAGES["cards"].route)
    page.press("#game.scripted #draw", "Enter")
    expect(page.locator("#status")).to_have_attribute("data-remaining", "51")
    page.press("#shuffle", "Enter")
    page.press("#undo", "Enter")
    expect(page.locator("#draw")).to_be_focused()


def test_the_focus_outlasts_changing_the_dice(visit, origin):
    page = visit(PAGES["dice"].route)
    expect(page.locator("#game.scripted")).to_be_attached()
    page.press("[data-row=dice] a:nth-of-type(3)", "Enter")
    expect(page.locator("[data-row=dice] [aria-current]:focus")).to_have_text("3")
    expect(page).to_have_url(f"{origin}{PAGES['dice'].route}?dice=3")
