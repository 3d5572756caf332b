import json
from fractions import Fraction

import pytest

from pairs_site.games.pairs.odds import chance_of_more, mean_moves, move_distribution, no_pass
from tests.support import FIXTURES

EXACT = json.loads((FIXTURES / "exact-odds.json").read_text())


def test_the_means_are_exact():
    assert {pairs: str(mean_moves(int(pairs))) for pairs in EXACT["solo_mean"]} == EXACT["solo_mean"]


def test_the_distributions_are_exact():
    for pairs, chances in EXACT["solo_distribution"].items():
        assert move_distribution(int(pairs)) == {int(moves): Fraction(p) for moves, p in chances.items()}
    assert round(100 * chance_of_more(8, 12)) == 45


def test_the_two_player_strategy():
    for pairs, row in EXACT["no_pass"].items():
        for known, (lead, best_moves) in enumerate(row):
            found, hold_back = no_pass(int(pairs), known)
            assert float(found) == pytest.approx(lead, abs=1e-6)
            assert (1 if hold_back else 2) in best_moves
