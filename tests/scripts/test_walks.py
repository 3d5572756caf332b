"""Seeded random walks through the browser's state, transport and storage. walks/model.js says what must hold.

A failure prints its seed and the fewest steps that still fail, as a case for cases/walks.json.
"""

import json
import os

import pytest

from tests.support.kits import cards_of, kit_of
from tests.support.scripts import cases, each_case
from tests.support.site import GAMES, THEMES

WALKS = int(os.environ.get("WALKS", "50"))  # of each kind
FIRST_SEED = int(os.environ.get("WALK_SEED", "0"))

_USUAL_SIGHTS = {"opening", "playing", "paused", "refused", "a takeover", "an offer taken", "a refused save"}
_RESULT = {"finished", "a result reopened"}
# Each kind's game, and the modes and rarer things that its walks must come to.
KINDS = {
    "pairs": ("pairs", {*_USUAL_SIGHTS, *_RESULT, "lagging", "reconnecting"}),
    "pairs for two": ("pairs", {*_USUAL_SIGHTS, *_RESULT, "a held tap"}),
    "pairs with the computer": ("pairs", {*_USUAL_SIGHTS, *_RESULT}),
    "pairs that only the service deals": ("pairs", {*_RESULT, "unreachable", "reconnecting"}),
    "tiles": ("tiles", {*_USUAL_SIGHTS, "waiting"}),
    "mines": ("mines", {*_USUAL_SIGHTS, *_RESULT, "waiting", "unreachable"}),
    "tictactoe": ("tictactoe", _USUAL_SIGHTS),
    "dice": ("dice", _USUAL_SIGHTS),
    "cards": ("cards", {*_USUAL_SIGHTS, *_RESULT}),
    "aim": ("aim", {*_RESULT, "a takeover", "a finished game giving way"}),
}


@pytest.fixture
def walker(script):
    return script("tests/scripts/walks/walk.js")


def files_for(kind):
    game, _ = KINDS[kind]
    return {"kit": kit_of(game), "cards": cards_of(THEMES["animals"])}


def test_every_game_is_walked():
    assert {game for game, _ in KINDS.values()} == set(GAMES)


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_is_lost_on_a_random_walk(walker, kind):
    outcome = walker.walk(kind, files_for(kind), [*range(FIRST_SEED, FIRST_SEED + WALKS)])
    if outcome["failure"]:
        pytest.fail(json.dumps(outcome["failure"]), pytrace=False)
    assert KINDS[kind][1] - set(outcome["sights"]) == set()


@each_case(cases("walks"))
def test_a_walk_that_guards_against_a_rare_fault(walker, case):
    assert walker.replay(case, files_for(case["kind"])) is None
