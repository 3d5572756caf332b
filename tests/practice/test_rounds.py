"""Which pairs each board of a round asks for."""

import random
from itertools import pairwise

import pytest

from pairs_site.decks.link import Deck
from pairs_site.decks.themes import deck_theme
from pairs_site.games.pairs.practice import START, read_round
from tests.support.site import THEMES


def deck(count, answers=1000):
    return deck_theme(Deck("", tuple((f"kata {n}", f"word {n % answers}") for n in range(count))))


def played(theme, rng, misses):
    """Each board's pairs, and the finished round. Only its code goes from board to board."""
    boards, round = [], read_round(START, theme)
    while not round.over:
        families = theme.selected(round.board).families
        assert 2 <= len(families) <= 8 and {len(family) for family in families} == {1}
        boards.append([family[0].id for family in families])
        missed = {pair for pair in boards[-1] if misses(pair, len(boards))}
        proved = set(rng.sample(boards[-1], len(families) - 1)) - missed
        earlier, round = round, read_round(round.after(proved=proved, missed=missed).code, theme)
        assert not round.restarted and round.known >= earlier.known and len(boards) < 40 * round.total
    return boards, round


@pytest.mark.parametrize("seed", range(20))
def test_with_no_mistake_40_pairs_are_met_within_6_boards_and_all_end_known(seed):
    boards, round = played(deck(40), random.Random(seed), lambda *_: False)
    assert len({pair for board in boards[:6] for pair in board}) == 40
    assert (round.known, round.first_try, round.hard, round.hard_ones) == (40, 40, [], "")


def test_a_miss_comes_back_after_one_board_and_is_known_then_but_not_at_the_first_try():
    boards, round = played(deck(40), random.Random(1), lambda pair, board: (pair, board) == ("2", 1))
    assert ["2" in board for board in boards[:3]] == [True, False, True]
    assert (round.known, round.first_try) == (40, 39)
    assert [sides[0].text for sides in round.hard] == ["kata 2"]
    assert "2" in [pair.id for pair in round.theme.selected(round.hard_ones).pairs]


def test_the_last_pair_proves_nothing_and_comes_back_at_once():
    first = read_round(START, deck(3))
    second = first.after(proved={"0", "1"}, missed=())
    assert (second.known, second.asked, second.opening_pair) == (2, [2], "2")
    assert first.opening_pair is None


def test_a_pupil_who_knows_nothing_meets_new_pairs_on_every_board_and_still_comes_to_an_end():
    boards, round = played(deck(40), random.Random(1), lambda *_: True)
    met = [{pair for board in boards[:count] for pair in board} for count in range(1, 8)]
    assert all(len(later - earlier) >= 5 for earlier, later in pairwise(met[:6]))
    assert (round.known, len(round.hard)) == (0, 40)


@pytest.mark.parametrize(
    "theme", [*THEMES.values(), deck(2), deck(100), deck(30, answers=2)], ids=lambda t: t.id
)
def test_any_cards_are_gone_through_whole(theme):
    rng = random.Random(theme.id)
    boards, round = played(theme, rng, lambda *_: rng.random() < 0.3)
    assert {pair for board in boards for pair in board} == {pair.id for pair in theme.pairs}
    assert round.first_try + len(round.hard) == round.total


@pytest.mark.parametrize("code", ["2", "100", "10000", "1zzz", "1555", "1iii", "1٣٣٣"])
def test_a_damaged_code_starts_again(code):
    round = read_round(code, deck(3))
    assert round.restarted and round.code == "1000"


def test_a_version_1_code():
    round = read_round("1039e14n", deck(7))
    assert (round.known, round.first_try, round.not_due, round.asked, len(round.hard)) == (3, 1, 1, [4, 0], 3)
