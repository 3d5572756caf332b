"""A build that reuses earlier work equals a fresh one, byte for byte."""

from unittest.mock import patch

import pytest

from pairs_site import ConfigError
from pairs_site.app.export import build
from pairs_site.pages.renderer import Renderer
from tests.support import ROOT
from tests.support.folders import ORIGIN, catalog, contents, entry, page, write

pytestmark = pytest.mark.slow

# One language, one tool and three themes keep each build short.
OFFER = """
without = ["aim", "cards", "mines", "tiles", "tictactoe", "deck", "print", "teachers"]
themes = ["animals", "buah", "warna"]
"""
THEME = 'label = "Buah"\npairs = [["apel", "apple"], ["jeruk", "orange"]]'
NOTES = (ROOT / "site/templates/device/notes.html").read_text("utf-8")
SITE = {
    "site.toml": f"{OFFER}languages = []",
    "content/id/faq.md": page("Jawaban lama."),
    "content/id/news.md": page("Kabar lama.", nav=1),
    "content/id/jadwal.txt": "Senin",
    "themes/buah.toml": THEME,
    "themes/warna.csv": "merah,red\nbiru,blue\nhijau,green",
}
# Each is made on top of those before it.
EDITS = {
    "a text that the front page includes": {"content/id/faq.md": page("Jawaban baru.")},
    "a title that every menu shows": {"content/id/news.md": page("Kabar lama.", nav=1, title="Kabar")},
    "a link to a file beside the page": {"content/id/faq.md": page("[Jadwal](jadwal.txt)")},
    "that file": {"content/id/jadwal.txt": "Selasa"},
    "a theme": {"themes/buah.toml": THEME.replace("apple", "melon")},
    "a word list": {"themes/warna.csv": "merah,red\nbiru,blue\nputih,white"},
    "a catalog": {catalog("id"): entry("Saving the themes…", "Sabar…") + entry("Skip to content", "Lompat")},
    "a template": {"templates/device/notes.html": NOTES.replace('class="hint"', 'class="note"')},
    "site.toml": {"site.toml": f'{OFFER}languages = ["en"]\ntheme = "buah"'},
    "a text that another language falls back to": {
        "content/id/news.md": page("Kabar baru.", nav=1, title="Kabar")
    },
}


@pytest.fixture
def folder(tmp_path):
    return write(tmp_path / "site", SITE)


@pytest.fixture
def built(folder, tmp_path):
    """Builds the folder, and returns the files. Nothing is written, since that is half of the time."""

    def run(base_url=ORIGIN, *, cache_dir=tmp_path / "cache", **options):
        with patch("pairs_site.app.export.write_folder") as write_folder:
            build(tmp_path / "out", base_url, site_dir=folder, cache_dir=cache_dir, **options)
        return write_folder.call_args.args[1]

    return run


def differences(files, others):
    return [name for name in files | others if files.get(name) != others.get(name)]


def test_a_rebuild_equals_a_fresh_build_after_each_kind_of_edit(folder, built):
    before = built()
    for edit, files in EDITS.items():
        write(folder, files)
        rebuilt = built()
        assert differences(rebuilt, before), edit
        assert differences(rebuilt, built(cache_dir=None)) == [], edit
        before = rebuilt


def test_a_changed_text_renders_only_the_pages_that_show_it(folder, built):
    built()
    write(folder, {"content/id/faq.md": page("Jawaban baru.")})
    with patch.object(Renderer, "page", autospec=True, side_effect=Renderer.page) as render:
        built()
    assert sorted(call.args[1].key for call in render.call_args_list) == ["faq", "pairs"]


def test_a_template_that_reads_another_pages_text_stays_true(folder, built):
    own = {
        "templates/pages/quote.html": "{{ pages.faq.body }}",
        "content/id/quote.md": page(template="quote"),
    }
    write(folder, own)
    built()
    write(folder, {"content/id/faq.md": page("Jawaban baru.")})
    assert built()["quote/index.html"].strip() == b"Jawaban baru."


def test_other_options_reuse_no_page(built):
    built()
    options = {"base_url": "https://other.example/games", "has_service": False}
    assert differences(built(**options), built(cache_dir=None, **options)) == []


def test_a_dead_link_stops_every_build_until_it_is_mended(folder, built):
    write(folder, {"content/id/news.md": page("[x](page:nowhere)")})
    for _ in range(2):
        with pytest.raises(ConfigError, match="dead link page:nowhere"):
            built()


def test_a_folder_for_a_file_host_has_no_compressed_copies_and_no_cache(folder, tmp_path):
    out = tmp_path / "out"
    build(out, ORIGIN, site_dir=folder, has_service=False, cache_dir=out / "cache")
    files = contents(out)
    assert "index.html" in files
    assert [name for name in files if name.endswith((".gz", ".br", ".cache"))] == []
    assert [name for name, body in files.items() if str(tmp_path).encode() in body] == []
