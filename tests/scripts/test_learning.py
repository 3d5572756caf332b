"""When a pair that a pupil has learned is asked again."""

import pytest

WORDS = ["satu", "dua", "tiga", "empat"]


@pytest.fixture
def sari(script):
    pupil = script("tests/scripts/learning.js")
    pupil.reset()
    pupil.setDay(0)
    return pupil


def test_each_pair_comes_back_after_1_3_and_7_days(sari):
    sari.practise(WORDS)
    due_on = []
    for day in range(1, 20):
        sari.setDay(day)
        if sari.dueCount():
            due_on.append(day)
            assert sari.practise(WORDS) == WORDS
    assert due_on == [1, 4, 11, 18]


def test_a_second_round_on_one_day_does_not_put_a_pair_off(sari):
    for _ in range(2):
        sari.practise(WORDS)
    sari.setDay(1)
    assert sari.dueCount() == len(WORDS)


def test_an_edited_deck_takes_the_old_ones_place_and_asks_only_its_new_pairs(sari):
    sari.practise(WORDS)
    assert sari.practise([*WORDS[1:], "lima"]) == ["lima"]
    assert sari.deckCount() == 1
