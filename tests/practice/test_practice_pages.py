"""Face-up boards and whole rounds, without script."""

import io
from urllib.parse import parse_qs, urlencode, urlsplit
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

from tests.support.forms import Board, soup
from tests.support.pairs import Dealt
from tests.support.practice import chosen_on, number_of, taps_for, word_deck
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


def test_a_found_pair_leaves_and_its_buttons_keep_their_places(client):
    board = opened(client, f"/en/?deck={word_deck(4)}&faces=up")
    taps = taps_for(texts(board))
    cards = board.press("card", *taps[:4]).select("[name=card]")
    assert [card["id"] for card in cards] == [f"card-{number}" for number in range(8)]
    assert [cards[tap].get("data-found") for tap in taps] == ["gone"] * 2 + ["leaving"] * 2 + [None] * 4
    assert cards[taps[0]].span.text == "Card 1: already found"
    assert not board.page.select("[data-found] [data-speak]")


@pytest.mark.parametrize("htmx", [False, True], ids=["plain form", "script"])
@pytest.mark.parametrize("query", ["practice=1", "faces=up", "faces=up&players=2&board=6x6&view=projector"])
def test_a_board_ends_with_its_true_pairs_next_to_each_other(client, query, htmx):
    board = opened(client, f"/?deck={word_deck(18)}&{query}")
    shown = texts(board)
    *earlier, last = taps_for(shown)
    board.press("card", *earlier)
    board.press("card", last, htmx=htmx)
    words = [text for text in shown if "kata" in text]
    assert texts(board) == [side for word in words for side in (word, word.replace("kata", "word"))]
    assert len(board.page.select("[data-found=paired]")) == len(shown)


def test_the_end_of_a_board_marks_every_pair_that_was_missed(client):
    board = opened(client, f"/?deck={word_deck(5)}&practice=1")
    taps = taps_for(texts(board), unknown={1, 3})
    board.press("card", *taps[:2], *taps)
    marked = {face.text for face in board.page.select(".forgotten .face")}
    assert marked == {"kata 1", "word 1", "kata 3", "word 3"}


def board_after_leaving_for_last(client):
    """Returns the second board of a practice, and the word that the first one ended with."""
    board = opened(client, f"/en/?deck={word_deck(12)}&practice=1")
    shown = texts(board)
    board.press("card", *taps_for(shown))
    return opened(client, board.page.select_one("#next-board")["href"]), shown[-2]


def test_the_next_board_opens_with_the_word_that_was_left_for_last(client):
    board, last_word = board_after_leaving_for_last(client)
    assert [face.text for face in board.page.select("[data-state=up] .face")] == [last_word]


def test_a_tap_in_its_own_half_does_not_get_round_the_opening_card(client):
    board, last_word = board_after_leaving_for_last(client)
    chosen = chosen_on(board.page)
    board.press("card", (chosen + 2) % len(texts(board)))
    assert chosen_on(board.page) == chosen
    assert last_word in board.page.select_one("#say").text


def test_after_one_try_at_the_opening_card_any_card_can_be_chosen(client):
    board, last_word = board_after_leaving_for_last(client)
    shown, chosen = texts(board), chosen_on(board.page)
    wrong_answer = taps_for(shown, {number_of(last_word)}, chosen)[0]
    other = (chosen + 2) % len(shown)
    board.press("card", wrong_answer, chosen, other)
    assert chosen_on(board.page) == other


def test_a_board_that_was_begun_with_another_card_before_an_upgrade_plays_on():
    dealt = Dealt(f"deck={word_deck(3)}&practice=1331")
    other = (dealt.state.turned[0] + 2) % 6
    dealt.state = dealt.state._replace(turned=bytes([other]), seen=1 << other)
    assert dealt.flip(dealt.state.deal.partner(other)).owners[other]


def test_a_practice_shows_one_counter(client):
    board = opened(client, f"/en/?deck={word_deck(12)}&practice=1")
    board.press("card", *taps_for(texts(board))[:2])
    assert [counter.text.strip() for counter in board.page.select("#bar .stat:not(button)")] == [
        "Known: 1 of 12"
    ]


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
        board.press("card", *taps_for(texts(board), unknown, chosen_on(board.page)))
        unknown -= set(map(number_of, texts(board)))
        link = board.page.select_one("a#next-board")
    assert known[0] == 0 and known == sorted(known) and board.page.select("#mastery[data-known='20']")

    fields = {field["name"]: field["value"] for field in board.page.select("input[form=beside]")}
    end = soup(
        client.get(f"{board.page.select_one('#beside')['action']}?{urlencode(fields | {'name1': '<Sari>'})}")
    )
    text = end.select_one("#hand-in").text
    assert text.split("\n")[:-1] == [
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
