"""Each fault is reported against its file, with its cause, and drags no other file in."""

import pytest

from pairs_site.app.check import check
from pairs_site.cli import main
from tests.support.folders import FEW_THEMES, catalog, check_files, entry, link, page, write

PLURAL = 'msgid "{n} dot"\nmsgid_plural "%s"\n'
FORMS = "".join(f'msgstr[{form}] "{{n}} x"\n' for form in range(5))

# A file, what it holds, and the cause to report. They all go in one folder, since a check takes a while.
FAULTS = {
    "content/id/bare.md": ("# Judul", "front matter is missing"),
    "content/id/yaml.md": ("---\ntitle: a\n---\n", "is YAML, and must be TOML"),
    "content/id/unquoted.md": ('\n+++\ntitle = "a"\ndescription = b\n+++\n', "(at line 4,"),
    "content/id/untitled.md": (page(title=None), "bad front matter: title is missing"),
    "content/id/blank.md": (page(description=" "), "bad front matter: description is missing"),
    "content/id/typo.md": (page(titel="a"), "unknown field 'titel'"),
    "content/id/date.md": (page(updated='"25/12/2026"'), "updated must be a date such as"),
    "content/id/nav.md": (page(nav=True), "nav must be a whole number"),
    "content/id/climbs.md": (page(slug="../up"), "may hold only letters, digits and hyphens"),
    "content/id/two words.md": (page(), "the slug 'two words'"),
    "content/id/reserved.md": (page(slug="en"), "the slug 'en' is reserved"),
    "content/id/twin.md": (page(slug="cara-bermain"), "duplicate slug 'cara-bermain': also in"),
    "content/id/game.md": (page(game="chess"), "no game 'chess'"),
    "content/id/template.md": (page(template="poster"), "no template pages/poster.html"),
    "content/id/picture.md": (page(picture="gone.svg"), "no static file 'gone.svg'"),
    "content/id/include.md": (page(include=["gone"]), "no page 'gone' to include"),
    "content/id/photo.md": (b"\x89PNG\r\n\x1a\n" + bytes(40), "it is not text"),
    "content/su/a.md": (page(), "no catalog for this language"),
    "content/id/key.md": (page("[a](page:gone)"), "dead link page:gone"),
    "content/id/path.md": (page("[a](/gone/)"), "dead link /gone/"),
    "content/id/relative.md": (page("[a](gone.md)"), "dead link gone.md"),
    "content/id/image.md": (page("![a](/static/gone.png)"), "dead link /static/gone.png"),
    "content/id/outside.md": (page("![a](https://other.example/a.png)"), "is blocked: copy the file"),
    "content/en/anchor.md": (page("[a](page:faq#gone)"), "dead anchor /en/faq/#gone"),
    "content/id/here.md": (page("[a](#gone)"), "dead anchor #gone"),
    "content/id/anchors.md": (page("## a {#x}\n## b {#x}"), "duplicate anchor #x"),
    "content/en/setting.md": (page("[a](page:pairs?board=9x9)"), "unknown setting in the link"),
    "content/id/figure.md": (page("{{ pairs.gone }}"), "wrong placeholder: no figure 'pairs.gone'"),
    "content/id/partial.md": (page("{{> gone}}"), "no template partials/gone.html"),
    "content/id/inline.md": (page("Lihat {{> formula}}."), "wrong placeholder '{{> formula}}'"),
    "content/id/brace.md": (page("{{ pairs.mean_4x4 }"), "wrong placeholder '{{ pairs.mean_4x4 }'"),
    "content/en/sources.md": (page("[a](/gone/)"), "dead link /gone/"),  # also shown on the game page
    "content/id/links.toml": (link(address="javascript:x"), "must start with https://"),
    "content/en/links.toml": (link(picture="gone.svg"), "no static file 'gone.svg'"),
    "content/jv/links.toml": (link() + "[[link]]\ntitle = 'a'", "link 2: description is missing"),
    "content/ar/links.toml": ("[link]\ntitle = 'a'", "link must be a list"),
    "content/su/links.toml": (link(), "no catalog for this language"),
    "static/css/loop.css": ("@import 'loop.css';", "cannot import css/loop.css"),
    "static/css/url.css": ("a { background: url(gone.png) }", "no static file gone.png"),
    "templates/partials/syntax.html": ("\n{% if %}", "line 2: Expected an expression"),
    "templates/partials/fails.html": ("\n\n{{ nothing }}", "line 3: 'nothing' is undefined"),
    catalog("xx"): ("", "not a language code"),
    catalog("de"): ("Moves = Züge", "not a readable catalog"),
}
USES_TEMPLATES = {"content/id/a.md": page("{{> syntax}}"), "content/id/b.md": page("{{> fails}}")}

