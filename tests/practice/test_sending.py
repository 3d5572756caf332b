"""Sending a practice as homework, and what stays off the pupil's page, without script."""

import io
import json
from hashlib import sha256
from urllib.parse import parse_qs, urlsplit
from zipfile import ZipFile

import pytest

from pairs_site.decks.link import Deck, encode
from pairs_site.pages.views.qr import qr_code
from tests.support.editor import Editor
from tests.support.forms import soup
from tests.support.practice import word_deck

MARKUP = "</textarea><b>&amp;\"'"
DECK = word_deck(5, MARKUP)
TEACHERS_OWN = "name1=Rina&reveal=4&clock=off&sound=on&engine=server&players=2&board=2x3"


def homework_page(client, address):
    return soup(client.get(soup(client.get(address)).select_one("a#homework")["href"]))


def asked_in(link):
    return parse_qs(urlsplit(link["href"]).query)


@pytest.mark.parametrize(
    ("address", "cards"),
    [
        ("/tema/english/", "theme=english"),
        (f"/?theme=english&{TEACHERS_OWN}", "theme=english"),
        (f"/?deck={DECK}&{TEACHERS_OWN}", f"deck={DECK}"),
        (f"/buat-kartu/?deck={DECK}", f"deck={DECK}"),
    ],
)
def test_each_page_of_learning_cards_leads_to_the_link_of_their_practice(client, address, cards):
    link = homework_page(client, address).select_one("#address")["value"]
    assert link == f"https://pairs.example/?{cards}&practice=1"


def test_a_theme_of_pictures_is_not_offered_as_homework(client):
    assert not soup(client.get("/?theme=food")).select("#homework")


def test_nothing_of_the_teachers_own_is_sent_even_if_her_address_holds_it(client):
    page = soup(client.get(f"/?deck={DECK}&{TEACHERS_OWN}&practice=133000&homework=1"))
    assert page.select_one("#address")["value"] == f"https://pairs.example/?deck={DECK}&practice=1"


def test_the_message_the_qr_code_and_classroom_hold_the_same_link(client):
    page = homework_page(client, f"/en/?deck={DECK}")
    link, message = page.select_one("#address")["value"], page.select_one("#message").text
    assert message.split("\n")[::2] == [f"Homework: {MARKUP}", link]
    assert asked_in(page.select_one("#whatsapp")) == {"text": [message]}
    assert asked_in(page.select_one("#classroom")) == {"url": [link]}
    assert page.select_one("#qr path")["d"] == qr_code(link).path


def test_classroom_is_left_out_for_a_link_that_it_would_refuse(client):
    long = encode(Deck("", tuple((sha256(bytes([n])).hexdigest()[:40], str(n)) for n in range(100))))
    page = homework_page(client, f"/?deck={long}")
    assert page.select("#whatsapp") and not page.select("#classroom")


def test_another_language_sends_the_same_cards_in_that_language(client):
    other = homework_page(client, "/tema/english/").select_one(".languages [hreflang=ar]")
    link = soup(client.get(other["href"])).select_one("#address")["value"]
    assert link == "https://pairs.example/ar/?theme=english&practice=1"


def test_a_damaged_deck_is_refused(client):
    assert client.get("/?deck=1abc&homework=1").status_code == 400


def test_each_set_of_a_long_list_is_its_own_homework(client):
    editor = Editor(client, "/buat-kartu/")
    editor.press("#read", pairs="\n".join(f"kata {n} = word {n}" for n in range(150)))
    decks = [asked_in(link)["deck"] for link in editor.page.select("#sets a[data-set]")]
    sent = [asked_in(link) for link in editor.page.select("#sets a[data-homework]")]
    assert len(decks) == 2 and sent == [{"deck": deck, "homework": ["1"]} for deck in decks]


def test_the_file_and_the_package_open_in_the_practice(client):
    page = homework_page(client, "/tema/english/")
    file = client.get(page.select_one("#download")["href"])
    package = ZipFile(io.BytesIO(client.get(page.select_one("#scorm")["href"]).content))
    assert json.loads(soup(file).select_one("#contents").text)["query"] == "theme=english&practice=1"
    assert b'"query":"theme=english&practice=1"' in package.read("index.html")


def test_the_race_through_every_pair_opens_from_the_homework(client):
    form = homework_page(client, f"/?deck={DECK}").select_one("form:has(#deck-race)")
    room = soup(client.post(form["action"], data={"open": "race"}, follow_redirects=True))
    assert room.select_one("#mastery")["data-total"] == "5"


def test_the_pupils_page_has_her_comfort_and_no_other_tool(client):
    side = soup(client.get(f"/?deck={DECK}&practice=1")).select_one(".side")
    assert {field["name"] for field in side.select("[name]")} == {"reveal", "engine", "resume"}
    assert not side.select("a")


def test_a_pupil_changes_her_pace_and_stays_in_the_practice(client):
    apply = soup(client.get(f"/?deck={DECK}&practice=1")).select_one("#apply")
    page = soup(client.post(apply["formaction"], data={"resume": apply["value"], "reveal": "4"}))
    assert page.select("#mastery") and page.select_one("[name=reveal][checked]")["value"] == "4"


def test_a_practice_on_the_projector_changes_its_pace_and_starts_no_other_game(client):
    corner = soup(client.get(f"/?deck={DECK}&practice=1&view=projector")).select_one("#teams")
    assert not corner.select("a, [name=new]")
    fields = {field["name"]: field["value"] for field in corner.select("[type=hidden], #apply")}
    page = soup(client.post(corner.select_one("#apply")["formaction"], data=fields | {"reveal": "4"}))
    assert page.select(".projector #mastery") and page.select_one("[name=reveal][checked]")["value"] == "4"
