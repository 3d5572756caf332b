"""The bundled pages say what the product does."""

import re

import pytest

from tests.support import ROOT
from tests.support.folders import document, site_from

LANGUAGES = sorted(folder.name for folder in (ROOT / "site/content").iterdir() if folder.is_dir())


@pytest.fixture(scope="module")
def site():
    return site_from(None)


def shown(site, lang, key):
    return document(site, site.data.pages[lang][key].route)


def quotes(site, lang, key):
    return re.findall("[“«](.+?)[”»]", shown(site, lang, key).select_one(".prose").text)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_translations_have_the_same_anchors_links_and_figures(site, lang):
    marks = re.compile(r"\{#[\w-]+\}|\{\{>.*?\}\}|\(page:[^)]*\)|(?:pairs|rooms)\.\w+")
    for key in ("help", "faq", "sources", "related", "privacy", "join-a-room"):
        original, translation = (site.data.pages[code][key].body for code in ("id", lang))
        assert sorted(marks.findall(translation)) == sorted(marks.findall(original)), key


@pytest.mark.parametrize("lang", LANGUAGES)
def test_buttons_are_quoted_as_they_are_labelled(site, lang):
    quoted = {
        "help": [
            "Separate phones",
            "Class race",
            "More settings",
            "Challenge a friend",
        ],
        "join-a-room": [
            "Separate phones",
            "Start",
            "Class race",
            "I was already playing",
            "Resume",
            "Allow",
            "Teacher's page",
        ],
        "privacy": ["Clear this game's records"],
    }
    for key, labels in quoted.items():
        found = quotes(site, lang, key)
        assert found == [site.data.languages[lang].text(label) for label in labels]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_teachers_guide_quotes_the_buttons_of_a_race(site, lang):
    found = quotes(site, lang, "teachers")
    for label in (
        "Class race",
        "Start",
        "End the race",
        "Lock the room",
        "Play the hard ones again",
        "Download the results",
        "Separate phones",
    ):
        assert site.data.languages[lang].text(label) in found


def test_the_mean_is_the_exact_one_and_the_formula_comes_close(site):
    page = shown(site, "id", "help")
    rows = {row.a.text: [cell.text for cell in row.select("td")[1:]] for row in page.select("tbody tr")}
    assert list(rows) == ["2×3", "3×4", "4×4", "4×5", "4×6", "5×6", "6×6"]
    assert (rows["4×4"], rows["6×6"]) == (["8", "12,4"], ["18", "28,5"])
    assert "".join(part.text for part in page.select("math :is(mn, mi)")) == "32ln2n782ln2"
    assert "45% permainannya butuh lebih dari 12 langkah" in page.text
    assert len(page.select("svg.chart rect")) == len(range(8, 16))
    assert (
        "sekitar 12 langkah untuk 8 pasangan. Untuk 18 pasangan, sekitar 29" in shown(site, "id", "faq").text
    )


def test_the_formula_and_the_sources_run_left_to_right_in_arabic(site):
    home = shown(site, "ar", "pairs")
    assert home.math["dir"] == home.select_one("a[href*='arxiv']").find_parent("ul")["dir"] == "ltr"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_privacy_names_each_store_that_the_scripts_use(site, lang):
    scripts = "".join(path.read_text("utf-8") for path in (ROOT / "site/scripts").rglob("*.js"))
    used = set(re.findall(r"(?:local|session)Storage|indexedDB|document\.cookie|caches\b", scripts))
    assert {code.text for code in shown(site, lang, "privacy").select("article code")} == used


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_game_lists_itself_except_on_its_own_page(site, lang):
    games = {
        key: site.urls.page(page)
        for key, page in site.data.pages[lang].items()
        if page.game and not page.theme
    }
    for key in ("related", *games):
        listed = {a["href"] for a in shown(site, lang, key).select("#related a")}
        assert listed == set(games.values()) - {games.get(key)}
