"""What holds for random and for hostile text."""

import random
import re

import pytest

from pairs_site.decks.link import Deck, DeckError, encode, tidy
from pairs_site.wordlists.reader import read_list, write_list
from pairs_site.wordlists.reading import MAX_BYTES, Choices
from tests.support.lists import ANIMALS, SIGNS, lines

PIECES = [
    *"ab12 ,;:=-|*_.\"'“”()?#•◆①/🐱٣\t\n",
    " = ",
    " - ",
    "1. ",
    "kata",
    "arti",
    "No",
    "sep=",
    "---",
    "\u200d",
]


def noise(chance, most):
    return "".join(chance.choices(PIECES, k=chance.randint(1, most)))


def test_no_line_with_a_word_vanishes_without_a_remark():
    chance = random.Random(2)
    for _ in range(1500):
        sign = chance.choice(SIGNS)
        text = "\n".join(noise(chance, 3) + sign + noise(chance, 3) for _ in range(chance.randint(1, 5)))
        choices = Choices(
            first=chance.choice(["auto", "keep", "drop"]), numbers=chance.choice(["auto", "drop"])
        )
        reading = read_list(text, "", choices)
        assert bool(reading.deck) != bool(reading.faults), text
        if reading.deck and reading.separator != "lines" and not re.search('"[^"]*\n[^"]*"', text):
            named = {item.line for item in (*reading.entries, *reading.omissions)}
            assert {
                n for n, line in enumerate(text.split("\n"), 1) if any(map(str.isalnum, line))
            } <= named, text


def test_any_deck_comes_back_from_the_editor_unchanged():
    chance, tried = random.Random(3), 0
    while tried < 500:
        sides = [tidy(noise(chance, 4)) for _ in range(6)]
        deck = Deck("", tuple(zip(sides[:3], chance.choice([sides[:3], sides[3:]]), strict=True)))
        try:
            encode(deck)
        except DeckError:
            continue
        text, choices = write_list(deck)
        assert read_list(text, "", choices).deck == deck, text
        tried += 1
    total = Deck("", (("Buah", "Jumlah"), ("apel", "3"), ("jeruk", "4"), ("Total", "7")))
    text, choices = write_list(total)
    assert (read_list(text, "", choices).deck, '"' in text) == (total, False)
    assert write_list(Deck("", ANIMALS)) == (lines("{0} = {1}"), Choices())


@pytest.mark.parametrize(
    "piece", [*' \t,"“*-=1(•🐱', " (a", "ab - ", '"",', ' "a', " *a", "\t ", "- ", "1,", "a=", "---\n"]
)
def test_a_full_file_of_one_sign_is_refused(piece):
    """A pattern that backtracks would hang here."""
    assert read_list("x" + piece * (MAX_BYTES // len(piece)) + "y").deck is None
