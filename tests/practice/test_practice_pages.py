"""Face-up boards and whole rounds, without script."""

import io
from urllib.parse import parse_qs, urlencode, urlsplit
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

from tests.support.forms import Board, soup
from tests.support.pairs import Dealt
from tests.support.practice import number_of, taps_for, word_deck
from tests.support.site import THEMES

MARKUP = "<b>&amp;\"]]>'"


def opened(client, address):
    board = Board(client, address)
    board.nonce = board.page.select_one("#game [name=nonce]")["value"]
    return board


def texts(board):
    return [face.text for face in board.page.select("[name=card] .face")]


def test_all_cards_show_before_the_first_tap_in_halves_and_stay_in_place(client):
    board = opened(client, f"/?deck={word_deck(8)}&faces=up")
    shown = texts(board)
    assert [text[:4] for text in shown] == ["kata", "word"] * 8
    assert len(board.page.select("[name=card][data-state=down]:not([data-face])")) == 16
    board.press("card", 0, 2)  # a change of mind
    assert [card["value"] for card in board.page.select("[data-face]")] == ["2"]
    assert texts(board) == shown and board.page.select_one("#status")["data-moves"] == "0"
    board.press("card", *taps_for(shown, unknown={5}))
    assert texts(board) == shown
    assert [line.b.text for line in board.page.select("#lesson .hard")] == ["kata 5"]
    assert not board.page.select("[data-record], #finish, #challenge")
    assert len({tuple(texts(opened(client, board.action))) for _ in range(3)}) == 3


@pytest.mark.parametrize("size", ["2x3", "4x4", "4x5", "5x6", "6x6"])
def test_every_theme_has_each_pair_across_the_middle_of_its_rows(size):
    for theme in THEMES:
        dealt = Dealt(f"theme={theme}&board={size}&faces=up", 1)
        slots, columns = dealt.state.deal.slots, dealt.game.setup.columns
        for start in range(0, len(slots), columns):
            row = [slot % 2 for slot in slots[start : start + columns]]
            assert row == [0] * (len(row) // 2) + [1] * (len(row) // 2)
        assert dealt.flip(*(card for pair in dealt.pairs for card in pair)).over


def test_a_wrong_try_counts_against_the_first_cards_pair_and_the_last_pair_proves_nothing():
    dealt = Dealt("theme=english&board=2x3&faces=up", 1)
    (a, a2), (b, b2), (c, c2) = (sorted(pair, key=lambda card: card % 2) for pair in dealt.pairs)
    state = dealt.flip(a2, b, a, a2, b, b2, c, c2)
    assert (state.slipped_on, state.proved) == ({state.deal.face(a)[0]}, {state.deal.face(b)[0]})


def test_the_computer_and_the_days_game_keep_their_cards_face_down(client):
    page = soup(client.get("/?faces=up&opponent=easy"))
    assert page.select("#game .notice") and not page.select("#status.seats")
    assert not soup(client.get("/?faces=up&practice=1&day=today")).select("[name=card] .face")


def test_a_round_goes_by_its_links_to_a_text_for_the_teacher_and_a_reward(client, set_time):
    set_time("2026-03-04T20:00Z")
    link = soup(client.get(f"/en/?deck={word_deck(20, MARKUP)}&players=3")).select_one("a#practice")
    unknown, known = {3, 11}, []
    while link:
        board = opened(client, link["href"])
        assert not board.page.select("#theme-pairs")
        known.append(int(board.page.select_one("#mastery[data-total='20']")["data-known"]))
        board.press("card", *taps_for(texts(board), unknown))
        unknown -= set(map(number_of, texts(board)))
        link = board.page.select_one("a#next-board")
    assert known[0] == 0 and known == sorted(known) and board.page.select("#mastery[data-known='20']")

    fields = {field["name"]: field["value"] for field in board.page.select("input[form=beside]")}
    end = soup(
        client.get(f"{board.page.select_one('#beside')['action']}?{urlencode(fields | {'name1': '<Sari>'})}")
    )
    text = end.select_one("#hand-in").text
    assert text.split("\n") == [
        f"Practice: {MARKUP}",
        "Name: <Sari>",
        "March 5, 2026",
        "Right at the first try: 18 of 20",
        "Still hard: kata 3 = word 3; kata 11 = word 11",
        "For practice, not for a grade.",
    ]
    assert parse_qs(urlsplit(end.select_one("#whatsapp")["href"]).query) == {"text": [text]}
    reward = Dealt(urlsplit(end.select_one("#replay")["href"]).query)
    assert {pair.id for pair in reward.state.deal.pairs} == {"3", "11"} and not reward.game.setup.face_up


def test_a_link_for_other_cards_says_so(client):
    page = soup(client.get("/?theme=english&practice=1333"))
    assert page.select("#game .notice") and page.select("#mastery[data-known='0']")


def test_the_package_has_its_manifest_at_the_root_with_the_title_as_text(client):
    response = client.get(f"/?deck={word_deck(5, MARKUP)}&download=scorm")
    assert response.headers["content-disposition"].endswith(".zip")
    package = ZipFile(io.BytesIO(response.content))
    manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
    assert {title.text for title in manifest.findall(".//{*}title")} == {MARKUP}
    resource = manifest.find(".//{*}resource")
    assert resource.get("{http://www.adlnet.org/xsd/adlcp_rootv1p2}scormtype") == "sco"
    assert package.namelist() == ["imsmanifest.xml", resource.get("href")]


@pytest.mark.parametrize("forbidden", ["\ufffe", "\uffff"])
def test_a_title_with_a_character_that_xml_forbids_still_makes_a_manifest(client, forbidden):
    response = client.get(f"/?deck={word_deck(5, f'Kata{forbidden} 🐈')}&download=scorm")
    manifest = ElementTree.fromstring(ZipFile(io.BytesIO(response.content)).read("imsmanifest.xml"))
    assert manifest.findtext(".//{*}title") == "Kata\ufffd 🐈"
