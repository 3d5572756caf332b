"""A game with no move tells the player's own pace from one that a link has suggested."""

import pytest


@pytest.fixture
def pace_on_return(script):
    return script("tests/scripts/comfort.js").paceOnReturn


@pytest.mark.parametrize("by", ["back_forward", "reload"])
def test_her_own_pace_follows_her_latest_choice(pace_on_return, by):
    assert pace_on_return({"own": "2", "inAddress": "2", "chosenSince": "4", "by": by}) == "4"


def test_a_pace_that_a_link_suggested_outlasts_a_reload(pace_on_return):
    assert pace_on_return({"own": "1", "inAddress": "2", "chosenSince": "4", "by": "reload"}) == "2"


def test_a_link_that_is_opened_again_counts_again(pace_on_return):
    assert pace_on_return({"own": "2", "inAddress": "2", "chosenSince": "4", "by": "navigate"}) == "2"
