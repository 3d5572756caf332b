"""Taking a step back costs nothing that was typed since."""

import random

import pytest

from tests.support.editor import Editor

LIST = "kuda = horse\nsapi = cow\nbebek = duck"
PAIRS = ["kuda|horse", "sapi|cow", "bebek|duck"]


@pytest.fixture
def editor(client):
    return Editor(client).send(pairs=LIST)


def test_a_removed_row_comes_back_between_rows_that_were_typed_and_mended_since(editor):
    editor.tap("Remove row 2").tap("Update", b1="pony", a3="ikan", b3="fish")
    assert editor.press("#undo").pairs == ["kuda|pony", "sapi|cow", "bebek|duck", "ikan|fish"]


def test_only_the_last_of_two_removals_is_taken_back(editor):
    assert editor.tap("Remove row 1").tap("Remove row 1").press("#undo").pairs == PAIRS[1:]


def test_the_button_says_when_it_would_do_the_step_again(editor):
    assert editor.tap("Remove row 1").tap("Take that back").tap("Do it again").pairs == PAIRS[1:]


def test_rows_typed_into_an_emptied_editor_join_the_deck_that_comes_back(editor):
    editor.press("#new-deck").tap("Update", a1="ikan", b1="fish")
    assert editor.press("#undo").pairs == [*PAIRS, "ikan|fish"]


def test_an_added_list_goes_and_a_row_that_was_mended_since_stays_mended(editor):
    editor.tap("Add to the table", pairs="ayam = hen\nikan = fish").tap("Update", b1="pony")
    assert editor.press("#undo").pairs == ["kuda|pony", *PAIRS[1:]]


def test_a_picture_goes_unless_its_row_was_mended_since(editor):
    editor.press("#offer").press("#use-all").tap("Update", a1="poni")
    assert editor.press("#undo").pairs == ["poni|🐴", *PAIRS[1:]]


def test_the_notice_of_a_replaced_table_takes_the_import_back_even_after_a_removal(editor):
    editor.send(pairs="satu = one\ndua = two\ntiga = three").tap("Remove row 1")
    assert editor.press("#undo-import").pairs == PAIRS


def test_a_row_removed_in_another_set_comes_back_in_view(client):
    editor = Editor(client).send(pairs="\n".join(f"a{n}x = b{n}x" for n in range(120)))
    assert editor.tap("Remove row 1").press("#set-2").press("#undo").pairs[0] == "a0x|b0x"


@pytest.mark.parametrize("seed", range(4))
def test_whatever_the_step_was_a_row_typed_after_it_outlasts_its_undoing(editor, seed):
    chance = random.Random(seed)
    steps = [
        {"remove": "1"},
        {"new": "1"},
        {"pairs": "x = y\nv = w", "read": "1"},
        {"pairs": "p = q\nr = s", "add": "1"},
        {"picture": "🐱 kucing"},
    ]
    for turn in range(6):
        editor.send(**chance.choice(steps))
        last = len(editor.page.select("#rows > li"))
        editor.send(update="1", **{f"a{last}": f"typed {turn}", f"b{last}": f"later {turn}"})
        assert editor.send(undo="1").pairs.count(f"typed {turn}|later {turn}") == 1
