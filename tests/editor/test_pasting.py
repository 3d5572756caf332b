"""Several lines that are pasted into one side fill as many rows."""

import pytest

from tests.support.editor import Editor

LIST = "kuda = horse\nsapi = cow"


@pytest.mark.parametrize(
    "text",
    [
        "satu\tone\r\ndua\ttwo\r\ntiga\tthree\r\n",
        "1\tsatu\tone\n2\tdua\ttwo\n3\ttiga\tthree",
        "satu = one\ndua = two\ntiga = three",
    ],
)
def test_pasted_rows_fill_as_many_rows(client, text):
    assert Editor(client).tap("Update", a1=text).pairs == ["satu|one", "dua|two", "tiga|three"]


def test_a_pasted_column_stands_beside_the_words_that_wait_for_it(client):
    editor = Editor(client).tap("Update", a1="satu\ndua\ntiga\nempat")
    assert editor.tap("Update", b1="one\n\nthree\nfour").pairs == ["satu|one", "tiga|three", "empat|four"]


def test_pasted_rows_push_other_rows_down_and_can_be_taken_back(client):
    editor = Editor(client).send(pairs=LIST).tap("Update", a1="satu\tone\ndua\ttwo", b1="")
    assert editor.pairs == ["satu|one", "dua|two", "sapi|cow"]
    assert editor.press("#undo").pairs == ["sapi|cow"]


def test_a_spreadsheet_cell_of_two_lines_stays_one_side(client):
    editor = Editor(client).tap("Update", a1='satu\t"one\nsingle"\ndua\ttwo')
    assert editor.pairs == ["satu|one single", "dua|two"]


def test_more_rows_than_a_table_holds_become_sets(client):
    editor = Editor(client).tap("Update", a1="\n".join(f"a{n}x\tb{n}x" for n in range(400)))
    assert [link["data-pairs"] for link in editor.page.select("#sets a[data-set]")] == ["100"] * 4
