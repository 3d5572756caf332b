"""How a finished solo game went."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from .odds import chance_of_more, move_distribution
from .state import State

MOST_STARS = 3


class Review(NamedTuple):
    slips: int
    lucky: int
    stars: int
    forgotten: frozenset[int]  # the cards of the pairs that caused most slips, or any slip on a face-up board
    distribution: Mapping[int, Fraction]
    matched_share: Fraction  # of perfect games, those that take this many moves or more

    @property
    def rarely_matched(self) -> bool:
        """Whether the share would show as 0%."""
        return self.matched_share < Fraction(1, 100)


def star_limits(pairs: int) -> tuple[int, int]:
    """The most slips that still earn three stars, and two."""
    return pairs // 4, pairs


def stars(state: State, *, face_up: bool) -> int:
    slips = state.slips * (2 if face_up else 1)  # with nothing to remember, each counts double
    return 1 + sum(slips <= limit for limit in star_limits(len(state.owners) // 2))


def review(state: State, *, face_up: bool) -> Review:
    pairs = len(state.owners) // 2
    counts = [count + state.forgotten[state.deal.partner(card)] for card, count in enumerate(state.forgotten)]
    enough = 1 if face_up else max(counts)
    return Review(
        slips=state.slips,
        lucky=state.lucky,
        stars=stars(state, face_up=face_up),
        forgotten=frozenset(card for card, count in enumerate(counts) if count and count >= enough),
        distribution=move_distribution(pairs),
        matched_share=chance_of_more(pairs, state.moves - 1),
    )
