import random

import pytest

from pairs_site.games.pairs.computer import MEMORY, choose, remember
from pairs_site.games.pairs.state import Deal
from tests.support.pairs import Dealt

LEVELS = [*MEMORY, "expert"]


def computer_turns(level, seed):
    """The table before each of the computer's flips, in a game against a careless person."""
    rng, table = random.Random(seed), Dealt(f"opponent={level}", seed)
    while not table.state.over:
        if table.state.turn:
            yield table
            table.act("step")
        else:
            table.flip(rng.randrange(16))


def choice(table, state):
    return table.game.act(state, ("step", "1"), table.dealer).turned[-1]


@pytest.mark.parametrize("level", LEVELS)
def test_changing_the_unseen_cards_cannot_change_its_choice(level):
    rng, changed = random.Random(0), 0
    for seed in range(20):
        for table in computer_turns(level, seed):
            state = table.state
            unseen = [card for card in range(16) if not state.seen >> card & 1]
            slots = list(state.deal.slots)
            for card, other in zip(unseen, rng.sample(unseen, len(unseen)), strict=True):
                slots[card] = state.deal.slots[other]
            changed += slots != state.deal.slots
            assert choice(table, state._replace(deal=Deal(state.deal.pairs, slots))) == choice(table, state)
    assert changed > 100


@pytest.mark.parametrize("level", LEVELS)
def test_on_its_turn_cards_do_nothing_and_a_reopened_game_makes_the_same_choice(level):
    for table in computer_turns(level, 1):
        game, state = table.game, table.state
        assert all(table.flip(card) is state for card in range(16))
        assert choice(table, game.unpack(game.pack(state), table.dealer)) == choice(table, state)
    assert sum(table.view.status.scores) == 8


def test_a_step_does_nothing_on_a_persons_turn():
    table = Dealt("opponent=easy")
    assert table.state is table.act("step")


def test_memory_keeps_the_newest_misses_and_a_match_frees_only_its_own():
    assert remember(bytes([1, 2, 3, 4]), 5, 6, False, 4) == bytes([3, 4, 5, 6])
    assert remember(bytes([1, 2, 3, 4]), 1, 5, False, 4) == bytes([3, 4, 1, 5])
    assert remember(bytes([1, 2, 3, 4]), 9, 2, True, 4) == bytes([1, 3, 4])
    assert MEMORY == {"easy": 2, "medium": 4, "hard": 6}


def test_it_takes_what_it_knows_and_only_the_expert_holds_back():
    stream = Dealt().dealer.stream("test")
    assert choose(range(8), {1: 0, 3: 2, 6: 2}, None, False, stream) == 3
    assert choose([1, 2, 3, 4, 5], {0: 7, 4: 7}, 0, False, stream) == 4
    # Three pairs, one card known and a new one open: the best second card is the known one.
    seconds = {
        expert: {choose([1, 2, 3, 4, 5], {0: 0, 1: 1}, 0, expert, stream) for _ in range(50)}
        for expert in (True, False)
    }
    assert seconds == {True: {1}, False: {2, 3, 4, 5}}


def test_its_misses_close_by_time_even_where_peoples_wait_for_a_tap():
    table = Dealt("opponent=easy&reveal=tap", 3)
    table.flip(table.pairs[0][0], table.pairs[1][0])
    assert {card.closes for card in table.view.cards} == {0}
    while table.state.turn:
        table.act("step")
    assert [card.closes for card in table.view.cards if card.state == "missed"] == [2, 2]
    assert table.view.status.lock == 2000
