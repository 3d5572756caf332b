"""The editor asks how to read a list that is not clear, and before it throws mended rows away."""

import pytest

from tests.support.editor import Editor, workbook

COLUMNS = "kuda;horse;jaran\nsapi;cow;lembu\nikan;fish;iwak\nayam;hen;pitik"
SHEETS = {"A": [["kuda", "horse"], ["sapi", "cow"]], "B": [["satu", "one"], ["dua", "two"]]}


def readings(editor):
    return editor.page.select("#readings button[name=reading]")


def cards_on(button):
    return ["|".join(side.text for side in pair.select("bdi")) for pair in button.select(".sample-pair")]


@pytest.mark.parametrize("choice", range(3))
def test_each_reading_gives_the_cards_that_it_shows(client, choice):
    editor = Editor(client).send(pairs=COLUMNS)
    assert (len(readings(editor)), editor.pairs, editor.page.select("#play")) == (3, [], [])
    button = readings(editor)[choice]
    assert editor.press(button).pairs[:3] == cards_on(button)
    assert (len(editor.pairs), readings(editor), editor.text) == (4, [], "")


def test_the_columns_of_a_sheet_are_asked_about_in_the_same_way(client):
    editor = Editor(client).send(file=workbook(Kata=[line.split(";") for line in COLUMNS.split()]))
    button = readings(editor)[1]
    assert editor.press(button).pairs[:3] == cards_on(button)


def test_a_question_about_an_added_list_leaves_the_rows_that_were_there(client):
    editor = Editor(client).send(pairs="satu = one\ndua = two").tap("Add to the table", pairs=COLUMNS)
    assert editor.pairs == ["satu|one", "dua|two"]
    assert len(editor.press(readings(editor)[0]).pairs) == 6


def test_markup_in_a_reading_stays_text(client):
    editor = Editor(client).send(pairs=COLUMNS.replace("kuda", "<u>x</u>"))
    assert "<u>x</u>" in editor.page.select_one("#readings").text and not editor.page.select("#readings u")


def test_another_sheet_is_read_at_once_while_no_row_is_mended(client):
    editor = Editor(client).send(file=workbook(**SHEETS)).tap("Swap the columns")
    assert editor.press("#version-1").pairs == ["satu|one", "dua|two"]


@pytest.mark.parametrize("mending", [{"b1": "pony"}, {"use1": None}, {"a3": "ikan"}, {"remove": "1"}])
@pytest.mark.parametrize("press", [{"version": "1"}, {"choose": "first:drop"}])
def test_she_is_told_before_another_reading_costs_her_mended_rows(client, mending, press):
    editor = Editor(client).send(file=workbook(**SHEETS)).send(quiet="1", **mending)
    mended = editor.pairs
    assert editor.send(**press).pairs == mended
    assert "mended_rows" in editor.causes()


def test_she_may_keep_her_rows_or_go_on(client):
    editor = Editor(client).send(file=workbook(**SHEETS)).press("#version-1", b1="pony")
    assert editor.press("#keep-changes").pairs[0] == "kuda|pony" and not editor.page.select("#confirm")
    assert editor.press("#version-1").press("#read-afresh").pairs == ["satu|one", "dua|two"]


@pytest.mark.parametrize("header", ["Tokoh,Asal", "TOKOH,ASAL", "tokoh,asal"])
def test_a_first_row_that_may_name_the_columns_waits_for_her_tick(client, header):
    editor = Editor(client).send(file=("a.csv", f"{header}\nKartini,Jepara\nHatta,Agam".encode()))
    assert (editor.pairs, editor.causes("#rows")) == (["Kartini|Jepara", "Hatta|Agam"], ["maybe_header"])
    assert len(editor.send(use1="1").pairs) == 3


def test_such_a_row_also_waits_in_a_sheet_that_is_chosen_later(client):
    people = [["Tokoh", "Asal"], ["Kartini", "Jepara"], ["Hatta", "Agam"]]
    editor = Editor(client).send(file=workbook(A=SHEETS["A"] * 3, B=people), version="0")
    assert editor.press("#version-1").unticked == ["Tokoh|Asal"]


@pytest.mark.parametrize(
    "text", ["Kucing\tCat\nAnjing\tDog\nIkan\tFish", "nama = name\numur = age\nasal = origin"]
)
def test_a_first_row_that_is_clearly_a_pair_is_ticked(client, text):
    assert len(Editor(client).send(pairs=text).pairs) == 3


def test_the_name_of_a_single_column_is_no_card(client):
    editor = Editor(client).send(file=("a.csv", b"Inggris\ncat\ndog"))
    assert (editor.pairs, editor.causes("#rows")) == (["cat|cat", "dog|dog"], ["maybe_header"])


def test_a_message_to_parents_is_not_called_ready(client):
    message = "Assalamualaikum ibu-ibu\nBesok anak-anak membawa:\n- pensil\n- buku\n- bekal\nTerima kasih"
    editor = Editor(client).send(pairs=message)
    assert (editor.pairs, editor.warnings) == ([], ["no_list"])
