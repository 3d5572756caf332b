"""Where a browser cannot swap an answer in, everything goes on by plain form."""

import pytest
from playwright.sync_api import expect

from tests.support.pairs import solution
from tests.support.room_screen import game_of
from tests.support.screen import card, expect_state, expect_status, follow

pytestmark = pytest.mark.calm

(A, A2), *_ = solution("/", 1)
NO_SWAPS = "Document.parseHTMLUnsafe = () => { throw new SyntaxError('not in this browser'); }"
# A room's other news may come at any time, and would send the page to plain forms before the tap.
NO_SWAP_OF_A_FLIP = """() => {
  const parse = Document.parseHTMLUnsafe;
  Document.parseHTMLUnsafe = (html) => {
    if (html.includes('data-state="up"')) throw new SyntaxError("not in this browser");
    return parse.call(Document, html);
  };
}"""
# Chrome 86 and 87 take only a simple selector inside :not().
OLD_SELECTORS = """for (const kind of [Document, DocumentFragment, Element]) {
  for (const name of ["querySelector", "querySelectorAll"]) {
    const real = kind.prototype[name];
    kind.prototype[name] = function (selector) {
      if (/:not\\([^)]*[ ,>][^)]*\\)|:(is|where|has)\\(/.test(selector)) throw new SyntaxError(selector);
      return real.call(this, selector);
    };
  }
}"""


def test_the_oldest_supported_browsers_swap_a_card_in(visit):
    page = visit("/", seed=1, before=OLD_SELECTORS)
    page.evaluate("window.isFirstPage = true")
    for number in (A, A2):
        card(page, number).click()
    expect_status(page, scores=1)
    assert page.evaluate("window.isFirstPage")


def test_a_game_goes_on_with_no_move_lost_or_doubled(visit):
    page = visit("/", seed=1, before=NO_SWAPS)
    follow(page, f"#card-{A}")
    expect_state(page, "up", A)
    expect(page.locator("#game.scripted")).to_be_visible()
    assert not page.locator("[data-resume]:visible").count(), "The game in play is offered as an earlier one."
    follow(page, f"#card-{A2}")
    expect_status(page, moves=1, scores=1)
    page.reload(wait_until="commit")
    expect(page.locator("#status[data-scores='1']")).to_be_visible()


def test_a_game_of_the_device_says_that_the_browser_cannot_show_it(visit):
    page = visit("/?engine=device")
    card(page, 0).click()
    expect_state(page, "up", 0)
    page.evaluate(f"() => {{ {NO_SWAPS} }}")
    card(page, 1).click()
    expect(page.locator("#trouble")).to_contain_text("terlalu usang")


def test_a_player_in_a_room_keeps_her_seat_and_her_flip(visit):
    host, guest = game_of(visit, "Budi")
    host.context.add_init_script(NO_SWAPS)
    host.evaluate(NO_SWAP_OF_A_FLIP)
    follow(host, "#card-0")
    expect(host.locator("#reload")).to_be_visible()
    expect_state(host, "up", 0)
    follow(host, "#card-1")
    expect_status(guest, moves=1)


def test_the_editor_makes_its_cards(visit):
    page = visit("/en/make-cards/", before=NO_SWAPS)
    with page.expect_event("load"):
        page.fill("#pairs", "satu = one\ndua = two\ntiga = three")
    expect(page.locator("[data-pair]")).to_have_count(3)
