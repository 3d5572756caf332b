"""Each class that Python works out has a rule in the style sheets of the pages that use it."""

import re

import pytest

from pairs_site.decks.link import Deck, encode
from pairs_site.games.aim.targets import RADII
from pairs_site.games.mines.field import LEVELS
from pairs_site.games.pairs.view import COMPUTER_MISS
from pairs_site.pages.views.fitting import LONGEST_WORD, STEPS
from pairs_site.play.views.pairs import SEATS
from pairs_site.printing.sheets import SIZES
from tests.support.site import DATA, GAMES, game_of


def values(game, name):
    return next(option.values for option in GAMES[game].options if option.name == name)


DECKS = [encode(Deck("", tuple((f"{n}", f"{n}") for n in range(size)))) for size in range(2, 19)]
SETUPS = [
    game_of("pairs", f"board={board}&deck={deck}").setup
    for board in values("pairs", "board")
    for deck in DECKS
]
NAMED = {
    "games/pairs": [
        *(f"closes-{seconds}" for seconds in (*values("pairs", "reveal"), COMPUTER_MISS) if seconds != "tap"),
        *(f"cols-{setup.columns}" for setup in SETUPS),
        *(f"rows-{setup.rows}" for setup in SETUPS),
        *(f"seat-{seat}" for seat in SEATS),
    ],
    "sides/text": [
        *(f"word-{step}" for step in STEPS if step <= LONGEST_WORD),
        *(f"length-{step}" for step in STEPS),
    ],
    "print": SIZES,
    "games/aim": RADII,
    "games/mines": LEVELS,
    "games/dice": [f"of-{count}" for count in values("dice", "dice") if int(count) > 2],
    "games/tiles": [f"size-{board[0]}" for board in values("tiles", "board")],
}


@pytest.mark.parametrize("sheet", NAMED)
def test_the_style_sheet_has_each_class(sheet):
    text = DATA.assets.resources[DATA.assets.hashed[f"css/{sheet}.css"]].body.decode()
    assert set(NAMED[sheet]) - set(re.findall(r"\.([a-z][\w-]*)", text)) == set()
