"""The pairs board fits its screen and passes axe-core."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect
from starlette.responses import HTMLResponse

from pairs_site.decks.link import Deck, encode
from pairs_site.games.pairs.boards import BOARDS, WIDE_BOARDS
from tests.support.chromium import DESKTOP, ON_ITS_SIDE, PHONE, overflows, resize, violations
from tests.support.pairs import solution, stumbling
from tests.support.screen import card, click_at_once, expect_state, expect_winners, play_out, stop_clock
from tests.support.servers import in_thread

pytestmark = pytest.mark.calm

LONG_WORDS = Deck(
    "Kata panjang",
    (
        ("mempertanggungjawabkan", "to be accountable for"),
        ("Siapa yang membacakan naskah proklamasi pada 17 Agustus 1945", "W" * 60),
        ("مستشفى", "🏥"),
        ("keanekaragaman", "漢字" * 30),
        ("صف", "mammal"),
        ("MEMBANGUN", "wwww"),
    ),
)
BOXES = "(parts) => parts.map((part) => part.getBoundingClientRect().toJSON())"
SPILLS = """(faces) => faces.filter((face) => {
  const text = face.querySelector("b"), range = new Range();
  range.selectNodeContents(text);
  const inner = range.getBoundingClientRect(), outer = face.getBoundingClientRect();
  const spills = inner.left < outer.left || inner.right > outer.right || inner.top < outer.top
    || inner.bottom > outer.bottom;
  const broken = /^[a-zA-Zء-ي]{1,22}$/.test(text.textContent) && range.getClientRects().length > 1;
  return spills || broken || parseFloat(getComputedStyle(text).fontSize) < 12;
}).map((face) => face.textContent)"""


@contextmanager
def patience(page):
    """A late answer would drop the taps that wait for their turn. Afterwards axe-core needs its timers."""
    stop_clock(page)
    yield
    page.clock.resume()


def assert_fits(page, least):
    width, height = page.viewport_size.values()
    cards = page.locator(".board > button").evaluate_all(BOXES)
    for box in cards + page.locator("#status, #prompt").evaluate_all(BOXES):
        assert min(box["left"], box["top"], width - box["right"], height - box["bottom"]) >= 0, page.url
    assert min(min(box["width"], box["height"]) for box in cards) >= least, page.url
    assert not overflows(page), page.url
    return cards


def test_every_board_fits_a_phone(visit, origin):
    page = visit("about:blank", PHONE)
    for board in {*BOARDS, *WIDE_BOARDS}:
        for address in (
            "/ar/?players=3&opponent=easy&",
            "/?players=9&",
        ):  # the seats, and a notice, take room
            page.goto(f"{origin}{address}board={board}")
            assert_fits(page, 44)
    for theme in ("words", "english"):
        page.goto(f"{origin}/?board=6x6&theme={theme}")
        assert_fits(page, 44)


def test_large_text_needs_no_sideways_scrolling(visit, origin):
    page = visit("/")
    for address in ("/?players=4", "/jv/", "/en/?opponent=easy", "/alat-terkait/"):
        page.goto(origin + address)
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert not overflows(page), address
        parts = page.locator(".seat, .stat")
        assert parts.evaluate_all("(parts) => parts.every((part) => part.scrollWidth <= part.clientWidth)")


def test_a_board_that_scrolls_follows_the_computer(visit):
    address = f"/?deck={encode(LONG_WORDS)}&opponent=expert&reveal=tap"
    page = visit(address, (320, 300), seed=1)
    (first, _), (second, _), *_ = solution(address, 1)
    click_at_once(page, first, second)
    expect_state(page, "missed", second)
    shown = """() => new Promise((done) => {
      scrollTo(0, 2000);
      const turned = () => game.querySelector("[data-state=up]");
      game.addEventListener("shown", () => done(turned().getBoundingClientRect()));
      setTimeout(() => game.step.click(), 500);
    }).then(({ top, bottom }) => top > -1 && bottom < innerHeight + 1)"""
    assert page.evaluate(shown)


def test_the_usual_board_fits_other_screens(visit, origin):
    page = visit("about:blank")
    for address in ("/", "/en/?players=4", "/ar/?players=2", "/jv/?opponent=easy"):
        page.goto(origin + address)
        for size in ((320, 568), ON_ITS_SIDE, DESKTOP):
            resize(page, size)
            assert_fits(page, 44)


@pytest.mark.parametrize("size", [(1024, 768), DESKTOP])
def test_the_projector_view_fills_the_screen_with_labelled_cards(visit, size):
    page = visit("/?view=projector&board=6x4&players=2", size)
    last = assert_fits(page, 100)[-1]
    assert last["right"] > 0.95 * size[0] and last["bottom"] > 0.95 * size[1]
    expect(card(page, 13)).to_have_text("B3")
    expect(page.locator("header, footer, #settings")).to_have_count(0)


def test_another_site_can_embed_the_projector_view(visit, origin):
    async def school(scope, receive, send):
        frame = f"<iframe src='{origin}/?view=projector' width=800 height=600></iframe>"
        await HTMLResponse(frame)(scope, receive, send)

    with in_thread(school) as elsewhere:
        board = visit(elsewhere, DESKTOP).frame_locator("iframe")
        card(board, 0).click()
        expect_state(board, "up", 0)


@pytest.mark.parametrize(
    "address",
    [
        f"/?deck={encode(LONG_WORDS)}",
        "/?theme=english&board=6x6",
        "/ar/?theme=words",
        "/?theme=times&board=6x6",
    ],
    ids=lambda address: address[:20],
)
def test_words_stay_whole_and_legible_inside_their_cards(visit, address):
    page = visit(address, (320, 568), seed=1, reduced_motion="reduce")
    play_out(page, solution(address, 1))
    page.evaluate("document.fonts.ready")
    assert page.locator(".face:has(b)").evaluate_all(SPILLS) == []
    assert not overflows(page)


def test_axe_finds_nothing_in_any_state(visit):
    pairs = solution("/", 1)
    page = visit("/?reveal=tap&theme=nothing", seed=1, reduced_motion="reduce")
    assert violations(page) == []
    click_at_once(page, *pairs[0], pairs[1][0], pairs[2][0])
    expect_state(page, "missed", pairs[2][0])
    assert violations(page) == []
    page.locator(".bar [name=pause]").click()
    assert violations(page) == []
    page.locator(".cover button").click()
    play_out(page, stumbling([pair[::-1] for pair in pairs[1:]])[1:])
    assert violations(page) == []
    for query in ("/ar/?players=4&theme=english", "/?players=2&view=projector&theme=dots"):
        pairs = solution(query, 1)
        page = visit(query, DESKTOP, seed=1, reduced_motion="reduce")
        with patience(page):
            click_at_once(page, *pairs[0], pairs[1][0])
            expect_state(page, "up", pairs[1][0])
        assert violations(page) == []
        with patience(page):
            click_at_once(page, *(number for pair in pairs[1:] for number in pair))
            expect_winners(page, "1")
        assert violations(page) == []
