"""Every page has the menu, and each of its links leads somewhere."""

import pytest

from tests.support.forms import soup
from tests.support.site import DATA


def test_playing_together_keeps_the_cards(client):
    assert soup(client.get("/?theme=food&opponent=easy")).select(
        "#menu [href='/?players=2&theme=food&together=1']"
    )


@pytest.mark.parametrize("lang", DATA.languages)
def test_every_page_has_the_same_menu(client, lang):
    pages = DATA.pages[lang]
    home = pages["pairs"].route
    addresses = [home, pages["deck"].route, pages["mines"].route, f"{home}no-such-page/", f"{home}?share=1"]
    (links,) = {tuple(a["href"] for a in soup(client.get(each)).select("#menu a")) for each in addresses}
    assert {f"{home}?day=today", f"{home}?players=2&together=1"} < set(links)
    assert len(links) >= 7 and all(client.get(link).status_code == 200 for link in links)
