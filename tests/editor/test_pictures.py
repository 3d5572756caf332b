"""Emoji as pictures: finding one by a word, and how it shows on a card."""

import pytest

from pairs_site.decks.link import Deck, encode
from pairs_site.decks.pictures import is_picture
from pairs_site.editor.picture_search import Likeness, find_pictures
from tests.support.forms import soup
from tests.support.site import DATA


def found(word, *codes):
    return [each.emoji for each in find_pictures(word, [DATA.languages[code] for code in codes])]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (
            "id",
            {"bebek": "🦆", " KUCING ": "🐱", "kupu-kupu": "🦋", "air": "💧", "Jepang": "🇯🇵", "beb": "🦆"},
        ),
        ("en", {"duck": "🦆", "sun": "☀️", "cat": "🐱"}),
        ("jv", {"pitik": "🐔", "banyu": "💧", "gedhang": "🍌"}),
        ("ar", {"بطة": "🦆", "القِطَّة": "🐱", "شمس": "☀️"}),
    ],
)
def test_a_word_finds_its_plainest_picture_first(code, words):
    assert {word: found(word, code)[0] for word in words} == words


def test_a_later_language_is_asked_only_for_a_word_that_the_first_lacks():
    assert found("duck", "id", "en")[0] == "🦆"
    assert found("air", "id", "en") == found("air", "id")


@pytest.mark.parametrize("page", ["id", "en", "jv", "ar"])
def test_dog_finds_the_dog_on_any_page_and_never_the_hot_dog(page):
    pictures = found("dog", page, "id", "en")
    assert pictures[0] == "🐶"
    assert "🌭" not in pictures


@pytest.mark.parametrize(
    ("code", "word"),
    [("id", "meja"), ("id", "piring"), ("en", "table"), ("en", "chair"), ("jv", "meja"), ("ar", "طاولة")],
)
def test_a_thing_without_a_picture_is_not_given_one_that_only_has_to_do_with_it(code, word):
    assert found(word, code) == []


@pytest.mark.parametrize("word", ["", " ", "|", "?!", "zzzz", "a" + "\u0301" * 5000 + "zq"])
def test_what_is_no_word_finds_nothing(word):
    assert not [
        each for each in find_pictures(word, [DATA.languages["en"]]) if each.likeness is Likeness.NAME
    ]


@pytest.mark.parametrize(
    ("word", "emoji"), [("sloth", "🦥"), ("garlic", "🧄"), ("chair", "🪑"), ("finger", "🖕")]
)
def test_nothing_is_offered_that_android_9_lacks_or_a_class_should_not_see(word, emoji):
    assert emoji not in found(word, "en")
    assert found("llama", "en") == ["🦙"]  # among the last that it has


def test_only_one_emoji_alone_is_a_picture():
    assert all(map(is_picture, ["🦆", "👩‍🏫", "👍🏽", "🇮🇩", "☀️", "☀", "⬆️"]))
    assert not any(map(is_picture, ["🦆🦆", "🦆 duck", "→", "√", "7", "ح", "猫"]))


def test_a_picture_side_is_our_drawing_if_there_is_one_and_is_named(client):
    deck = encode(Deck("", (("duck", "🦆"), ("llama", "🦙"), ("Japan", "🇯🇵"))))
    faces = soup(client.get(f"/cetak-kartu/?deck={deck}")).select(".face > *")[1::2]
    assert [face.get("alt") or face["aria-label"] for face in faces] == ["bebek", "llama", "Jepang"]
    assert "/noto/duck." in faces[0]["src"] and "/flags/jp." in faces[2]["src"]
    assert faces[1].text == "🦙" and "emoji" in faces[1]["class"]
    assert faces[0]["src"] in client.get(f"/deck.json?deck={deck}").json()["files"]
