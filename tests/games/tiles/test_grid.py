import random
from collections import Counter
from itertools import groupby

import pytest

from pairs_site.engine.stream import Dealer
from pairs_site.games.tiles.grid import DIRECTIONS, Position, moved, stuck

DEALER = Dealer(b"tiles")


def without_new_tile(position):
    cells = list(position.cells)
    cells[position.move.new] = 0
    return cells


def reference(cells, size, direction):
    """The same move by another method: runs of equal tiles pair off."""
    rows = [list(range(row * size, (row + 1) * size)) for row in range(size)]
    lines = rows if direction in ("left", "right") else list(zip(*rows, strict=True))
    after, score = [0] * len(cells), 0
    for line in lines:
        line = line[::-1] if direction in ("right", "down") else line
        packed = []
        for power, run in groupby(cells[cell] for cell in line if cells[cell]):
            pairs, odd = divmod(len(list(run)), 2)
            packed += [power + 1] * pairs + [power] * odd
            score += pairs * 2 ** (power + 1)
        for cell, power in zip(line, packed, strict=False):
            after[cell] = power
    return after, score


@pytest.mark.parametrize(
    ("row", "expected", "score"),
    [
        ([1, 1, 1, 1], [2, 2, 0, 0], 8),
        ([1, 1, 2, 0], [2, 2, 0, 0], 4),
        ([2, 1, 1, 0], [2, 2, 0, 0], 4),
        ([1, 1, 1, 0], [2, 1, 0, 0], 4),
        ([3, 0, 0, 3], [4, 0, 0, 0], 16),
        ([0, 1, 2, 1], [1, 2, 1, 0], 0),
    ],
)
def test_a_tile_merges_once_a_move_nearest_the_wall_first(row, expected, score):
    after = moved(Position(bytes(row + [0] * 12)), "left", DEALER)
    assert (without_new_tile(after)[:4], after.score) == (expected, score)


@pytest.mark.parametrize("size", [4, 5, 6])
def test_random_boards_move_as_the_reference_does(size):
    chance, idle = random.Random(size), 0
    for _ in range(400):
        powers = chance.choice([range(3), range(1, 4), range(1, 30)])
        before = Position(bytes(chance.choices(powers, k=size * size)), 100, 7)
        results = [moved(before, direction, DEALER) for direction in DIRECTIONS]
        assert stuck(before.cells) == all(after is before for after in results)
        for direction, after in zip(DIRECTIONS, results, strict=True):
            cells, score = reference(before.cells, size, direction)
            if cells == list(before.cells):
                assert after is before
                idle += 1
                continue
            assert (without_new_tile(after), after.score, after.moves) == (cells, 100 + score, 8)
            arrived = [0] * len(cells)
            for power, start, end in after.move.slides:
                assert before.cells[start] == power
                arrived[end] += 2**power
            assert arrived == [power and 2**power for power in cells]
    assert idle > 50


def test_new_tiles_are_nine_twos_to_a_four_on_any_empty_cell():
    draws = 6000
    results = [moved(Position(bytes([0, 1] + [0] * 14), moves=n), "left", DEALER) for n in range(draws)]
    powers = Counter(after.cells[after.move.new] for after in results)
    places = Counter(after.move.new for after in results)
    assert powers.keys() == {1, 2}
    assert powers[2] / draws == pytest.approx(0.1, abs=0.012)
    assert places.keys() == set(range(1, 16))
    assert all(count == pytest.approx(draws / 15, rel=0.2) for count in places.values())
