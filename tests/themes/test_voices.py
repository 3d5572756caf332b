"""A side's language, its spoken name, and the style sheets that only it needs."""

import re

import pytest
from bs4 import BeautifulSoup

from pairs_site.decks.link import Deck, encode
from tests.support.forms import Board, soup
from tests.support.site import DATA


def drawn(client, text, folder=""):
    cards = client.get(f"{folder}/deck.json?deck={encode(Deck('', ((text, 'a'), ('b', 'c'))))}").json()
    return cards["families"][0][0]["sides"][0]


@pytest.mark.parametrize(
    ("text", "lang", "spoken", "voice"),
    [
        ("ح", "ar", "حاء", "ar"),
        ("هـ", "ar", "هاء", "ar"),
        ("كِتَاب 2", "ar", "كِتَاب 2", "ar"),
        ("kitab كتاب", None, "kitab كتاب", None),
        ("ꦝ", "jv", "dha", "id"),
        ("ꦗꦮ", "jv", "ꦗꦮ", "jv"),
        ("🦆", None, "bebek", None),
        ("✏️ + 👍🏽", None, "pensil + jempol ke atas", None),
        ("🇯🇵", None, "Jepang", None),
        ("🦆 itik", None, "🦆 itik", None),
        ("2 × 3", None, "2 × 3", None),
    ],
)
def test_a_decks_side_knows_its_language(client, text, lang, spoken, voice):
    side = drawn(client, text)
    assert BeautifulSoup(side["face"], "html.parser").find().get("lang") == lang
    assert (side["spoken"].strip(), side.get("voice")) == (spoken, voice)


def test_an_emoji_is_named_in_the_pages_language(client):
    assert [drawn(client, "🦆", folder)["spoken"].strip() for folder in ("/en", "/ar")] == ["duck", "بطة"]
    assert not [name for name in DATA.assets.hashed if "cldr" in name]


def test_the_service_speaks_a_letter_by_its_name(client):
    board = Board(client, f"/?sound=on&deck={encode(Deck('', (('ح', 'ح'), ('ب', 'ب'))))}")
    board.press("card", 0)
    said = soup(board.response).select_one("[data-speak]")
    assert (said["data-speak"].strip() in ("حاء", "باء"), said["data-voice"]) == (True, "ar")


@pytest.mark.parametrize(
    ("theme", "sheets"),
    [
        ("animals", []),
        ("flags", ["text", "latin"]),
        ("fractions", ["drawings"]),
        ("dots", ["drawings", "text", "latin"]),
        ("javanese", ["text", "latin", "javanese"]),
    ],
)
def test_only_a_theme_that_needs_a_sheet_loads_it(client, theme, sheets):
    for page in ("/", "/cetak-kartu/"):
        assert re.findall(r"/sides/(\w+)", client.get(f"{page}?theme={theme}").text) == sheets
    plan = client.get("/offline.json").json()
    kept = " ".join(plan["themes"][theme] + plan["files"])
    assert re.findall(r"/sides/(\w+)", kept) == sheets
    assert set(re.findall(r"/vendor/(\w+)/\S+woff2", kept)) == set(sheets) - {"drawings", "text"}
