"""The gallery, and each theme's own page."""

from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.forms import Board, soup
from tests.support.site import DATA, THEMES


def queries(page, row):
    return [parse_qs(urlsplit(link["href"]).query) for link in page.select(f"[aria-labelledby={row}] a")]


@pytest.mark.parametrize("lang", DATA.languages)
def test_two_taps_lead_from_the_front_page_to_any_theme(client, lang):
    front = soup(client.get(DATA.pages[lang]["pairs"].route))
    links = soup(client.get(front.select_one("#gallery")["href"])).select("#themes a[data-theme]")
    assert [link["data-theme"] for link in links] == list(THEMES)
    assert all(len(link.select(".face > *")) == 2 for link in links)
    assert len({link.find("b", recursive=False).text for link in links}) == len(links)
    assert soup(client.get(links[-1]["href"])).html["lang"] == lang


@pytest.mark.parametrize("theme", THEMES)
def test_a_themes_page_plays_it_lists_it_and_leads_on(client, theme):
    board = Board(client, f"/en/themes/{theme}/")
    page = board.page
    assert len(page.select("#theme-pairs li")) == len(THEMES[theme].pairs)
    assert page.select_one(".languages [lang=id]")["href"] == f"/tema/{theme}/"
    assert page.select_one("[aria-labelledby=pick-theme] [aria-current]")
    assert all(link.get("theme", ["animals"]) == [theme] for link in queries(page, "pick-board"))
    for link, name in ((".ways-on [href*=projector]", "view"), ("#download", "download")):
        query = parse_qs(urlsplit(page.select_one(link)["href"]).query)
        assert name in query and query.get("theme", ["animals"]) == [theme]
    assert board.press("card", 0, htmx=True).select_one("#card-0")["data-face"] in {
        pair.id for pair in THEMES[theme].pairs
    }


def test_a_themes_page_takes_other_settings_but_no_other_theme(client):
    board = Board(client, "/tema/food/?board=2x3&theme=times")
    assert (
        board.action == "/tema/food/?board=2x3"
        and board.page.form["data-key"] == "pairs?board=2x3&theme=food"
    )


def test_the_front_page_loads_only_its_own_theme(client):
    page = soup(client.get("/"))
    eager = {picture["src"] for picture in page.select("main img:not([loading=lazy])")}
    assert len(eager) == len(THEMES["animals"].pictures)
    assert len(page.select("link[rel=stylesheet]")) == 1 and len(page.select(".picks img")) == 3


@pytest.mark.parametrize(
    ("asked", "found"),
    [
        ("  PANCASILA ", ["pancasila"]),
        ("sd pecahan", ["fractions", "percents"]),
        ("jibrîl", ["angels"]),
        ("<b>x", []),
        ("binatang", ["animals", "sea"]),
        ("PPKn", ["pancasila"]),
        ("", list(THEMES)),
    ],
)
def test_the_search_needs_no_script(client, asked, found):
    page = soup(client.get("/tema/", params={"q": asked}))
    assert [link["data-theme"] for link in page.select("#themes a")] == found
    assert page.select_one("#no-themes").has_attr("hidden") == bool(found)
    assert page.select_one("[name=q]")["value"] == asked.strip()


@pytest.mark.parametrize(
    ("asked", "fitting", "unfitting"),
    [
        ("huruf arab", "hijaiyah", "letters"),
        ("hijaiah", "hijaiyah", "letters"),
        ("pendidikan pancasila", "pancasila", "flags"),
        ("simbol pancasila", "pancasila", "elements"),
        ("al-quran", "surahs", "angels"),
        ("PAUD", "colors", "fractions"),
        ("mtk", "sums", "animals"),
        ("TK", "colors", "fractions"),
        ("kelas 1", "sums", "percents"),
    ],
)
def test_the_search_knows_the_words_that_teachers_use(client, asked, fitting, unfitting):
    found = [
        link["data-theme"] for link in soup(client.get("/tema/", params={"q": asked})).select("#themes a")
    ]
    assert fitting in found and unfitting not in found


def test_a_search_for_arabic_letters_puts_hijaiyah_first(client):
    first = soup(client.get("/tema/", params={"q": "huruf arab"})).select_one("#themes a")
    assert first["data-theme"] == "hijaiyah"
