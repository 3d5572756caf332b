"""What the script posts as she types: the table on show, and nothing of the other sets."""

import pytest

from pairs_site.decks.link import decode
from tests.support.editor import EDITOR, Editor
from tests.support.forms import HTMX, soup


@pytest.fixture
def editor(client):
    """It shows the second of two sets."""
    return Editor(client).send(pairs="\n".join(f"a{n}x = b{n}x" for n in range(120))).press("#set-2")


def post_table(editor, **changes):
    fields = editor.fields() | {"only": "table", "quiet": "1"}
    del fields["state"], fields["row_step"]
    fields |= changes
    answer = soup(editor.client.post(EDITOR, data=fields, headers=HTMX))
    return {part["id"]: part for part in answer.find_all(recursive=False)}


def test_the_answer_renews_the_link_of_the_set_on_show_and_touches_no_other(editor):
    parts = post_table(editor, b1="mended")
    link = parts["set-2-summary"].select_one("a[data-set]")
    assert decode(link["href"].partition("deck=")[2]).pairs[0] == ("a60x", "mended")
    assert link["data-set-id"] == editor.fields()["set_id"]
    assert not parts.keys() & {"state", "preview", "last-step", "set-1-summary"}


def test_a_removal_that_was_posted_with_the_table_alone_can_be_taken_back(editor):
    parts = post_table(editor, remove="1")
    editor.page.select_one("#rows").replace_with(parts["rows"])
    editor.page.select_one("#last-step").replace_with(parts["last-step"])
    assert editor.pairs[0] == "a61x|b61x"
    assert editor.press("#undo").pairs[:2] == ["a60x|b60x", "a61x|b61x"]
    assert len(editor.page.select("#sets a[data-set]")) == 2


def test_a_step_on_the_table_is_taken_back_without_the_other_sets(editor):
    assert editor.tap("Remove row 1").page.select("#undo[data-table-only]")
    parts = post_table(editor, undo="1", row_step=editor.fields()["row_step"])
    assert parts["rows"].select_one("[name=a1]").text == "a60x"
    assert not editor.press("#set-1").page.select("#undo[data-table-only]")


def test_a_row_keeps_its_id_when_one_above_it_goes(editor):
    before = editor.page.select_one("[name=a3]")
    after = editor.tap("Remove row 1").page.select_one("[name=a2]")
    assert (after["id"], after.text) == (before["id"], before.text)
