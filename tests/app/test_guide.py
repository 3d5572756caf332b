"""The guide for owners works word for word, and gives what it promises."""

import httpx2
import pytest
from bs4 import BeautifulSoup

from tests.support import ROOT
from tests.support.guide import followed_guide
from tests.support.servers import QUICK_PAIRS_SITE, wait_for

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def outcome(tmp_path_factory):
    with followed_guide(QUICK_PAIRS_SITE, tmp_path_factory.mktemp("guide"), PYTHONPATH=str(ROOT)) as outcome:
        yield outcome


def built(outcome, route):
    return BeautifulSoup((outcome.folder / f"public{route}index.html").read_text("utf-8"), "lxml")


def test_the_preview_follows_every_step(outcome):
    wait_for(lambda: "Kegiatan kelas" in httpx2.get(f"{outcome.preview}/su/", trust_env=False).text)


def test_the_changed_page_is_published(outcome):
    faq = built(outcome, "/kegiatan/").article.a["href"]
    assert "Hubungi wali kelas" in built(outcome, faq).text


def test_the_new_page_is_in_the_menu_and_has_its_photo(outcome):
    assert built(outcome, "/").select_one("#menu a[href='/kegiatan/']")
    assert (outcome.folder / f"public{built(outcome, '/kegiatan/').article.img['src']}").is_file()


def test_the_chosen_themes_are_offered(outcome):
    offered = [link["data-theme"] for link in built(outcome, "/tema/").select("#themes a")]
    assert offered == ["alat-tulis", "kata-kerja", "hijaiyah", "animals"]


def test_the_header_has_the_logo_and_the_colour(outcome):
    front = built(outcome, "/")
    assert front.select_one("header img")["src"].endswith(".png")
    assert front.select_one("[name=theme-color]")["content"] == "#14543a"


def test_sundanese_is_published_with_its_label(outcome):
    assert [link["lang"] for link in built(outcome, "/").select(".languages a")] == ["id", "su"]
    assert any(
        "Ulin deui" in kit.read_text("utf-8") for kit in outcome.folder.glob("public/static/device/su/*.json")
    )


def test_the_check_notes_only_how_far_sundanese_has_come(outcome):
    [note] = [line for line in outcome.printed["check"].splitlines() if line.startswith("note:")]
    assert "Basa Sunda has 1 of" in note
