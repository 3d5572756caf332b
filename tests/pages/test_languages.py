import json
import re
import shutil
import subprocess
import sys
from datetime import date
from fractions import Fraction
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from starlette.testclient import TestClient

from pairs_site import Settings, create_app
from pairs_site.pages.language import load_languages, read_catalog
from pairs_site.sources.overlay import Sources
from tests.support import ROOT, SECRET
from tests.support.folders import (
    FEW_THEMES,
    ORIGIN,
    catalog,
    check_files,
    copy_from_project,
    document,
    entry,
    page,
    site_from,
    write,
)
from tests.support.forms import Board, soup
from tests.support.servers import PAIRS_SITE, environment


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("id", ["2.048", "12,4", "25 Desember 2026", "a, b, dan c"]),
        ("en", ["2,048", "12.4", "December 25, 2026", "a, b, and c"]),
        ("ar", ["2,048", "12.4", "25 ديسمبر 2026", "a وb وc"]),
    ],
)
def test_numbers_dates_and_lists(code, written):
    language = load_languages(Sources())[code]
    numbers = [language.number(2048), language.number(Fraction(1239, 100))]
    assert [*numbers, language.date(date(2026, 12, 25)), language.join("abc")] == written


def test_halves_round_up_as_at_school():
    language = load_languages(Sources())["id"]
    shares = [(Fraction(1, 16), 1), (1 / 16, 1), (Fraction(1, 8), 0), (57 / 200, 0), (Fraction(1, 4), 1)]
    assert [language.percent(*share) for share in shares] == ["6,3%", "6,3%", "13%", "29%", "25%"]
    assert language.percent(Fraction(1, 16) - Fraction(1, 10**30), 1) == "6,2%"
    assert language.percent(Fraction(1, 20**10), 13) == "0,0000000000098%"
    numbers = [(Fraction(49, 4),), (Fraction(-49, 4),), (12.345, "#,##0.00"), (0.0625,), (20**10,)]
    written = ["12,3", "-12,3", "12,35", "0,063", "10.240.000.000.000"]
    assert [language.number(*number) for number in numbers] == written
    assert language.gettext("{mean}", mean=Fraction(1, 4)) == "0,3"


def test_a_page_names_its_locale_and_the_others(client):
    page = soup(client.get("/jv/"))
    assert page.find("meta", property="og:locale")["content"] == "jv_ID"
    others = {tag["content"] for tag in page.find_all("meta", property="og:locale:alternate")}
    assert others == {"id_ID", "en_US", "ar_EG"}


def test_arabic_plurals():
    arabic = load_languages(Sources())["ar"]
    dots = [arabic.ngettext("{n} dot", "{n} dots", count) for count in (1, 2, 3, 11)]
    assert dots == ["نقطة واحدة", "نقطتان", "3 نقاط", "11 نقطة"]


def test_a_translation_is_text_and_a_broken_one_gives_way_to_english(tmp_path):
    entries = entry("Board", "<b>100%</b>") + entry("Player {number}", "Pemain {nomor}")
    indonesian = load_languages(Sources(write(tmp_path, {catalog("id"): entries})))["id"]
    assert indonesian.gettext("Board") == "&lt;b&gt;100%&lt;/b&gt;"
    assert indonesian.gettext("Player {number}", number=2) == "Player 2"


def test_the_switcher_keeps_the_page(client):
    site = site_from(None)
    for route, shown in site.data.routes.items():
        if shown.theme not in ("", "sums"):  # one stands for all the themes' pages
            continue
        links = {a["lang"]: a["href"] for a in soup(client.get(route)).select(".languages a")}
        assert links == {lang: renderer.url(shown.key) for lang, renderer in site.renderers.items()}


def test_the_switcher_keeps_the_settings_before_and_during_a_game(client):
    query = "board=6x6&players=2&theme=numbers&opponent=hard&reveal=tap&name1=A+%26+%D8%A8"
    board = Board(client, f"/jv/?{query}")
    for shown in (board.page, board.press("card", 0)):
        switched = urlsplit(shown.select_one(".languages a[lang=ar]")["href"])
        assert (switched.path, parse_qs(switched.query)) == ("/ar/", parse_qs(query))


