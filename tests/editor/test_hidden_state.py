"""A hidden state that was altered, or that another release wrote, costs as little as it can."""

import json

import pytest

from tests.support import FIXTURES, drafts
from tests.support.editor import EDITOR, Editor, workbook

SECTIONS = "# Farm\ncow = sapi\nduck = bebek\n\n# Sea\nfish = ikan\nshark = hiu"
FARM, SEA = ["cow|sapi", "duck|bebek"], ["fish|ikan", "shark|hiu"]


@pytest.fixture
def editor(client):
    """It shows the first of two sets."""
    return Editor(client).send(pairs=SECTIONS, title="Words", language1="en").send(split="1")


def state_with(editor, old, new):
    """The form's state, with a value replaced wherever it occurs."""
    value = drafts.opened(editor.fields()["state"])
    paths = [path for path in drafts.places(value) if drafts.at(value, path) == old]
    assert paths
    for path in paths:
        value = drafts.replaced(value, path, new)
    return drafts.closed(value)


def is_warned(editor):
    return bool(editor.page.select("[role=alert][data-cause=damaged_draft]"))


def test_a_sound_state_gets_no_warning(editor):
    assert editor.send(set="1").pairs == SEA
    assert not is_warned(editor)


@pytest.mark.parametrize(
    "state", ["x", "é", *map(drafts.closed, ([3, []], [2, []], [1, [[], None, [], []]]))]
)
def test_an_unreadable_state_is_reported_and_the_rows_on_show_still_play(editor, state):
    editor.send(state=state)
    assert is_warned(editor)
    assert editor.pairs == FARM and editor.page.select("#play")


def test_a_state_that_was_cut_short_is_reported(editor):
    assert is_warned(editor.send(state=editor.fields()["state"][:40]))


def test_the_warning_stays_until_she_closes_it(editor):
    editor.send(state="x")
    assert is_warned(editor.send(quiet="1", a1="horse"))
    assert is_warned(editor.send(read="1").send(remove="1"))
    assert not is_warned(editor.tap("Close"))


def test_a_damaged_way_back_is_reported_and_costs_no_set(editor):
    assert is_warned(editor.send(row_step="x"))
    assert editor.send(set="1").pairs == SEA


def test_a_state_of_version_1_opens_with_its_sets_and_its_way_back(client):
    stored = json.loads((FIXTURES / "draft-v2.json").read_text("utf-8"))["fields"]
    fields = {name: value for name, value in stored.items() if value is not False}
    editor = Editor(client).show(client.post(EDITOR, data=fields))
    assert not is_warned(editor) and editor.pairs == ["a|b", "c|d"]
    assert len(editor.send(set="1").pairs) == 99
    assert editor.press("#undo").pairs == ["kuda|horse", "sapi|cow"]


def test_the_sets_outlive_damage_to_the_rest_of_the_state(editor):
    editor.send(state=state_with(editor, SECTIONS, 7))
    assert is_warned(editor)
    assert editor.send(set="1").pairs == SEA


def test_a_language_that_is_no_tag_is_reported_and_the_rows_are_kept(editor):
    editor.send(state=state_with(editor, "en", "not a tag"), language1="en", undo="1")
    assert editor.causes(".faults") == ["damaged_text"]
    assert editor.send(update="1").pairs == FARM + SEA and editor.page.select("#play")


def test_a_damaged_word_in_another_set_is_reported_and_kept(editor):
    editor.send(state=state_with(editor, "ikan", " ikan\u200b"), set="1")
    assert editor.causes(".faults") == ["damaged_text"]
    assert editor.send(update="1").pairs == SEA and editor.page.select("#play")


def test_a_file_whose_table_lost_its_rows_is_reported(client):
    editor = Editor(client).send(file=workbook(A=[["a", "b"], ["c", "d"]], B=[["e", "f"]]))
    editor.send(state=state_with(editor, [[1, ["e", "f"], False]], []), version="1")
    assert is_warned(editor)
    assert editor.pairs == ["a|b", "c|d"]
