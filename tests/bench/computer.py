"""The computer's levels against each other, beside the win rates that they should have."""

from pairs_site.engine.stream import Stream
from pairs_site.games.pairs.computer import MEMORY, choose, remember

from .figures import Amount, Figures

GAMES = 4000
# Win, draw and loss in per cent, by the number of pairs. "perfect" forgets nothing but never holds back.
EXPECTED = {
    ("medium", "easy"): {8: (79, 12, 9), 18: (95, 3, 2)},
    ("hard", "medium"): {8: (64, 13, 22), 18: (82, 8, 10)},
    ("expert", "hard"): {8: (57, 10, 33), 18: (95, 2, 3)},
    ("expert", "perfect"): {8: (52.5, 10.1, 37.4), 18: (55.2, 7.3, 37.5)},
}


def _lead(levels: tuple[str, str], pairs: int, seed: int) -> int:
    """The first level's lead at the end of one game. The levels start in turn."""
    stream = Stream(seed.to_bytes(4))
    faces = [slot // 2 for slot in stream.shuffled(range(2 * pairs))]
    closed, memories, turn, lead = list(range(2 * pairs)), [b"", b""], seed % 2, 0
    while closed:
        expert, known = levels[turn] == "expert", {card: faces[card] for card in memories[turn]}
        first = choose(closed, known, None, expert, stream)
        others = [card for card in closed if card != first]
        second = choose(others, known | {first: faces[first]}, first, expert, stream)
        matched = faces[first] == faces[second]
        memories = [
            remember(memory, first, second, matched, MEMORY.get(level, 2 * pairs))
            for memory, level in zip(memories, levels, strict=True)
        ]
        if matched:
            closed, lead = [card for card in others if card != second], lead + (-1 if turn else 1)
        else:
            turn = 1 - turn
    return lead


def computer() -> Figures:
    for levels, by_size in EXPECTED.items():
        for pairs, expected in by_size.items():
            leads = [_lead(levels, pairs, seed) for seed in range(GAMES)]
            counts = [sum(lead > 0 for lead in leads), leads.count(0), sum(lead < 0 for lead in leads)]
            rates = [100 * count / GAMES for count in counts]
            gap = max(abs(rate - wanted) for rate, wanted in zip(rates, expected, strict=True))
            name = f"{' against '.join(levels)}, {pairs} pairs: {'/'.join(f'{rate:.1f}' for rate in rates)}"
            yield Amount(f"{name}, off by", gap, "%", budget=3)