def test_the_browsers_language_changes_nothing(client):
    response = client.get("/", headers={"accept-language": "ar, en;q=0.8"}, follow_redirects=False)
    assert (response.status_code, response.content) == (200, client.get("/").content)


def test_a_wrong_address_is_answered_in_its_language(client):
    response = client.get("/ar/no-such-page/")
    assert (response.status_code, soup(response).html["lang"]) == (404, "ar")
    assert soup(response).select_one("main a")["href"] == "/ar/"


def test_a_catalog_and_a_folder_add_a_language(tmp_path):
    files = {catalog("fa"): entry("Moves", "حرکت"), "content/fa/pairs.md": page(title="بازی جفت‌ها")}
    with TestClient(create_app(Settings(SECRET, ORIGIN, write(tmp_path, files)))) as client:
        board = Board(client, "/fa/")
        assert (board.page.html["dir"], board.page.h1.text) == ("rtl", "بازی جفت‌ها")
        assert board.page.select_one("#about-help").parent["lang"] == "id"
        assert "حرکت" in board.press("card", 0).select_one("#status").text
        assert soup(client.get("/")).select_one(".languages a[href='/fa/']").text == "فارسی"


def test_a_language_with_a_region(tmp_path):
    site = site_from(write(tmp_path, {catalog("pt_BR"): "", "content/pt_BR/help.md": page(slug="ajuda")}))
    assert document(site, "/pt-BR/ajuda/").html["lang"] == "pt-BR"


def test_an_operator_starts_a_catalog_with_pybabel(tmp_path):
    start = ("init", "-i", ROOT / "locales/messages.pot", "-d", tmp_path / "locales", "-l", "su")
    subprocess.run([sys.executable, "-m", "babel.messages.frontend", *start], check=True, capture_output=True)
    assert check_files(tmp_path).problems == []


@pytest.mark.slow
def test_make_language_in_a_copy_of_the_project(tmp_path, program):
    """With it, that a missing or stale translation of a bundled page fails the check."""
    copy_from_project(("src", "site", "locales", ".tools"), tmp_path)
    make = (
        program("make"),
        "-f",
        ROOT / "Makefile",
        "-o",
        ".venv/.run",
        f"BIN={Path(sys.executable).parent}",
    )

    def run(*command):
        env = environment(PYTHONPATH=str(tmp_path / "src"))
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    assert run(*make, "language", "CODE=su").returncode == 0
    assert "exists already" in run(*make, "language", "CODE=su").stderr
    assert "CODE=su" in run(*make, "language").stderr
    (tmp_path / "site/content/jv/sources.md").unlink()
    write(tmp_path, {"site/content/en/privacy.md": page(updated="2020-01-01")})
    check = (*PAIRS_SITE, "check", "--site-dir", write(tmp_path / "own", FEW_THEMES))
    failed = run(*check)
    untranslated = failed.stderr
    assert failed.returncode == 1
    assert "en/privacy.md: stale" in untranslated and "jv/sources.md: missing" in untranslated
    assert f"{catalog('su')}: missing translation for 'Board'" in untranslated
    assert "content/su/help.md: missing translation" in untranslated

    path = tmp_path / catalog("su")
    blank = re.compile(r'^(msgid(?:_plural)? (".+")\nmsgstr(?:\[0\])?) ""$', re.MULTILINE)
    path.write_text(blank.sub(r"\1 \2", path.read_text("utf-8")), "utf-8")
    shutil.copytree(ROOT / "site/content", tmp_path / "site/content", dirs_exist_ok=True)
    shutil.copytree(ROOT / "site/content/en", tmp_path / "site/content/su")
    assert run(*check).stderr == ""

    label = "A label for 100% of the tests"
    write(tmp_path, {"site/templates/partials/new.html": f"{{{{ _({json.dumps(label)}) }}}}"})
    assert run(*make, "catalogs").returncode == 0
    assert (read_catalog(path)["Board"].string, read_catalog(path)[label].string) == ("Board", "")
