"""`init`, `copy` and `language` write into an owner's folder, and `check` says what is left to do there."""

import io
import re

import pytest

from pairs_site.cli import main
from pairs_site.pages.language import read_catalog
from tests.support import ROOT
from tests.support.folders import catalog, check_files, contents, document, entry, page, site_from, write

BUNDLED_FAQ = {
    f"content/{code}/faq.md": ROOT / f"site/content/{code}/faq.md" for code in ("id", "en", "jv", "ar")
}


@pytest.fixture
def run(tmp_path, capsys):
    """Runs a command on the test's folder. Returns its status and all that it printed."""

    def run_command(*arguments):
        status = main([*arguments, "--site-dir", str(tmp_path)])
        return status, "".join(capsys.readouterr())

    return run_command


def notes_of(folder):
    report = check_files(folder)
    assert report.problems == []
    return [note.cause for note in report.notes]


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def test_the_sample_page_needs_no_translation_until_she_edits_it(tmp_path):
    assert main(["init", str(tmp_path)]) == 0
    assert notes_of(tmp_path) == []
    edit(tmp_path / "content/id/sekolah.md", "Selamat datang!", "Halo!")
    assert notes_of(tmp_path) == ["missing translation of id/sekolah.md"] * 3


def test_each_setting_that_init_suggests_works(tmp_path):
    assert main(["init", str(tmp_path)]) == 0
    settings = tmp_path / "site.toml"
    settings.write_text(re.sub(r"^# (?=\w+ = |\[)", "", settings.read_text(), flags=re.MULTILINE))
    write(tmp_path, {"logo.png": (ROOT / "site/static/pictures/icon-192.png").read_bytes()})
    data = site_from(tmp_path).data
    assert (list(data.pages), data.usual_theme, len(data.themes["kata-kerja"].pairs)) == (
        ["id", "en"],
        "hijaiyah",
        8,
    )


def test_a_name_that_the_output_cannot_spell_stops_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(io.BytesIO(), encoding="cp1252"))
    assert main(["init", str(tmp_path / "مدرسة")]) == 0


@pytest.mark.parametrize("obstacle", ["site/notes.txt", "site/.git/HEAD", "site"])
def test_init_refuses_what_is_not_an_empty_folder(tmp_path, capsys, obstacle):
    write(tmp_path, {obstacle: "mine"})
    assert main(["init", str(tmp_path / "site")]) == 1
    assert str(tmp_path / "site") in capsys.readouterr().err
    assert contents(tmp_path) == {obstacle: b"mine"}


def test_copy_writes_every_language_and_overwrites_nothing(tmp_path, run):
    write(tmp_path, {"content/en/faq.md": "mine"})
    status, printed = run("copy", "faq")
    assert (status, printed.count("Wrote"), printed.count("Kept")) == (0, 3, 1)
    copies = {name: path.read_bytes() for name, path in BUNDLED_FAQ.items()}
    assert contents(tmp_path) == copies | {"content/en/faq.md": b"mine"}


def test_copy_writes_only_the_published_languages(tmp_path, run):
    write(tmp_path, {"site.toml": 'languages = ["jv"]'})
    run("copy", "faq.md")
    assert contents(tmp_path).keys() == {"site.toml", "content/id/faq.md", "content/jv/faq.md"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("copy fak", "the nearest is 'faq'"),
        ("copy ../id/faq", "No bundled page"),
        ("language sunda", "not a known language code"),
        ("language SU", "small letters"),
        ("language ../su --name Sunda", "not a known language code"),
    ],
)
def test_a_mistyped_command_writes_nothing(tmp_path, run, arguments, message):
    status, printed = run(*arguments.split())
    assert (status, contents(tmp_path)) == (1, {})
    assert message in printed


def test_the_flag_wins_over_the_variable(tmp_path, run, monkeypatch):
    monkeypatch.setenv("PAIRS_SITE_DIR", str(tmp_path / "nowhere"))
    assert run("copy", "faq")[0] == 0
    assert contents(tmp_path).keys() == BUNDLED_FAQ.keys()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [("copy faq", "Name your folder"), ("check --site-dir nowhere", "--site-dir is not a folder")],
)
def test_a_missing_folder_is_named(capsys, monkeypatch, arguments, message):
    monkeypatch.delenv("PAIRS_SITE_DIR", raising=False)
    assert main(arguments.split()) == 1
    assert message in capsys.readouterr().err


def test_check_names_the_languages_whose_copy_is_not_edited(tmp_path, run):
    run("copy", "faq")
    assert notes_of(tmp_path) == []
    for code in ("id", "en"):
        edit(tmp_path / f"content/{code}/faq.md", "## ", "## SD 1: ")
    assert notes_of(tmp_path)[0].endswith("edit those copies too")
    (tmp_path / "content/ar/faq.md").unlink()
    [note] = notes_of(tmp_path)
    assert note.startswith("replaced in id, en but not in ar, jv,") and "pairs-site copy faq" in note


def test_a_language_that_is_not_published_needs_no_replacement(tmp_path):
    assert notes_of(write(tmp_path, {"site.toml": 'languages = ["id"]', "content/id/faq.md": page()})) == []


def test_a_new_language_shows_indonesian_until_it_is_translated(tmp_path, run):
    run("language", "su")
    run("copy", "faq")
    edit(tmp_path / catalog("su"), 'msgid "Menu"\nmsgstr ""', 'msgid "Menu"\nmsgstr "Pilihan"')
    site = site_from(tmp_path)
    faq = document(site, "/su" + site.data.pages["id"]["faq"].route)
    assert (faq.select_one("#menu summary").text, faq.html["lang"]) == ("Pilihan", "id")
    assert faq.select_one("a.skip").text == document(site, "/").select_one("a.skip").text
    assert "Jepang" in document(site, "/su/tema/flags/").text


def test_check_says_in_one_note_how_far_a_language_has_come(tmp_path):
    labels = entry("Menu", "Pilihan") + entry("Board", "") + "#, fuzzy\n" + entry("Theme", "Téma")
    write(tmp_path, {catalog("su"): labels, "content/su/help.md": page()})
    [note] = notes_of(tmp_path)
    assert re.match(r"Basa Sunda has 1 of \d{3,} labels and 1 of \d\d pages translated", note)


def test_running_language_again_adds_what_is_missing_and_keeps_her_words(tmp_path, run):
    write(tmp_path, {catalog("su"): "# tanya guru bahasa\n" + entry("Theme", "Téma")})
    assert run("language", "su")[0] == 0
    labels = read_catalog(tmp_path / catalog("su"))
    assert (labels["Theme"].string, labels["Theme"].user_comments) == ("Téma", ["tanya guru bahasa"])
    assert (labels["Board"].string, labels["Board"].auto_comments) == ("", ["Indonesia: Papan"])


def test_a_language_gets_the_given_name_and_a_reminder_to_publish_it(tmp_path, run):
    write(tmp_path, {"site.toml": 'languages = ["id"]'})
    assert 'add "min" to the languages' in run("language", "min", "--name", "Baso Minang")[1]
    assert site_from(tmp_path).data.languages["min"].name == "Baso Minang"
