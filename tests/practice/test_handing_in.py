"""The result's link without script, the page that reads it, and a homework of some pairs."""

import json
import time
from urllib.parse import quote, urlsplit

import pytest

from pairs_site.decks.link import Deck, encode
from pairs_site.engine.link import read_link
from pairs_site.games.pairs.result_link import cards_id, write_result
from tests.support.forms import soup
from tests.support.practice import word_deck
from tests.support.results import ENDED, fragment
from tests.support.site import GAMES, THEMES

DECK = word_deck(4)
LONG_NAME = "Muhammad Rizky Aditya Pratama Nugroho Jr"


@pytest.fixture(autouse=True)
def _at_the_end(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: ENDED)


def link_on(page):
    return urlsplit(page.select_one("#hand-in").text.split()[-1])


def test_whatsapp_is_offered_only_once_there_is_a_name(client):
    page = soup(client.get(f"/?deck={DECK}&practice=13333"))
    assert not page.select("#whatsapp[href]") and page.select("#sign.primary")
    assert page.select_one("#handing-in [name=name1]").has_attr("required")
    page = soup(client.get(f"/?deck={DECK}&practice=13333&name1=Sari"))
    assert [link["id"] for link in page.select("#result .primary[href]")] == ["whatsapp"]


def test_the_text_ends_with_the_result_and_a_name_of_40_characters(client):
    page = soup(client.get(f"/?deck={DECK}&practice=1394n&name1={quote(LONG_NAME)}"))
    assert len(LONG_NAME) == 40 and f"Nama: {LONG_NAME}\n" in page.select_one("#hand-in").text
    link = link_on(page)
    assert (link.path, link.query, link.fragment) == ("/hasil-kelas/", "", fragment(DECK, LONG_NAME, "0143"))


def test_marks_follow_the_teachers_list_where_a_round_groups_like_pairs(client):
    deck = encode(Deck("", (("besar", "big"), ("kecil", "small"), ("besar", "large"))))
    page = soup(client.get(f"/?deck={deck}&practice=1393&name1=Sari"))
    assert "besar = large" in page.select_one("#hand-in").text
    assert link_on(page).fragment == fragment(deck, "Sari", "001")


def test_a_homework_of_picked_pairs_sends_practises_and_reports_only_those(client):
    sent = soup(client.get(f"/en/?deck={DECK}&pick=a&homework=1")).select_one("#message").text
    assert sent.startswith("Homework: Kosakata (hard words)\n") and sent.endswith("&pick=a&practice=1")
    board = soup(client.get(f"/en/?deck={DECK}&pick=a&practice=1"))
    assert {face.text for face in board.select("[name=card] .face")} == {
        "kata 1",
        "word 1",
        "kata 3",
        "word 3",
    }
    end = soup(client.get(f"/en/?deck={DECK}&pick=a&practice=139&name1=Sari"))
    assert link_on(end).fragment == fragment(DECK, "Sari", "5051")


@pytest.mark.parametrize("pick", ["1", "0", "zz", "f00"])
def test_a_pick_that_makes_no_game_leaves_all_the_cards(pick):
    setup = read_link(GAMES["pairs"], f"deck={DECK}&pick={pick}&practice=1").game.setup
    assert (setup.is_picked, setup.round.total) == (False, 4)


def test_one_picks_token_does_not_fit_another():
    digests = {read_link(GAMES["pairs"], f"deck={DECK}&pick={pick}").game.digest for pick in ("3", "c", "")}
    assert len(digests) == 3


def test_the_page_of_results_knows_every_theme_by_the_id_in_its_links(client):
    known = json.loads(soup(client.get("/en/class-results/")).select_one("#results-data").string)["themes"]
    assert len(known) == len(THEMES)
    theme = THEMES["english"]
    cards = cards_id(theme.id, theme.pair_keys)
    count = len(known[cards]["pairs"])
    end = soup(client.get(f"/en/?theme=english&name1=Sari&practice=1{'3' * count}"))
    assert link_on(end).fragment == write_result(cards=cards, at=ENDED, marks="0" * count, name="Sari")


def test_without_script_the_page_of_results_says_so_and_has_nothing_to_post(client):
    page = soup(client.get("/en/class-results/"))
    assert "needs JavaScript" in page.select_one("#no-script:not([hidden])").text
    assert page.select("#inbox[hidden] textarea#messages") and not page.select("main [name]")
