"""Finding pictures in the editor, without script."""

import pytest

from tests.support.editor import Editor
from tests.support.forms import soup

INDONESIAN = "/buat-kartu/"


def typed(client, text, **fields):
    return Editor(client, INDONESIAN).send(pairs=text, **fields)


def test_a_deck_is_made_from_searches_alone_and_its_pictures_travel_in_the_link(client):
    editor = typed(client, "", find="bebek", search="1")
    assert editor.response.status_code == 200 and not editor.warnings
    editor.press("#found-1").send(find="jera")
    assert editor.press("#found-1").pairs == ["bebek|🦆", "jerapah|🦒"]
    paper = soup(client.get(editor.page.select_one("#print")["href"]))
    assert paper.select_one(".face img")["alt"] == "bebek"
    assert "Tidak ada gambar" in editor.send(find="<b>zzz").page.select_one("#found").text


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("1. Bebek\n2. kucing\n3. taplak", ["Bebek|🦆", "kucing|🐱", "taplak|taplak"]),
        ("duck\tbebek\ncat\tkucing\nfish\t🐠", ["duck|🦆", "cat|🐱", "fish|🐠"]),
        (
            "paint = cat\nbook = buku\nair = udara\nduck = bebek",
            ["paint|cat", "book|📚", "air|udara", "duck|🦆"],
        ),
        ("apple\nbanana", ["apple|🍎", "banana|🍌"]),
    ],
)
def test_every_word_is_offered_a_picture_and_nothing_changes_until_she_agrees(client, text, pairs):
    editor = typed(client, text)
    assert editor.pairs == editor.press("#offer").pairs
    assert editor.press("#use-all").pairs == pairs
    assert not editor.warnings and editor.page.select("#play")


def test_one_offer_is_taken_alone_and_a_picture_can_be_changed(client):
    editor = typed(client, "ayam\nkucing\ntaplak").press("#offer").press("#offer-1-2")
    assert editor.pairs == ["ayam|🐓", "kucing|kucing", "taplak|taplak"]
    assert [row.bdi.text for row in editor.page.select(".offer")] == ["kucing"]
    assert "taplak" in editor.page.select_one("#no-picture").text
    assert editor.send(picture="🐔 Ayam").pairs[0] == "ayam|🐔"
    assert not editor.press("#offer").page.select("#offers")


def test_unticked_rows_stay_as_they_are_and_pictures_can_be_taken_back(client):
    editor = (
        typed(client, "Kosakata Hewan\n\nbebek = duck\nkuda\nsapi = cow").press("#offer").press("#use-all")
    )
    assert (editor.pairs, editor.unticked) == (["🦆|duck", "🐮|cow"], ["Kosakata Hewan|", "kuda|"])
    assert editor.press("#undo").pairs == ["bebek|duck", "sapi|cow"]


def test_a_word_that_she_typed_alone_gets_its_picture_as_its_partner(client):
    assert typed(client, "", a1="kuda", b2="sapi").press("#offer").press("#use-all").pairs == [
        "kuda|🐴",
        "🐮|sapi",
    ]


@pytest.mark.parametrize("value", ["bebek", "x bebek", "🦆", "🦆 \0", "🦆🦆 bebek"])
def test_what_is_no_picture_and_word_changes_nothing(client, value):
    assert typed(client, "bebek\nsapi", picture=value).pairs == ["bebek|bebek", "sapi|sapi"]


def test_another_picture_for_a_word_that_has_given_way_to_one_changes_its_row(client):
    editor = typed(client, "unggas = poultry\nsapi = cow").send(picture="🐔 unggas")
    assert editor.send(picture="🦆 unggas").pairs == ["🦆|poultry", "sapi|cow"]


def test_another_picture_changes_its_row_in_a_deck_that_was_opened_again(client):
    assert typed(client, "🦆 = duck\nsapi = cow").send(picture="🐤 bebek").pairs == ["🐤|duck", "sapi|cow"]
