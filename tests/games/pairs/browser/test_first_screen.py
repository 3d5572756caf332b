"""Nothing above the board pushes the instruction or the last row off the screen."""

import pytest
from playwright.sync_api import expect

from pairs_site.decks.link import Deck, encode
from tests.support.chromium import PHONE
from tests.support.pairs import solution, stumbling
from tests.support.screen import click_at_once, settled

LAPTOP = (1280, 720)
NOON = "2026-09-30T12:00+07:00"  # The date decides the heading and the board of the day's game.
DECK = encode(
    Deck("Kosakata bahasa Inggris kelas empat, bab dua", tuple((f"a{n}", f"b{n}") for n in range(8)))
)
NAMES = (
    "players=4&name1=Muhammad Abdurrahman&name2=Siti Nurhaliza Putri&name3=Kusumawardhani&name4=Bartholomeus"
)
_BROKEN_WORDS = """(names) => names.flatMap(({ firstChild: text }) =>
[...text.data.matchAll(/\\S+/g)].filter((word) => {
  const range = new Range();
  range.setStart(text, word.index);
  range.setEnd(text, word.index + word[0].length);
  return range.getClientRects().length > 1;
}).map(String))"""


def expect_whole(page, *selectors):
    for selector in selectors:
        expect(page.locator(selector)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_notes_and_headings_leave_room(visit, origin, set_time, size):
    set_time(NOON)
    page = visit("/", size, timezone_id="Asia/Jakarta", reduced_motion="reduce")
    page.clock.set_system_time(NOON)
    click_at_once(page, 0)
    settled(page)
    challenge = "deal=x&beat=12&from=Muhammad Abdurrahman"
    for query in (
        "new=1",
        "board=4x6&theme=x",
        f"deck={DECK}&reveal=9",
        "theme=times&board=x",
        "day=today&players=2",
        f"board=4x5&{NAMES}",
        challenge,
    ):
        page.goto(f"{origin}/?{query}")
        expect_whole(page, ".how", ".board > :last-child")
        assert page.locator(".seat bdi").evaluate_all(_BROKEN_WORDS) == []


def test_at_twice_the_text_size_the_instruction_grows_and_the_board_stays(visit):
    page = visit("/", bypass_csp=True, reduced_motion="reduce")
    size = "(how) => parseFloat(getComputedStyle(how).fontSize)"
    before = page.locator(".how").evaluate(size)
    page.add_style_tag(content="html { font-size: 200% }")
    assert page.locator(".how").evaluate(size) == pytest.approx(2 * before)
    expect_whole(page, ".how", ".board > :last-child")


def test_the_end_shows_how_it_compares_and_the_way_to_the_hard_ones(visit):
    address = "/?theme=provinces&board=4x6"
    page = visit(address, seed=1, reduced_motion="reduce")
    page.locator(".board > :last-child").scroll_into_view_if_needed()
    click_at_once(page, *(number for move in stumbling(solution(address, 1)) for number in move))
    expect_whole(page, "#result", "#replay", "#result .perfect")
