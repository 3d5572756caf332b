"""The child's view without script: the way there, and the way from board to board."""

import re

import pytest

from pairs_site.games.pairs.boards import LEVELS
from pairs_site.play.views.child import playable
from tests.support.forms import Board, soup
from tests.support.pairs import solution
from tests.support.site import DATA, THEMES

THEME_PAGES = {page.theme: page.route for page in DATA.pages["id"].values() if page.theme}


def finished(client, address, *, misses=0):
    board = Board(client, address)
    pairs = solution(address, 0)
    miss = (pairs[0][0], pairs[1][0])
    board.press("card", *miss * misses, *(card for pair in pairs for card in pair))
    return board.page


def faces_on(page):
    return {card["data-face"] for card in page.select("[name=card]")}


def next_address(page):
    return page.select_one("a#next-level")["href"]


@pytest.mark.parametrize("address", ["/", "/ar/", "/?theme=sums", "/?board=6x6&players=2"])
def test_the_front_page_leads_to_four_cards_and_nothing_to_count(client, address):
    page = soup(client.get(soup(client.get(address)).select_one("a#child")["href"]))
    assert len(page.select("[name=card]")) == 4
    assert not page.select("#clock, .stat, #settings, .top, #game > .notice")


def test_a_themes_page_leads_there_if_it_needs_no_reading(client):
    assert soup(client.get(THEME_PAGES["sea"])).select_one("a#child")["href"] == "/?theme=sea&view=child"
    assert not soup(client.get(THEME_PAGES["hijaiyah"])).select("a#child")


def test_a_plain_visit_names_none_of_its_files(client):
    loaded = [part.get("src") or part["href"] for part in soup(client.get("/")).select("[src], link[href]")]
    assert loaded and not [address for address in loaded if "child" in address]


def test_boards_that_go_well_grow_through_every_level_with_other_pictures(client):
    address, earlier, sizes = "/?view=child", set(), []
    for _ in range(len(LEVELS) + 1):
        page = finished(client, address)
        assert not faces_on(page) & earlier
        address, earlier = next_address(page), faces_on(page)
        sizes.append(2 * len(earlier))
    assert sizes == [4, 6, 8, 12, 16, 20, 20]


def test_a_hard_board_is_repeated_with_other_pictures(client):
    hard = finished(client, "/?board=2x3&view=child", misses=6)
    again = finished(client, next_address(hard))
    assert len(faces_on(again)) == 3 and not faces_on(again) & faces_on(hard)


def test_the_albums_themes_carry_the_level_that_she_has_reached(client):
    page = finished(client, "/?board=2x3&view=child")
    assert page.select_one("#album [data-cards=food]")["href"] == "/?board=2x4&theme=food&view=child"


def test_she_plays_alone_and_face_down_whatever_the_link_says(client):
    page = soup(client.get("/?view=child&players=3&opponent=hard&faces=up&look=on&practice=1&day=today"))
    assert page.select_one("#status")["data-scores"] == "0"
    assert len(page.select("[name=card]")) == 4 and not page.select("[name=card] .face, #game > .notice")


def test_both_alphabets_have_a_spoken_form_that_needs_no_reading():
    offered = {theme.id for theme in playable(THEMES)}
    assert {"hijaiyah-twins", "small-letters", "letters"} <= offered and "hijaiyah" not in offered
    assert all(side.spoken for name in ("hijaiyah-twins", "small-letters") for side in THEMES[name].sides)


def test_the_downloads_and_the_connection_are_one_disclosure_away(client):
    page = soup(client.get("/?theme=sums"))
    for control in ("#download", "#scorm", "[name=engine]"):
        [disclosure] = page.select_one(control).find_parents("details")
        assert not disclosure.has_attr("open")


def test_no_animation_takes_the_place_of_another_in_the_single_file(client):
    names = re.findall(r"@keyframes ([\w-]+)", client.get("/?view=child&download=1").text)
    assert names and sorted(names) == sorted(set(names))
