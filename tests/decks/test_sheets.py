import pytest

from pairs_site.decks.link import Deck
from pairs_site.decks.sheets import SIZES, lay_out
from pairs_site.decks.themes import deck_theme
from tests.support.site import THEMES


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("pairs", [2, 5, 6, 7, 100])
def test_every_card_is_printed_once_with_a_back_behind_it(size, pairs):
    words = [(f"a{n}", f"b{n}") for n in range(pairs)]
    sheets = lay_out(deck_theme(Deck("", words)), SIZES[size], backs=True)
    columns, rows, _ = SIZES[size]
    fronts, backs = sheets[::2], sheets[1::2]
    assert [side.text for sheet in fronts for side in sheet.places if side] == [
        w for pair in words for w in pair
    ]
    for front, back in zip(fronts, backs, strict=True):
        assert (front.back, back.back) == (False, True)
        assert len(front.places) == len(back.places) <= columns * rows
        for place, side in enumerate(front.places):
            row, column = divmod(place, columns)
            assert back.places[row * columns + columns - 1 - column] == side


@pytest.mark.parametrize("name", THEMES)
def test_no_printed_card_has_two_right_partners(name):
    cards = [side for sheet in lay_out(THEMES[name], SIZES["medium"]) for side in sheet.places if side]
    pairs = [set(pair) for pair in zip(cards[::2], cards[1::2], strict=True)]
    assert len(pairs) == len(THEMES[name].families)
    assert sum(map(len, pairs)) == len(set(cards))
