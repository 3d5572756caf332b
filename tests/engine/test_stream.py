from collections import Counter
from itertools import combinations, permutations

import pytest

from pairs_site.engine.stream import Dealer, Stream


def chi_square(counts, cells):
    expected = counts.total() / cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def fed(data):
    def source():
        yield from data
        raise EOFError

    stream = Stream(b"")
    stream._bytes = source()
    return stream


def every_draw(draw, data):
    stream, counts = fed(data), Counter()
    with pytest.raises(EOFError):
        while True:
            counts[draw(stream)] += 1
    return counts


@pytest.mark.parametrize("bound", [1, 3, 36, 129, 255, 256])
def test_every_byte_once_gives_every_number_equally_often(bound):
    fair = Counter(dict.fromkeys(range(bound), 256 // bound))
    assert every_draw(lambda stream: stream.below(bound), range(256)) == fair
    assert every_draw(lambda stream: stream.sample(range(bound), 1)[0], range(256)) == fair


@pytest.mark.parametrize("bound", [257, 480, 40_000])
def test_large_bounds_have_no_bias_either(bound):
    data = b"".join(number.to_bytes(2) for number in range(65536))
    fair = Counter(dict.fromkeys(range(bound), 65536 // bound))
    assert every_draw(lambda stream: stream.below(bound), data) == fair


def test_every_order_is_equally_likely():
    counts = Counter(tuple(Stream(seed.to_bytes(4)).shuffled(range(5))) for seed in range(24_000))
    assert set(counts) == set(permutations(range(5)))
    assert chi_square(counts, 120) < 172  # 119 degrees of freedom, p = 0.001


@pytest.mark.parametrize("size", [2, 5])
def test_every_subset_is_equally_likely(size):
    counts = Counter(frozenset(Stream(seed.to_bytes(4)).subset(range(7), size)) for seed in range(4200))
    assert set(counts) == set(map(frozenset, combinations(range(7), size)))
    assert chi_square(counts, 21) < 45.3  # 20 degrees of freedom, p = 0.001


def test_every_card_reaches_every_place_equally_often():
    shuffles = (Stream(seed.to_bytes(4)).shuffled(range(36)) for seed in range(7200))
    counts = Counter(spot for order in shuffles for spot in enumerate(order))
    assert len(counts) == 36 * 36
    assert chi_square(counts, 36 * 36) < 1424  # 1,225 degrees of freedom scaled by 36/35, p = 0.001


def test_streams_repeat_and_differ_by_seed_purpose_and_counter():
    names = [(b"a", "deal", 0), (b"b", "deal", 0), (b"a", "other", 0), (b"a", "deal", 1), (b"a", "deal", 0)]
    orders = [tuple(Dealer(seed).stream(*name).shuffled(range(500))) for seed, *name in names]
    assert len(set(orders)) == 4 and orders[0] == orders[-1]
    assert sorted(orders[0]) == list(range(500))
