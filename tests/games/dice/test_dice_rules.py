from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from pairs_site.engine.game import Refused
from pairs_site.engine.settings import GameSettings
from pairs_site.engine.stream import Dealer
from pairs_site.games.dice.odds import Chance, ways_to_throw
from pairs_site.games.dice.rules import HISTORY, Dice

ROLL = ("roll", "1")
SIDES = (4, 6, 8, 10, 12, 20)
EVERY_SETTING = list(product(range(1, 11), SIDES))


def dice(count, sides):
    return Dice(GameSettings({"dice": str(count), "sides": str(sides)}))


def is_uniform(counts, kinds):
    """Pearson's statistic lies within five standard deviations of its mean."""
    expected, freedom = counts.total() / kinds, kinds - 1
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    return len(counts) == kinds and statistic < freedom + 5 * (2 * freedom) ** 0.5


@pytest.mark.parametrize("sides", SIDES)
def test_ways_agree_with_listing_every_throw(sides):
    for count in (count for count in range(1, 11) if sides**count <= 300_000):
        assert ways_to_throw(count, sides) == Counter(map(sum, product(range(1, sides + 1), repeat=count)))


def test_every_distribution_has_the_known_size_mean_and_variance():
    for count, sides in EVERY_SETTING:
        ways, outcomes, mean = ways_to_throw(count, sides), sides**count, Fraction(count * (sides + 1), 2)
        assert list(ways) == list(range(count, count * sides + 1))
        assert sum(ways.values()) == outcomes
        assert sum(total * n for total, n in ways.items()) == mean * outcomes
        spread = sum((total - mean) ** 2 * n for total, n in ways.items())
        assert spread == Fraction(count * (sides**2 - 1), 12) * outcomes


def test_every_percentage_keeps_two_significant_digits():
    for count, sides in EVERY_SETTING:
        for ways in ways_to_throw(count, sides).values():
            chance = Chance(ways, sides**count)
            exact = 100 * chance.share
            shown = round(exact, chance.decimals)
            assert abs(shown - exact) <= exact / 20
            assert chance.rounded == (shown != exact)


@pytest.mark.parametrize("sides", SIDES)
def test_dice_are_uniform_and_independent(sides):
    game, dealer = dice(10, sides), Dealer(b"fair")
    throws = [game.throw(number, dealer).faces for number in range(1, 6001)]
    assert {face for faces in throws for face in faces} == set(range(1, sides + 1))
    assert is_uniform(Counter(face for faces in throws for face in faces), sides)
    assert is_uniform(Counter(faces[:2] for faces in throws), sides**2)
    one_after_another = zip(throws[::2], throws[1::2], strict=True)
    assert is_uniform(Counter((first[0], second[0]) for first, second in one_after_another), sides**2)


@pytest.mark.parametrize(("count", "sides"), [(1, 4), (2, 6), (10, 20)])
def test_the_history_is_redrawn_from_the_count(count, sides):
    game, dealer = dice(count, sides), Dealer(b"history")
    state, thrown = game.start(dealer), []
    assert game.unpack(game.pack(state), dealer) == state
    for number in range(1, 300):
        state = game.act(state, ROLL, dealer)
        thrown.insert(0, state[0])
        assert (state[0].number, len(state[0].faces), state[0].total) == (number, count, sum(state[0].faces))
        assert list(state) == thrown[:HISTORY]
        assert len(game.pack(state)) == 6
        assert game.unpack(game.pack(state), dealer) == state


def test_released_tokens_keep_their_throws():
    state = dice(3, 20).unpack(bytes.fromhex("000000000102"), Dealer(b"pinned"))
    assert [(throw.number, throw.faces) for throw in state[:2]] == [(258, (8, 8, 1)), (257, (2, 6, 9))]


@pytest.mark.parametrize("value", ["", "0", "2", "six", "١"])
def test_nonsense_is_refused(value):
    with pytest.raises(Refused):
        dice(2, 6).act((), ("roll", value), Dealer(b""))
