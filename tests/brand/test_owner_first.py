"""An owner's pages and themes come before the bundled ones, and she chooses which themes are offered."""

import json

import pytest
from starlette.testclient import TestClient

from pairs_site import Settings, create_app
from pairs_site.app.check import check
from tests.support import SECRET
from tests.support.folders import check_files, document, page, site_from, write
from tests.support.forms import Board, soup
from tests.support.site import THEMES

VERBS = {"themes/Kata Kerja.csv": "makan,eat\nminum,drink\ntidur,sleep"}
CHOSEN = ["hijaiyah", "kata-kerja", "colors"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    files = {
        "content/id/sekolah.md": page(title="Sekolah", nav=1),
        "content/id/kontak.md": page(title="Kontak", nav=9),
        "content/id/draf.md": page(title="Draf"),
        "content/id/faq.md": page(title="Tanya"),
        "themes/food.toml": 'label = "Jajan"\ngroup = "numbers"\npairs = ["a", "b"]',
    }
    return site_from(write(tmp_path_factory.mktemp("first"), files | VERBS))


@pytest.fixture(scope="module")
def choosy(tmp_path_factory):
    files = {
        "site.toml": f'themes = {json.dumps(CHOSEN)}\nlanguages = ["id"]',
        "content/id/own.md": page("Main [hewan](pairs.md?theme=animals) atau [warna](page:theme:colors)."),
    }
    return write(tmp_path_factory.mktemp("choosy"), files | VERBS)


@pytest.fixture(scope="module")
def own(choosy):
    with TestClient(create_app(Settings(SECRET, site_dir=choosy))) as client:
        yield client


def listed(gallery):
    return [link["data-theme"] for link in gallery.select("#themes a[data-theme]")]


@pytest.mark.parametrize("home", ["/", "/ar/"])
def test_her_pages_head_the_menu(site, home):
    links = [link["href"] for link in document(site, home).select("#menu a")]
    assert links[:2] == [f"{home}sekolah/", f"{home}kontak/"]
    assert f"{home}draf/" not in links and len(set(links)) == len(links)


def test_her_page_wins_a_shared_place_in_the_header(site):
    assert document(site, "/").select_one("header nav a").text == "Sekolah"


def test_the_themes_that_she_adds_head_the_gallery(site):
    gallery = document(site, "/tema/")
    assert (gallery.select_one("#themes h2").text, listed(gallery.section)) == ("Tema kami", ["kata-kerja"])
    assert sorted(listed(gallery)[1:]) == sorted(THEMES)


def test_only_the_chosen_themes_are_offered_in_her_order(own):
    assert listed(soup(own.get("/tema/"))) == CHOSEN
    assert [
        option["value"] for option in soup(own.get("/cetak-kartu/")).select("[name=theme] option")
    ] == CHOSEN
    assert list(own.get("/offline.json").json()["themes"]) == CHOSEN
    assert own.get("/tema/animals/").status_code == 404
    assert "/tema/animals/" not in own.get("/sitemap.xml").text


@pytest.mark.parametrize("query", ["", "?theme=animals", "?theme=flags", "?day=today"])
def test_a_link_to_no_offered_theme_plays_her_first(own, query):
    face = Board(own, f"/{query}").press("card", 0).select_one("#card-0")["data-face"]
    assert face in THEMES["hijaiyah"].taught


def test_a_running_game_of_a_withheld_theme_says_that_the_cards_have_changed(own, client):
    token = Board(client, "/en/").press("card", 0).select_one("[name=token]")["value"]
    refused = own.post("/", data={"token": token, "card": "1"})
    assert refused.is_client_error and "sudah diubah" in refused.text


def test_a_link_to_a_withheld_theme_keeps_only_its_words(own):
    text = soup(own.get("/own/")).article.p
    assert (text.text, [link.text for link in text.select("a")]) == ("Main hewan atau warna.", ["warna"])


@pytest.mark.slow
def test_nothing_leads_to_a_withheld_theme(choosy):
    assert check(choosy) == ([], [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('themes = ["hijaiah"]', "line 1: themes cannot be 'hijaiah'; the nearest is 'hijaiyah'"),
        ("themes = []", "line 1: themes must name at least one"),
        ('themes = "food"', "line 1: themes must be a list"),
        ('themes = ["food"]\ntheme = "sea"', "line 2: theme cannot be 'sea'"),
    ],
)
def test_a_wrong_choice_is_named(tmp_path, text, cause):
    [problem] = check_files(write(tmp_path, {"site.toml": text})).problems
    assert problem.cause.startswith(cause)
