"""Walks whole game trees, against a plain minimax that shares no code with the computer."""

from functools import cache

import pytest

from pairs_site.games.tictactoe import computer
from pairs_site.games.tictactoe.computer import LEVELS

LINES = [{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}]
EMPTY = frozenset()


def has_line(marks):
    return any(line <= marks for line in LINES)


def free(mine, theirs):
    return set(range(9)) - mine - theirs


def bits(marks):
    return sum(1 << square for square in marks)


def choices(level, mine, theirs):
    return set(LEVELS[level](bits(mine), bits(theirs)))


@cache
def minimax(mine, theirs):
    if has_line(theirs):
        return -1
    return max((-minimax(theirs, mine | {square}) for square in free(mine, theirs)), default=0)


def explore(level, computer_starts):
    """The computer's turns and the endings, over every move of the player and every choice of its own."""
    turns, endings = set(), set()

    @cache
    def walk(mine, theirs, my_turn):
        if has_line(mine) or has_line(theirs) or not free(mine, theirs):
            endings.add("won" if has_line(mine) else "lost" if has_line(theirs) else "drawn")
        elif my_turn:
            turns.add((mine, theirs))
            picks = choices(level, mine, theirs)
            assert picks and picks <= free(mine, theirs)
            for square in picks:
                walk(mine | {square}, theirs, False)
        else:
            for square in free(mine, theirs):
                walk(mine, theirs | {square}, True)

    walk(EMPTY, EMPTY, computer_starts)
    return turns, endings


starters = pytest.mark.parametrize("computer_starts", [False, True])


@starters
def test_unbeatable_loses_no_game(computer_starts):
    assert explore("unbeatable", computer_starts)[1] == {"won", "drawn"}


@starters
def test_unbeatable_never_lets_a_win_go(computer_starts):
    for mine, theirs in explore("unbeatable", computer_starts)[0]:
        for square in choices("unbeatable", mine, theirs):
            assert -minimax(theirs, mine | {square}) == minimax(mine, theirs)


@starters
@pytest.mark.parametrize("level", ["easy", "medium"])
def test_the_other_levels_can_be_beaten(level, computer_starts):
    assert explore(level, computer_starts)[1] == {"won", "drawn", "lost"}


@starters
@pytest.mark.parametrize("level", ["medium", "unbeatable"])
def test_a_win_is_taken_and_otherwise_a_threat_is_blocked(level, computer_starts):
    for mine, theirs in explore(level, computer_starts)[0]:
        wins = {square for square in free(mine, theirs) if has_line(mine | {square})}
        blocks = {square for square in free(mine, theirs) if has_line(theirs | {square})}
        assert choices(level, mine, theirs) <= (wins or blocks or free(mine, theirs))


@starters
def test_no_move_needs_a_large_search_even_in_a_fresh_process(computer_starts):
    for mine, theirs in explore("unbeatable", computer_starts)[0]:
        computer._value.cache_clear()
        choices("unbeatable", mine, theirs)
        assert computer._value.cache_info().misses < 400  # of the game's 5,478 positions
