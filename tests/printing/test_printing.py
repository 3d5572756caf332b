import pytest

from pairs_site.decks.link import Deck, encode
from tests.support.forms import link_named, soup
from tests.support.site import THEMES

PRINT = "/en/print-cards/"


@pytest.mark.parametrize("theme", THEMES)
def test_a_game_leads_to_its_own_theme_on_paper(client, theme):
    game = soup(client.get(f"/en/?theme={theme}"))
    page = soup(client.get(link_named(game, "Print the cards")))
    assert page.select_one("[name=theme] [selected]")["value"] == theme
    assert len(page.select(".face")) >= 2 * len(THEMES[theme].families)


@pytest.mark.parametrize("theme", THEMES)
def test_a_themes_default_print_gives_each_card_one_partner(client, theme):
    page = soup(client.get(f"{PRINT}?theme={theme}"))
    faces = [str(face) for face in page.select(".face")]
    pairs = [set(pair) for pair in zip(faces[::2], faces[1::2], strict=True)]
    assert sum(map(len, pairs)) == len(set(faces))
    assert not page.select("#shared")


def test_choosing_another_theme_in_the_form_keeps_the_print_playable(client):
    checked = soup(client.get(PRINT)).select_one("[name=pairs][checked]")["value"]
    page = soup(client.get(f"{PRINT}?theme=angels&pairs={checked}"))
    labels = [box.parent.text.strip() for box in page.select("[name=pairs]")]
    assert labels == ["6", "9", "All (10)"]
    assert len(page.select(".face")) == 18


def test_a_theme_names_the_pairs_of_its_default_print(client):
    faces = [face.text.strip() for face in soup(client.get(f"{PRINT}?theme=subtraction")).select(".face")]
    assert faces[:8] == ["3 − 3", "0", "4 − 3", "1", "3 − 1", "2", "8 − 5", "3"]


def test_all_prints_all_and_says_where_cards_share_a_partner(client):
    letters, times = (soup(client.get(f"{PRINT}?theme={theme}&pairs=all")) for theme in ("letters", "times"))
    assert len({face.text for face in letters.select(".face")}) == 26 and not letters.select("#shared")
    assert ": 6, 8, 10, 12, 14, 15, 16" in times.select_one("#shared").text
    assert not soup(client.get(f"{PRINT}?theme=times&pairs=18")).select("#shared")


def test_the_form_shows_the_settings_of_the_sheets(client):
    page = soup(client.get(f"{PRINT}?pairs=10&size=large&backs=on"))
    assert {box["name"]: box["value"] for box in page.select("[checked]")} == {
        "pairs": "10",
        "size": "large",
        "backs": "on",
    }
    assert [len(sheet.select(".card")) for sheet in page.select(".sheet")] == [6, 6, 6, 6, 6, 6, 2, 2]


def test_an_unknown_setting_falls_back_with_a_notice(client):
    page = soup(client.get(f"{PRINT}?size=huge"))
    assert "size=huge" in page.select_one(".notice:not([hidden])").text
    assert page.select(".sheets.medium .face")


def test_a_damaged_deck_and_a_post_are_refused(client):
    response = client.get(f"{PRINT}?deck=1abc")
    assert response.status_code == 400 and "cut short" in response.text
    assert client.post(PRINT).status_code == 405


def test_a_small_deck_can_be_printed_without_the_pairs_that_share_a_card(client):
    deck = encode(Deck("", (("2 x 6", "12"), ("3 x 4", "12"), ("2 x 5", "10"))))
    page = soup(client.get(f"{PRINT}?deck={deck}"))
    fewer = soup(client.get(f"{PRINT}?deck={deck}&pairs={page.select_one('[name=pairs]')['value']}"))
    assert page.select("#shared") and not fewer.select("#shared") and len(fewer.select(".face")) == 4


@pytest.mark.parametrize("cards", ["theme=english", "theme=times", "deck"])
def test_a_homework_of_hard_words_prints_only_those_in_any_size(client, cards):
    if cards == "deck":
        cards = "deck=" + encode(Deck("Angka", tuple((f"kata{n}", f"word{n}") for n in range(8))))
    whole = [str(face) for face in soup(client.get(f"{PRINT}?{cards}&pairs=all")).select(".face")]
    homework = soup(client.get(f"/en/?{cards}&pick=d&homework=1"))
    page = soup(client.get(homework.select_one("#print")["href"]))
    assert [str(face) for face in page.select(".face")] == whole[:2] + whole[4:8]
    fields = {field["name"]: field["value"] for field in page.select("#paper [type=hidden]")}
    assert len(soup(client.get(PRINT, params=fields | {"size": "large"})).select(".face")) == 6
