"""A face-up board: first sides lie in its one half, and second sides in the other."""

from collections.abc import Sequence

from .state import Deal


def columns_for(pairs: int, *, wordy: bool) -> int:
    """Words need the width of a phone."""
    if pairs <= (10 if wordy else 3):
        return 2
    return 4 if wordy or pairs <= 12 else 6


def half_of(card: int, *, pairs: int, columns: int) -> int:
    """0 or 1. A short last row is split in its own middle."""
    row_start = card - card % columns
    return int(2 * (card - row_start) >= min(columns, 2 * pairs - row_start))


def in_halves(slots: Sequence[int], columns: int) -> list[int]:
    """Each half keeps the order of the shuffle."""
    sides = [iter([slot for slot in slots if slot % 2 == side]) for side in (0, 1)]
    return [next(sides[half_of(card, pairs=len(slots) // 2, columns=columns)]) for card in range(len(slots))]


def side_by_side(deal: Deal) -> list[int]:
    """Returns the cards in the order of a finished board: each first side, then its partner."""
    order = []
    for card, slot in enumerate(deal.slots):
        if slot % 2 == 0:
            order += [card, deal.partner(card)]
    return order
