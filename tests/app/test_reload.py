"""`serve --reload` shows each edit and each mistake. All cases share one server."""

import httpx2
import pytest
from playwright.sync_api import expect

from tests.support.folders import page, write
from tests.support.forms import soup
from tests.support.servers import free_port, serving, wait_for
from tests.support.site import DATA

pytestmark = pytest.mark.slow

NEWS = "content/id/news.md"
# Each has a file, its text, the line to blame, a part of the cause, and whether the page still shows.
MISTAKES = {
    "quote": (NEWS, page().replace('Ringkasan."', "Ringkasan."), 3, "is missing", False),
    "setting": ("site.toml", '\nnama = "SD 1"', 2, "unknown field 'nama'", False),
    "template": ("templates/pages/text.html", "\n{{ nothing }}", 2, "'nothing' is undefined", False),
    "link": ("content/id/other.md", page("[a](fak.md) <b>"), 6, "the nearest key is 'faq'", True),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """The folder begins with a mistake, which must not keep the preview from starting."""
    return write(tmp_path_factory.mktemp("site"), {NEWS: MISTAKES["quote"][1]})


@pytest.fixture(scope="module")
def preview(folder):
    port = free_port()
    with (
        serving(port, "--reload", "--site-dir", folder),
        httpx2.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as client,
    ):
        assert f"{folder / NEWS}, line 3" in client.get("/").text
        write(folder, {NEWS: page()})
        wait_for(lambda: client.get("/news/").is_success)
        yield client


def test_the_browser_refreshes_for_an_edit_a_mistake_and_its_mending(preview, folder, browser):
    with browser.new_context() as context:
        tab = context.new_page()
        tab.goto(f"{preview.base_url}/news/")
        write(folder, {NEWS: page("Kabar pertama")})
        expect(tab.locator("article")).to_contain_text("Kabar pertama")
        write(folder, {NEWS: MISTAKES["quote"][1]})
        expect(tab.locator("#mistakes")).to_contain_text("news.md, line 3")
        write(folder, {NEWS: page("Kabar kedua")})
        expect(tab.locator("article")).to_contain_text("Kabar kedua")
        expect(tab.locator("#mistakes")).to_have_count(0)


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_shows_with_its_line_until_it_is_mended(preview, folder, mistake):
    name, text, line, cause, page_shows = MISTAKES[mistake]
    write(folder, {name: text})
    wait_for(lambda: f"{folder / name}, line {line}" in preview.get("/news/").text)
    shown = soup(preview.get("/news/"))
    assert cause in shown.select_one("#mistakes p").text
    assert shown.select_one("#mistakes pre").text == text.split("\n")[line - 1]
    assert bool(shown.article) == page_shows

    (folder / name).unlink()
    write(folder, {NEWS: page("Beres")})
    wait_for(lambda: "Beres" in (text := preview.get("/news/").text) and "mistakes" not in text)


def test_a_folder_that_is_moved_in_with_its_files_shows(preview, folder, tmp_path):
    write(tmp_path / "en", {"news.md": page("English news")}).rename(folder / "content/en")
    wait_for(lambda: "English news" in preview.get("/en/news/").text)


def test_a_page_that_is_not_written_yet_refreshes_too(preview):
    missing = preview.get("/soon/")
    assert (missing.status_code, "refresh.js" in missing.text) == (404, True)


def test_a_download_gets_no_script(preview):
    download = preview.get("/?download=1")
    assert download.is_success and "_preview" not in download.text


def test_an_ordinary_service_and_its_files_have_nothing_of_it(client):
    assert "_preview" not in client.get("/").text
    assert client.get("/_preview/refresh.js").status_code == 404
    assert not [name for name in DATA.assets.hashed if "refresh" in name or "mistakes" in name]
