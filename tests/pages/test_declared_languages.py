"""Languages that Babel has no formats for."""

import subprocess
import sys

import pytest

from pairs_site.pages.language import load_languages, read_catalog
from pairs_site.sources.overlay import Sources
from tests.support import FIXTURES, ROOT
from tests.support.folders import catalog, check_files, copy_from_project, document, entry, site_from, write


def test_a_name_is_enough():
    site = site_from(FIXTURES / "site-v2")
    home, page = document(site, "/"), document(site, "/min/sikola/")
    assert home.select(".languages a")[-1].text == "Baso Minang"
    assert not home.select("link[hreflang=min]") and page.select("link[hreflang=min]")
    assert (page.html["lang"], page.find(property="og:locale")["content"]) == ("min", "min_ID")
    assert page.select_one("a.skip").text == home.select_one("a.skip").text
    assert site.data.languages["min"].number(1234.5) == "1.234,5"
    assert site.renderers["min"].files["device"].kit_address


@pytest.mark.parametrize("code", ["ban", "bug", "mad"])
def test_a_partial_catalog_leans_on_indonesian(tmp_path, code):
    plural = 'msgid "{n} dot"\nmsgid_plural "{n} dots"\nmsgstr[0] "{n} x"\n'
    language = load_languages(Sources(write(tmp_path, {catalog(code): entry("Board", "y") + plural})))[code]
    assert (language.text("Board"), language.text("Theme")) == ("y", "Tema")
    assert language.ngettext("{n} dot", "{n} dots", 2) == "2 x"


def test_only_a_mistyped_or_nameless_language_is_a_fault(tmp_path):
    files = {"content/Minang/language.toml": 'name = "a"', "content/mad/language.toml": ""}
    problems = check_files(write(tmp_path, files | {catalog("ban"): entry("Board", "y")})).problems
    assert {problem.file for problem in problems} == {tmp_path / name for name in files}


@pytest.mark.slow
def test_the_catalog_tool_starts_one(tmp_path):
    copy_from_project(("src", "site", "locales"), tmp_path)
    command = [sys.executable, ROOT / ".tools/catalogs.py", "add", "min"]
    subprocess.run(command, env={"PYTHONPATH": str(tmp_path / "src")}, check=True)
    assert (tmp_path / "site/content/min/language.toml").read_text("utf-8") == 'name = "Minangkabau"\n'
    assert "nplurals=1" in (tmp_path / catalog("min")).read_text("utf-8")
    assert read_catalog(tmp_path / catalog("min"))["{n} dot"].string == ("",)
