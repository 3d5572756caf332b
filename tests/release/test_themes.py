"""The first release's themes deal the same cards in the same places, and print them.

The fixtures were recorded from 28c9620, the digests from 64b622d, and are never re-recorded.
"""

import pytest

from tests.support.forms import soup
from tests.support.release import deal, recorded, side
from tests.support.site import THEMES

DEALS, PRINTS = recorded("deals"), recorded("prints")
DIGESTS = recorded("theme-digests", release=3)


@pytest.mark.parametrize("address", DEALS)
def test_a_nonce_deals_the_released_cards(client, address):
    for seed, cards in DEALS[address].items():
        assert deal(client, address, int(seed)) == cards.split("|"), seed


@pytest.mark.parametrize("address", PRINTS)
def test_the_released_cards_are_printed(client, address):
    faces = soup(client.get(address)).select(".sheet .face")
    assert set(PRINTS[address].split("|")) <= set(map(side, faces))  # the release left look-alikes out


@pytest.mark.parametrize("theme", DIGESTS)
def test_a_released_theme_keeps_the_digest_that_running_games_hold(theme):
    assert THEMES[theme].digest.hex() == DIGESTS[theme]
