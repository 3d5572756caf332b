"""Exact results for players who forget nothing.

Both recurrences run over (pairs left, seen cards whose partners are unseen).
"""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import cache


@cache
def move_distribution(pairs: int, known: int = 0) -> Mapping[int, Fraction]:
    """The chance of each number of moves that one player needs with best play."""
    if pairs == known:
        return {pairs: Fraction(1)}
    unseen = 2 * pairs - known
    second = Fraction(unseen - known, unseen * (unseen - 1))  # a new picture first, then one given card
    outcomes = [  # chance, moves spent, the position afterwards
        (Fraction(known, unseen), 1, (pairs - 1, known - 1)),
        (second, 1, (pairs - 1, known)),
        (second * known, 2, (pairs - 1, known)),
        (second * (unseen - known - 2), 1, (pairs, known + 2)),
    ]
    chances: dict[int, Fraction] = defaultdict(Fraction)
    for chance, spent, position in outcomes:
        if chance:
            for moves, later in move_distribution(*position).items():
                chances[moves + spent] += chance * later
    return dict(sorted(chances.items()))


@cache
def mean_moves(pairs: int) -> Fraction:
    return sum((moves * chance for moves, chance in move_distribution(pairs).items()), Fraction())


def chance_of_more(pairs: int, moves: int) -> Fraction:
    """How often perfect play needs more than this many moves."""
    return sum((chance for needed, chance in move_distribution(pairs).items() if needed > moves), Fraction())


@cache
def no_pass(pairs: int, known: int) -> tuple[Fraction, bool]:
    """For two players: the mover's expected lead, and whether a known card is the best second card.

    Turning a known card after a new picture gives the other player nothing (Zwick and Paterson's 1-move).
    """
    if pairs == known:
        return Fraction(pairs), False
    unseen = 2 * pairs - known
    fresh = unseen - known - 2  # unseen cards that match neither the first card nor a known one
    explore = (1 - known) * (1 + no_pass(pairs - 1, known)[0])
    if fresh:
        explore -= fresh * no_pass(pairs, known + 2)[0]
    best, hold_back = explore / (unseen - 1), False
    lead = Fraction()
    if known:
        if (waiting := -no_pass(pairs, known + 1)[0]) > best:
            best, hold_back = waiting, True
        lead = Fraction(known, unseen) * (1 + no_pass(pairs - 1, known - 1)[0])
    return lead + Fraction(unseen - known, unseen) * best, hold_back
