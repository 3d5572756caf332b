"""The fonts of the cards in a real browser, and the boards that fold to suit their texts."""

import pytest
from playwright.sync_api import expect

from pairs_site.decks.link import Deck, encode
from pairs_site.pages.views.text_width import word_width
from tests.support.card_text import HARD_DECKS
from tests.support.chromium import DESKTOP
from tests.support.screen import card

THREE_SCRIPTS = encode(Deck("ꦲꦏ꧀ꦱꦫ", (("قطة", "kucing"), ("ꦲ", "ha"))))
READY_FONTS = "[...document.fonts].filter((font) => font.status === 'loaded').length"
TWO_FRAMES = "new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))"
# After three seconds the browser writes the cards in another font, so their own letters may then move.
NOTE_SHIFTS = """() => {
  window.shifts = [];
  const isCardText = (node) => node instanceof Text && node.parentElement.matches(".face b");
  new PerformanceObserver((seen) => {
    const moved = seen.getEntries().flatMap(({ sources }) => sources.map(({ node }) => node));
    shifts.push(...moved.filter((node) => !isCardText(node)).map((node) => node?.nodeName));
  }).observe({ type: "layout-shift" });
}"""
DRAWN_WIDTHS = """(words) => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.font = `500 1000px ${getComputedStyle(document.body).getPropertyValue("--card-fonts")}`;
  return words.map((word) => pen.measureText(word).width);
}"""


def test_every_font_is_ready_before_a_card_turns_and_has_the_tables_widths(visit):
    page = visit(f"/?deck={THREE_SCRIPTS}")
    page.locator(".reading").evaluate("(list) => list.remove()")
    page.wait_for_function(f"() => {READY_FONTS} === 3")
    decks = (HARD_DECKS[name] for name in ("definitions", "arabic-script", "javanese-script"))
    words = sorted({word for deck in decks for pair in deck.pairs for word in " ".join(pair).split()})
    for word, drawn in zip(words, page.evaluate(DRAWN_WIDTHS, words), strict=True):
        assert 0.85 * word_width(word) <= drawn <= 1.04 * word_width(word), word


def test_nothing_moves_when_a_font_arrives_late(visit, origin):
    page = visit("about:blank")
    page.route("**/*.woff2", lambda route: None)
    page.goto(f"{origin}/?deck={encode(HARD_DECKS['arabic-script'])}&faces=up", wait_until="domcontentloaded")
    page.evaluate(TWO_FRAMES)
    page.evaluate(NOTE_SHIFTS)  # Not earlier: a busy browser may draw a page that it has only half read.
    assert page.evaluate(READY_FONTS) == 0
    assert page.evaluate("[...document.fonts].map((font) => font.display)") == ["block", "block"]
    page.unroute("**/*.woff2")  # This lets the fonts go, also one that is only now asked for.
    page.wait_for_function(f"() => {READY_FONTS} === 2")
    page.evaluate(TWO_FRAMES)
    assert page.evaluate("shifts") == []


def test_a_name_in_javanese_script_has_lines_that_hold_its_vowels(visit):
    page = visit(f"/?deck={THREE_SCRIPTS}&players=2&name1=ꦏꦸꦕꦶꦁ")
    page.wait_for_function(f"() => {READY_FONTS} === 3")
    for part in (".seat bdi", ".heading"):
        in_ems = "(part) => part.offsetHeight / parseFloat(getComputedStyle(part).fontSize)"
        assert page.locator(part).first.evaluate(in_ems) >= 1.9, part


def test_letters_fill_a_face_up_projector_and_the_arrows_follow_its_folded_columns(visit):
    page = visit("/?theme=hijaiyah&faces=up&view=projector", DESKTOP)
    size = card(page, 0).locator("b").evaluate("(letter) => parseFloat(getComputedStyle(letter).fontSize)")
    assert size >= 80
    sides = "(cards) => cards.map((each) => [each.offsetLeft > 600, 'second' in each.dataset])"
    assert all(
        is_right == is_second for is_right, is_second in page.locator("[name=card]").evaluate_all(sides)
    )
    card(page, 0).press("ArrowRight")
    expect(card(page, 2)).to_be_focused()
    page.keyboard.press("ArrowDown")
    expect(card(page, 6)).to_be_focused()


def test_definitions_get_two_thirds_of_a_phone_even_on_a_large_board(visit):
    page = visit(f"/?deck={encode(HARD_DECKS['definitions'])}&faces=up&board=6x6")
    term, definition = card(page, 0).bounding_box(), card(page, 2).bounding_box()
    assert term["y"] == definition["y"] and definition["width"] == pytest.approx(2 * term["width"], abs=8)
