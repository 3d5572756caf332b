"""Cards that teach, on a phone and on a projector."""

import pytest
from playwright.sync_api import expect

from pairs_site.decks.link import Deck, encode
from tests.support.card_text import HARD_DECKS
from tests.support.chromium import overflows, violations
from tests.support.pairs import solution
from tests.support.screen import card, click_at_once, expect_status, expect_winners, follow, settled
from tests.support.site import DATA

PROJECTOR = (1024, 768)
CAPITALS = (
    ("Sulawesi Tengah", "Palu"),
    ("Kalimantan Timur", "Samarinda"),
    *((f"kata {n}", f"kota {n}") for n in range(5)),
)
TEAMS = ["Regu Elang Perkasa", "Muhammad Rizky", "Kelompok Cendrawasih", "Regu Mawar"]
# After three seconds of silence the device would take over, and deal the unseen cards anew.
ONLY_THE_SERVICE = (
    """localStorage["pairs-site:preferences"] ??= '{"v": 2, "comfort": {"engine": "server"}}';"""
)
STYLES = """(parts) => parts.map((part) => {
  const { fontSize, fontWeight } = getComputedStyle(part);
  const ground = getComputedStyle(part.parentNode).backgroundColor;
  return { size: parseFloat(fontSize), weight: fontWeight, ground };
})"""


def test_words_are_alike_sides_differ_in_colour_and_a_short_row_is_centred(visit):
    page = visit(f"/?deck={encode(Deck('', CAPITALS))}&look=on")
    page.click("[name=look]")
    expect(page.locator(".face b")).to_have_count(14)
    firsts, seconds = (
        page.locator(f"[name=card]{side} b").evaluate_all(STYLES)
        for side in (":not([data-second])", "[data-second]")
    )
    sizes = [word["size"] for word in firsts + seconds]
    assert max(sizes) <= 1.26 * min(sizes) and len({word["weight"] for word in firsts + seconds}) == 1
    assert len({word["ground"] for word in firsts}) == 1 and firsts[0]["ground"] not in {
        word["ground"] for word in seconds
    }
    left, right = card(page, 12).bounding_box(), card(page, 13).bounding_box()
    assert left["x"] == pytest.approx(360 - right["x"] - right["width"], abs=1)
    card(page, 1).press("ArrowDown")
    expect(card(page, 5)).to_be_focused()
    assert violations(page) == []


def test_the_editors_link_opens_a_board_that_fits_a_phone(visit, origin):
    page = visit("/buat-kartu/")
    for word in (
        "kata",
        "keranjang",
        "perpustakaan",
        "keanekaragaman",
        "pertanggungjawaban",
        "tempat untuk meminjam buku dan membaca dengan tenang",
    ):
        deck = Deck("Daftar kata minggu ini", tuple((f"{n} {word}", f"{word} {n}") for n in range(12)))
        page.goto(f"{origin}/buat-kartu/?deck={encode(deck)}")
        follow(page, "#play")
        expect(page.locator("[name=card]").last).to_be_in_viewport(ratio=1)
        assert page.locator("[name=card]").count() >= 12 and not overflows(page)


def test_long_definitions_open_on_a_board_that_a_phone_shows_whole_and_a_class_can_read(visit):
    editor = f"/buat-kartu/?deck={encode(HARD_DECKS['definitions'])}"
    page = visit(editor, script=False)
    assert "board=3x4" in page.get_attribute("#project", "href")
    follow(page, "#play")
    expect(page.locator("[name=card]").last).to_be_in_viewport(ratio=1)


def test_from_the_editor_to_a_projector_with_four_teams_and_a_winner(visit, origin):
    deck = encode(Deck("", (("pertanggungjawaban", "accountability"), *CAPITALS)))
    page = visit(
        f"/buat-kartu/?deck={deck}", PROJECTOR, seed=1, before=ONLY_THE_SERVICE, reduced_motion="reduce"
    )
    follow(page, "#project")
    expect_status(page, scores="0,0")
    page.click("#teams summary")
    follow(page, "#teams [href*='players=4']")
    page.click("#teams summary")
    for seat, name in enumerate(TEAMS, 1):
        page.fill(f"[name=name{seat}]", name)
    assert violations(page) == []
    page.click("#teams summary")
    expect(page.locator(".seat bdi")).to_have_text(TEAMS)
    assert page.locator(".seat small").evaluate_all(
        "all => all.every((name) => name.scrollHeight <= name.clientHeight + 2)"
    )
    expect(card(page, 15)).to_be_in_viewport(ratio=1)
    for pair in solution(page.url, 1):
        click_at_once(page, *pair)
        settled(page)
    expect_winners(page, "1")
    words = [word["size"] for word in page.locator(".face b, .bar b").evaluate_all(STYLES)]
    assert min(words) >= 20 and page.locator("#result h2").evaluate_all(STYLES)[0]["size"] > 2 * max(words)
    expect(page.locator("#result")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("script", [True, False])
def test_names_that_were_only_typed_reach_the_projector(visit, script):
    page = visit("/?players=2", script=script)
    page.click("#settings summary")
    page.fill("[name=name2]", "Regu Mawar")
    if script:
        page.get_by_role("link", name="Tampilan proyektor").click()
    else:
        page.check("[name=view]")
        page.click("#settings > .button")
    expect(page.locator(".projector .seat").last).to_contain_text("Regu Mawar")


def test_the_gallery_and_a_themes_page_are_accessible_on_a_small_phone(visit):
    page = visit("/tema/", (320, 568))
    assert (violations(page), overflows(page)) == ([], False)
    follow(page, "[data-theme=english]")
    card(page, 0).click()
    expect(card(page, 0)).to_have_attribute("data-state", "up")
    assert page.url.endswith("/tema/english/") and (violations(page, prose=True), overflows(page)) == (
        [],
        False,
    )


def test_every_theme_of_words_fits_a_phone_with_words_alike(visit, origin):
    page = visit("/", seed=1, reduced_motion="reduce")
    for name in (name for name, theme in DATA.themes.items() if theme.wordy):
        count = 2 * min(8, len(DATA.themes[name].families))
        page.goto(f"{origin}/?theme={name}&look=on")
        page.click("[name=look]")
        expect(page.locator("[name=card] .face")).to_have_count(count)
        expect(card(page, count - 1), name).to_be_in_viewport(ratio=1)
        words = page.locator(".face b:not(.sign)")
        sizes = [word["size"] for word in words.evaluate_all(STYLES)] or [1]
        assert max(sizes) <= 1.3 * min(sizes), name
