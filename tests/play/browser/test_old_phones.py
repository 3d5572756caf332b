"""The pages as the oldest browsers style them: with no script, and with every @supports test failing.

`make lint` sees to it that nothing newer is used outside @supports.
"""

import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import DESKTOP, ON_ITS_SIDE, PHONE, overflows, resize
from tests.support.screen import follow

SIZES = "(parts) => parts.map((part) => part.getBoundingClientRect()).map((box) => [box.width, box.height])"
OUTSIDE = """(parts, frame) => parts.filter((part) => {
  const inner = part.getBoundingClientRect(), outer = part.closest(frame).getBoundingClientRect();
  return inner.left < outer.left || inner.right > outer.right || inner.top < outer.top
    || inner.bottom > outer.bottom;
}).length"""


def without_support(route):
    sheet = route.fetch().text()
    sheet = re.sub(
        r"@supports\s*(not)?[^{]*", lambda test: "@media all" if test[1] else "@media not all", sheet
    )
    route.fulfill(body=sheet, content_type="text/css")


@pytest.fixture
def visit_old(visit, origin, monkeypatch):
    # Without script the service chooses the deal, and the words that it deals decide the sizes.
    monkeypatch.setattr("pairs_site.engine.play.token_bytes", (1).to_bytes)

    def opened(address):
        page = visit("about:blank", script=False, reduced_motion="reduce")
        page.route("**/*.css", without_support)
        page.goto(origin + address)
        return page

    return opened


@pytest.mark.parametrize(
    ("address", "move", "pieces", "frame", "least"),
    [
        ("/", "#card-0", ".board > button", ".board", 60),
        ("/?theme=english&look=on", "[name=look]", ".face b", ".face", 12),
        ("/?theme=times&view=projector&look=on", "[name=look]", ".face b", ".face", 12),
        ("/2048/?board=6x6", "[value=left]", ".tile", ".tray", 40),
        ("/penyapu-ranjau/", "#cell-40", ".minefield > *", ".frame", 24),
        ("/tic-tac-toe/", "#square-4", ".squares > *", ".squares", 55),
        ("/lempar-dadu/?dice=10", "#roll", "#tray svg", ".mat", 55),
        ("/ambil-kartu/", "[name=draw][value='13']", ".hand svg", ".mat", 55),
        ("/latihan-membidik/", None, ".card", "#arena", 120),
        ("/cetak-kartu/?theme=words", None, ".face", ".sheet", 60),
    ],
)
def test_every_board_keeps_its_shape(visit_old, address, move, pieces, frame, least):
    page = visit_old(address)
    if move:
        follow(page, move)
    page.evaluate("document.fonts.ready.then(() => {})")
    for size in (PHONE, ON_ITS_SIDE, DESKTOP):
        resize(page, size)
        assert min(map(min, page.locator(pieces).evaluate_all(SIZES))) >= least, size
        assert page.locator(pieces).evaluate_all(OUTSIDE, frame) == 0, size
        assert not overflows(page), size


@pytest.mark.parametrize("faces", ["down", "up"])
def test_a_texts_size_does_not_repeat_the_long_formula_of_its_cards_height(visit_old, faces):
    """Such a browser writes each variable out in full, so the formula would grow to a megabyte."""
    page = visit_old(f"/?theme=english&faces={faces}")
    formulas = page.locator(".board").evaluate(
        "(board, names) => names.map((name) => getComputedStyle(board).getPropertyValue(name))",
        ["--text-height", "--card-width", "--card-height"],
    )
    text_height, *estimates = formulas
    assert all(estimate and text_height not in estimate for estimate in estimates)


def test_the_focus_shows(visit_old):
    page = visit_old("/?reveal=2")
    for focused, ringed in [("#card-0", "#card-0"), (".choices input", ".choices input + span")]:
        page.locator(focused).first.focus()
        expect(page.locator(ringed).first).to_have_css("outline-style", "solid")


def test_a_tap_leaves_no_ring_where_the_browser_can_tell(visit):
    page = visit("/")
    page.click("#card-0")
    expect(page.locator("#card-0")).to_have_css("outline-style", "none")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#card-1")).to_have_css("outline-style", "solid")
