"""With `on_device = false`, every move goes to the service and no page promises more."""

import re

import pytest
from starlette.testclient import TestClient

from pairs_site import Settings, create_app
from pairs_site.app.export import build
from pairs_site.settings import ConfigError
from tests.support import SECRET
from tests.support.folders import site_from, write
from tests.support.forms import Board, soup

# These are the ways in which each language speaks of playing with no signal, or of what needs the device.
PROMISES = {
    "id": "tanpa internet|tanpa sinyal|satu file|SCORM|Moodle",
    "en": "without internet|no signal|one file|SCORM|Moodle",
    "jv": "tanpa internet|tanpa sinyal|sak file|SCORM|Moodle",
    "ar": "بلا إنترنت|بلا إشارة|ملفًا واحدًا|SCORM|Moodle",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write(
        tmp_path_factory.mktemp("small"), {"site.toml": 'on_device = false\nwithout = ["join-a-room"]'}
    )


@pytest.fixture(scope="module")
def small(folder):
    with TestClient(create_app(Settings(SECRET, site_dir=folder))) as client:
        yield client


def test_the_site_has_no_engine_worker_or_manifest(folder):
    site = site_from(folder)
    pattern = r"/static/device/|/js/rules/|/js/(device|tool|single-file)\b|offline|webmanifest"
    assert [route for route in site.routes if re.search(pattern, route)] == []
    assert site.data.problems == []


@pytest.mark.parametrize(
    "address", ["/", "/2048/", "/cetak-kartu/", "/buat-kartu/", "/?theme=english&homework=1"]
)
def test_a_page_offers_nothing_that_needs_the_device(small, address):
    needs_device = "[data-device], [rel=manifest], [name=engine], #download, #scorm, #own-photos"
    assert soup(small.get(address)).select(needs_device) == []


@pytest.mark.parametrize("language", PROMISES)
def test_no_page_promises_play_without_a_signal(folder, small, language):
    pages = site_from(folder).data.pages[language]
    for key in ("pairs", "help", "faq", "privacy", "teachers", "deck", "related"):
        text = soup(small.get(pages[key].route)).select_one("main").text
        assert re.findall(PROMISES[language], text, re.IGNORECASE) == [], key


@pytest.mark.parametrize(
    ("address", "words"), [("/en/themes/", "Needs internet"), ("/en/make-cards/", "use your own photos")]
)
def test_no_hidden_notice_speaks_of_the_device(small, client, address, words):
    assert words in client.get(address).text
    assert words not in small.get(address).text


def test_a_link_that_asks_for_the_device_or_a_file_still_plays(small):
    board = Board(small, "/?engine=device&download=1")
    assert board.press("card", 0).select_one("#card-0")["data-face"]


@pytest.mark.parametrize("address", ["/", "/cetak-kartu/"])
def test_a_link_to_photos_says_that_the_site_has_none(small, address):
    answer = small.get(f"{address}?deck=photos-abcdef123456")
    assert answer.status_code == 400
    assert "tidak bisa memainkan kartu foto" in answer.text


def test_an_export_with_neither_service_nor_device_is_refused(folder, tmp_path):
    with pytest.raises(ConfigError, match="on_device = false"):
        build(tmp_path, "https://example.org", site_dir=folder, has_service=False)
