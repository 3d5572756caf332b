"""Finding pictures in the editor, without script."""

import random

import pytest

from pairs_site.wordlists.draft import Draft
from pairs_site.wordlists.picturing import pairs_in, with_pictures
from pairs_site.wordlists.reader import read_list
from tests.support.editor import Editor
from tests.support.forms import soup

INDONESIAN = "/buat-kartu/"


def press(editor, selector):
    button = editor.page.select_one(selector)
    return editor.send(address=INDONESIAN, **{button["name"]: button["value"]})


def typed(client, text, **fields):
    return Editor(client, INDONESIAN).send(address=INDONESIAN, pairs=text, **fields)


def test_a_deck_is_made_from_searches_alone_and_its_pictures_travel_in_the_link(client):
    editor = typed(client, "", find="bebek", search="1")
    assert editor.response.status_code == 200 and not editor.warnings
    press(editor, "#found-1").send(address=INDONESIAN, find="jera")
    assert press(editor, "#found-1").text == "bebek = 🦆\njerapah = 🦒"
    paper = soup(client.get(editor.page.select_one("#print")["href"]))
    assert paper.select_one(".face img")["alt"] == "bebek"
    assert "Tidak ada gambar" in editor.send(address=INDONESIAN, find="<b>zzz").page.select_one("#found").text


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
        ("sapi = 🐮\nkuda = 🐴\nbebek =", ["sapi|🐮", "kuda|🐴", "bebek|🦆"]),
    ],
)
def test_every_word_is_offered_a_picture_and_nothing_changes_until_she_agrees(client, text, pairs):
    editor = press(typed(client, text), "#offer")
    assert editor.text == text
    assert press(editor, "#use-all").pairs == pairs
    assert not editor.warnings and editor.page.select("#play")


def test_one_offer_is_taken_alone_and_a_picture_can_be_changed(client):
    editor = press(press(typed(client, "ayam\nkucing\ntaplak"), "#offer"), "#offer-1-2")
    assert editor.pairs == ["ayam|🐓", "kucing|kucing", "taplak|taplak"]
    assert [row.bdi.text for row in editor.page.select(".offer")] == ["kucing"]
    assert "taplak" in editor.page.select_one("#no-picture").text
    assert editor.send(address=INDONESIAN, picture="🐔 Ayam").pairs[0] == "ayam|🐔"
    assert not press(editor, "#offer").page.select("#offers")


def test_the_title_and_the_lines_that_were_left_out_or_faulty_stay(client):
    long = "x" * 70
    text = f"Kosakata Hewan\n\nIndonesia = Inggris\nbebek = duck\nsapi = cow\nkuda = {long}"
    editor = typed(client, text, picture="🦆 bebek")
    assert editor.causes("#as-read")[0] == "title" and editor.pairs == ["🦆|duck", "sapi|cow"]
    assert editor.text == f"Kosakata Hewan\nIndonesia = Inggris\n🦆 = duck\nsapi = cow\nkuda = {long}"


@pytest.mark.parametrize("value", ["bebek", "x bebek", "🦆", "🦆 \0", "🦆🦆 bebek"])
def test_what_is_no_picture_and_word_changes_nothing(client, value):
    assert typed(client, "bebek\nsapi", picture=value).text == "bebek\nsapi"


def test_pictures_can_be_taken_back(client):
    editor = typed(client, "1. bebek : duck\n2. sapi : cow", picture="🦆 bebek")
    assert editor.send(address=INDONESIAN, undo='["a", 1]', picture="🐮 sapi").pairs == ["🦆|duck", "🐮|cow"]
    assert press(editor, "#undo").pairs == ["🦆|duck", "sapi|cow"]


def test_a_corrected_file_still_replaces_the_one_that_got_pictures(client):
    editor = typed(client, "ular = snake").send(("a.csv", b"bebek;duck\nsapi;cow"), INDONESIAN)
    editor.send(address=INDONESIAN, picture="🦆 bebek").send(("a.csv", b"bebek;duck\nkuda;horse"), INDONESIAN)
    assert editor.pairs == ["ular|snake", "bebek|duck", "kuda|horse"]


def test_a_list_that_was_not_read_to_its_end_is_left_alone(client):
    text = "a;b;c\nd;e;f\ng;h;i"
    assert typed(client, text, picture="🦆 bebek").text == text


def test_adding_a_picture_changes_no_other_pair():
    words = [
        "a = b",
        "1. x",
        "- y",
        "3,5",
        'say "hi"',
        "Total",
        "#tag",
        "*bold*",
        "No",
        "q;r",
        "<b>",
        "z:",
        "قطة",
    ]
    chance = random.Random(1)
    for _ in range(150):
        sides = [word.replace('"', '""') for word in chance.sample(words, 6)]
        draft = Draft("\n".join(f'"{a}"\t"{b}"' for a, b in zip(sides[::2], sides[1::2], strict=True)))
        reading = read_list(draft.text)
        after = with_pictures(draft, reading, {"bebek": "🦆"})
        entries = read_list(after.text, after.title, after.choices).entries
        assert [entry.sides for entry in entries] == [*pairs_in(reading).values(), ("bebek", "🦆")], (
            draft.text
        )
