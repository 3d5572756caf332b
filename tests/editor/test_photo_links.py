"""What the service makes of the address of photos that only a browser has."""

import pytest

from tests.support.forms import soup

DECK = "deck=photos-0123456789ab"


@pytest.mark.parametrize("query", [DECK, f"{DECK}&download=1", f"{DECK}&view=projector"])
def test_without_script_the_game_says_what_is_wrong_above_a_board_that_plays(client, query):
    answer = client.get(f"/en/?{query}")
    page = soup(answer)
    assert "JavaScript" in page.select_one("#game .notice").text and page.select("[content=noindex]")
    assert "content-disposition" not in answer.headers
    assert soup(client.post(page.select_one("#game")["action"], data={"card": "0"})).select("[data-state=up]")


def test_without_script_the_print_page_says_so_and_offers_the_themes(client):
    page = soup(client.get(f"/en/print-cards/?{DECK}"))
    assert "JavaScript" in page.select_one("#paper .notice:not([hidden])").text
    assert page.select("[name=theme]") and not page.select(".sheet")


def test_the_service_neither_plays_nor_shares_them(client):
    for answer in (client.post(f"/en/?{DECK}", data={"card": "0"}), client.get(f"/en/?{DECK}&share=1")):
        assert answer.status_code == 400 and "These photos" in soup(answer).main.text
