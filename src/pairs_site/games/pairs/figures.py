"""The numbers that the content pages quote."""

from collections.abc import Mapping
from math import log
from typing import Any

from ...decks import link as deck
from ...decks import photos
from .boards import BOARDS, capacity
from .computer import MEMORY
from .odds import chance_of_more, mean_moves, move_distribution
from .options import MAX_NAME, MAX_PUPIL_NAME, MAX_SEATS
from .review import star_limits


def figures() -> Mapping[str, Any]:
    boards = {board: capacity(board) for board in BOARDS}
    usual = boards["4x4"]
    return {
        **{f"cards_{board}": 2 * pairs for board, pairs in boards.items()},
        **{f"pairs_{board}": pairs for board, pairs in boards.items()},
        **{f"mean_{board}": round(float(mean_moves(pairs)), 1) for board, pairs in boards.items()},
        **{f"about_{board}": round(mean_moves(pairs)) for board, pairs in boards.items()},
        **{f"memory_{level}": cards for level, cards in MEMORY.items()},
        "moves_per_pair": round(3 - 2 * log(2), 2),
        "percent_above_mean_4x4": round(100 * chance_of_more(usual, round(mean_moves(usual)))),
        "three_star_slips_4x4": star_limits(usual)[0],
        "max_players": MAX_SEATS,
        "max_name": MAX_NAME,
        "max_pupil_name": MAX_PUPIL_NAME,
        "deck_min_pairs": deck.MIN_PAIRS,
        "deck_max_pairs": deck.MAX_PAIRS,
        "deck_max_side": deck.MAX_SIDE,
        "deck_max_title": deck.MAX_TITLE,
        "deck_max_link": deck.MAX_LINK,
        "max_photos": photos.MAX_PHOTOS,
        "photo_max_word": photos.MAX_WORD,
        "recording_seconds": photos.RECORDING_SECONDS,
        "photo_max_megabytes": photos.MAX_MEGABYTES,
        "boards": [(board, pairs, mean_moves(pairs)) for board, pairs in boards.items()],
        "distribution_4x4": move_distribution(usual),
    }
