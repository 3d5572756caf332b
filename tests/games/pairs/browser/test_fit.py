"""Awkward text stays in its place, and boards fit a short screen."""

from base64 import b64encode
from itertools import product
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.support.chromium import DESKTOP, PHONE, overflows, resize
from tests.support.screen import card, expect_state, expect_status

ON_ITS_SIDE = (640, 300)
NAMES = ("Muhammad Rizky", "Muhammad Rafi", "Siti Nurhaliza Putri", "W" * 20)
STACKED = "a" + "\u0301" * 12 + "\u0316" * 12

INKED_ROWS = """async (png) => {
  const shot = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt())]));
  const canvas = new OffscreenCanvas(shot.width, shot.height).getContext("2d"), rows = new Set();
  canvas.drawImage(shot, 0, 0);
  const { data } = canvas.getImageData(0, 0, shot.width, shot.height);
  for (let at = 0; at < data.length; at += 4) {
    if (Math.min(data[at], data[at + 2]) - data[at + 1] > 100) rows.add(Math.floor(at / 4 / shot.width));
  }
  return [...rows];
}"""
# Whether all of each element's text lies inside the box that clips it.
UNCUT = """(names) => names.every((name) => {
  const range = new Range(), box = name.closest("small").getBoundingClientRect();
  range.selectNodeContents(name);
  const text = range.getBoundingClientRect();
  return text.left > box.left - 1 && text.right < box.right + 1 && text.bottom < box.bottom + 1;
})"""


def bottom(page, selector):
    return page.locator(selector).last.evaluate("(part) => part.getBoundingClientRect().bottom + scrollY")


def assert_marks_stay_inside(page, text, box):
    """Stacks marks on the text in an ink that the site never uses, and looks for it on the screen."""
    part, frame = page.locator(text).first, page.locator(box).first
    part.evaluate("(part, text) => { part.textContent = text; part.style.color = '#f0f' }", STACKED)
    frame.evaluate("(frame) => frame.scrollIntoView({ block: 'center' })")
    edges = frame.bounding_box()
    rows = page.evaluate(INKED_ROWS, b64encode(page.screenshot()).decode())
    assert edges["y"] - 1 <= min(rows) and max(rows) <= edges["y"] + edges["height"] + 1, text
    part.evaluate("(part) => { part.style.color = '' }")


def test_stacked_marks_stay_inside_cards_names_and_titles(visit, origin):
    page = visit("/buat-kartu/", reduced_motion="reduce")
    page.fill("[name=title]", "Hewan")
    page.fill("#pairs", "satu = one\ndua = two\ntiga = three")
    page.click("#deck .primary")
    assert_marks_stay_inside(page, "[data-side]", "[data-side]")
    assert_marks_stay_inside(page, ".deck-title bdi", ".deck-title")
    play, paper = (page.get_attribute(link, "href") for link in ("#play", "#print"))

    page.goto(origin + paper)
    assert_marks_stay_inside(page, ".face b", ".card")
    assert_marks_stay_inside(page, ".source bdi", ".source")

    page.goto(f"{origin}{play}&players=2&name1=Ani")
    card(page, 0).click()
    expect_state(page, "up", 0)
    assert_marks_stay_inside(page, ".face b", "#card-0")
    assert_marks_stay_inside(page, ".heading", ".heading")
    assert_marks_stay_inside(page, ".seat bdi", ".seat")


def test_long_names_show_whole_and_the_board_still_fits(visit, origin):
    page = visit("about:blank")
    for players, board in product((3, 4), ("4x4", "4x6", "6x6")):
        names = {f"name{seat}": name for seat, name in enumerate(NAMES[:players], 1)}
        page.goto(f"{origin}/?{urlencode({'players': players, 'board': board} | names)}")
        expect(page.locator(".seat bdi")).to_have_text(list(names.values()))
        for size in (PHONE, (640, 360), DESKTOP):
            resize(page, size)
            assert page.locator(".seat bdi").evaluate_all(UNCUT), (page.url, size)
            assert max(bottom(page, ".board"), bottom(page, ".seat")) <= size[1], (page.url, size)
            assert not overflows(page), (page.url, size)


def test_a_change_of_turn_does_not_rewrap_the_names(visit):
    page = visit("/?players=4&name1=Muhammad+Rizky&name2=Muhammad+Rafi", seed=1)
    heights = "(names) => names.map((name) => name.offsetHeight)"
    before = page.locator(".seat bdi").evaluate_all(heights)
    card(page, 0).click()
    card(page, 1).click()
    expect_status(page, turn=2)
    assert page.locator(".seat bdi").evaluate_all(heights) == before


@pytest.mark.parametrize("touch", [True, False])
def test_every_row_of_minesweeper_shows_on_a_short_screen(visit, touch):
    page = visit("/penyapu-ranjau/", ON_ITS_SIDE, has_touch=touch)
    assert bottom(page, "#cell-80") < bottom(page, ".frame") <= ON_ITS_SIDE[1]


def test_the_aim_result_shows_whole_on_a_short_screen(visit):
    page = visit("/latihan-membidik/", ON_ITS_SIDE, reduced_motion="reduce")
    assert bottom(page, "#arena") <= ON_ITS_SIDE[1]
    page.click("[name=start]")
    expect(page.locator("#target")).to_be_focused()
    page.keyboard.press("Enter")
    for _ in range(30):  # so many misses that the result also says why it is no record
        key = page.get_attribute("#target", "data-key")
        page.keyboard.type(str(int(key) % 9 + 1) * 2 + key)
    expect(page.locator("#result .hint")).to_be_visible()
    assert bottom(page, "#result") < bottom(page, "#arena") <= ON_ITS_SIDE[1]
    assert not overflows(page)