CATALOG_FAULTS = {
    "fuzzy": ("id", "#, fuzzy\n" + entry("Board", "Papan"), "line 2: fuzzy translation for 'Board'"),
    "unused": ("id", entry("Gone", "Hilang"), "stale translation: nothing uses 'Gone'"),
    "renamed": ("id", entry("Player {number}", "Pemain {nomor}"), "expected ['number'], found ['nomor']"),
    "dropped": ("jv", entry("Card {number}", "Kertu"), "wrong placeholder: expected ['number'], found []"),
    "brace": ("jv", entry("{player} wins!", "{player menang!"), "an unmatched brace"),
    "plural": ("jv", PLURAL % "{n} spots" + 'msgstr[0] "{n} titik"\n\n', "the English plural has changed"),
    "form": ("ar", PLURAL % "{n} dots" + FORMS + 'msgstr[5] ""\n\n', "missing translation of a plural form"),
    "added": ("su", entry("Card {number}", "Kartu"), "wrong placeholder: expected ['number'], found []"),
}


def causes(problems, path):
    return [cause for file, cause in problems if file == path]


@pytest.fixture(scope="module")
def faulty(tmp_path_factory):
    files = {name: text for name, (text, _) in FAULTS.items()}
    folder = write(tmp_path_factory.mktemp("faulty"), files | USES_TEMPLATES | FEW_THEMES)
    return folder, check(folder).problems


@pytest.mark.parametrize("name", FAULTS)
def test_a_faulty_file(faulty, name):
    folder, problems = faulty
    (cause,) = causes(problems, folder / name)
    assert FAULTS[name][1] in cause


def test_no_other_file_is_blamed(faulty):
    folder, problems = faulty
    assert {file for file, _ in problems} == {folder / name for name in FAULTS}


@pytest.fixture(scope="module")
def mistranslated(tmp_path_factory):
    files = {}
    for code, text, _ in CATALOG_FAULTS.values():
        files[catalog(code)] = files.get(catalog(code), "") + text
    folder = write(tmp_path_factory.mktemp("mistranslated"), files)
    return folder, check_files(folder).problems


@pytest.mark.parametrize("fault", CATALOG_FAULTS)
def test_a_faulty_translation(mistranslated, fault):
    (folder, problems), (code, _, expected) = mistranslated, CATALOG_FAULTS[fault]
    assert [cause for cause in causes(problems, folder / catalog(code)) if expected in cause]


@pytest.mark.slow
def test_what_an_operator_may_leave_undone_is_only_a_note(tmp_path, monkeypatch, capsys):
    files = {
        "content/id/news.md": page("[a](/privasi) `{{> formula}}`", updated="2027-01-02"),
        "content/en/news.md": page(updated="2027-01-01"),
        "content/en/privacy.md": page(updated="2020-01-01"),
        "content/id/news.md.txt": page(),
        "content/loose.md": page(),
    }
    monkeypatch.setenv("PAIRS_SITE_DIR", str(write(tmp_path, files | FEW_THEMES)))
    status, printed = main(["check"]), capsys.readouterr()
    assert (status, printed.err) == (0, "")
    notes = [line.removeprefix(f"note: {tmp_path}/content/") for line in printed.out.splitlines()]
    assert {
        "en/news.md: stale translation: id/news.md was updated on 2027-01-02",
        "jv/news.md: missing translation of id/news.md",
    } <= set(notes)
    for start in ("en/privacy.md: stale", "id/news.md.txt: not used", "loose.md: not used"):
        assert [note for note in notes if note.startswith(start)]


def test_a_folder_with_nothing_to_use_gets_a_note(tmp_path):
    assert (
        "none of the folders" in causes(check_files(write(tmp_path, {"id/a.md": page()})).notes, tmp_path)[0]
    )


@pytest.mark.slow
def test_the_bundled_site_is_in_order():
    assert check() == ([], [])
