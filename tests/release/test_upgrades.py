"""An operator's folder keeps its meaning as the bundled site changes."""

import json
from string import Formatter

import pytest

from pairs_site.pages import content
from pairs_site.pages.language import REWORDED, forms, read_catalog
from tests.support import FIXTURES, ROOT
from tests.support.folders import catalog, check_files, document, entry, page, site_from, write

RELEASED = json.loads((FIXTURES / "release-1/labels.json").read_text("utf-8"))
TEMPLATE = read_catalog(ROOT / catalog("id"))
CURRENT = {forms(message.id)[0] for message in TEMPLATE if message.id}


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_each_released_label_is_in_use_or_names_its_successor():
    assert set(RELEASED) - CURRENT == REWORDED.keys() & set(RELEASED)
    for old, new in REWORDED.items():
        assert not new or (new in CURRENT and placeholders(old) <= placeholders(new)), old


def test_an_override_follows_its_label_through_a_rewording(tmp_path, monkeypatch):
    monkeypatch.setitem(REWORDED, "Jump to the content", "Skip to content")
    monkeypatch.setitem(REWORDED, "No ads.", "No account, no cookies, no ads.")
    monkeypatch.setitem(REWORDED, "Retired", "")
    overrides = (
        entry("Jump to the content", "Lewati")
        + entry("No account, no cookies, no ads.", "Baru")
        + entry("No ads.", "Lama")
        + entry("Retired", "Pensiun")
    )
    home = document(site_from(write(tmp_path, {catalog("id"): overrides})), "/")
    assert (home.select_one("a.skip").text, home.select_one("footer p").text) == ("Lewati", "Baru")
    assert check_files(tmp_path).problems == []


@pytest.mark.parametrize("key", ["aaa", "zzz"])
def test_the_operator_keeps_a_slug_that_a_later_bundled_page_wants(tmp_path, monkeypatch, key):
    monkeypatch.setattr(content, "_FIRST_PAGES", content._FIRST_PAGES - {"teachers"})
    site = site_from(write(tmp_path, {f"content/id/{key}.md": page(title="Milik kami", slug="untuk-guru")}))
    assert document(site, "/untuk-guru/").h1.text == "Milik kami"
    assert document(site, "/").select("footer a[href='/untuk-guru-2/']")
    assert document(site, "/untuk-guru-2/").h1.text == site.data.pages["id"]["teachers"].title


def test_an_owners_template_replaces_a_bundled_one_and_imports_another(tmp_path):
    files = {
        "templates/play/progress.html": '{% import "partials/own.html" as parts %}{{ parts.own() }}',
        "templates/partials/own.html": "{% macro own() %}<h1>Milik kami</h1>{% endmacro %}",
    }
    site = site_from(write(tmp_path, files))
    assert document(site, site.data.pages["id"]["progress"].route).h1.text == "Milik kami"
