"""The table is the editor's only state, by plain posts of the form."""

import random

import pytest

from pairs_site.decks.link import decode
from tests.support.editor import EDITOR, Editor, workbook
from tests.support.forms import Board, soup
from tests.support.pairs import solution

LIST = "kuda = horse\nsapi = cow\nbebek = duck"
PAIRS = ["kuda|horse", "sapi|cow", "bebek|duck"]


@pytest.fixture
def editor(client):
    return Editor(client)


def deck_of(link):
    return decode(link["href"].partition("deck=")[2])


def played(editor):
    return deck_of(editor.page.select_one("#play"))


def test_a_deck_is_typed_row_by_row_and_nothing_guesses_at_it(editor):
    editor.tap("Update", a1="1. Total", b1="= horse", a2="a, b", b2='"c"', a3="Kata", b3="Arti")
    assert played(editor).pairs == (("1. Total", "= horse"), ("a, b", '"c"'), ("Kata", "Arti"))
    editor.tap("Update", a4="ikan")
    assert (len(editor.pairs), editor.causes(), editor.response.status_code) == (3, ["one_side"], 200)
    assert len(editor.tap("Add a row").page.select("#rows > li")) == 10


def test_whatever_is_done_the_ticked_rows_are_what_plays(editor):
    chance = random.Random(1)
    editor.send(pairs="Hewan\n" + LIST + "\nayam\nikan = fish\nTotal: 4 kata")
    for step in range(40):
        row = chance.randint(1, len(editor.page.select("#rows > li")))
        typed = chance.choice([{}, {f"use{row}": None}, {f"use{row}": "1"}, {f"b{row}": f"kata {step}"}])
        buttons = editor.page.select(f"#rows [value='{row}']:is(button), #swap-all, #undo, #update")
        editor.press(chance.choice(buttons), **typed)
        if len(editor.pairs) > 1:
            assert ["|".join(pair) for pair in played(editor).pairs] == editor.pairs


def test_rows_are_swapped_unticked_and_removed_with_a_way_back(editor):
    editor.send(pairs=LIST).tap("Swap the cards of row 2", use3=None)
    assert (editor.pairs, editor.unticked) == (["kuda|horse", "cow|sapi"], ["bebek|duck"])
    assert editor.tap("Remove row 1", use3="1").pairs == ["cow|sapi", "bebek|duck"]
    assert editor.tap("Take that back").pairs == ["kuda|horse", "cow|sapi", "bebek|duck"]
    assert editor.press("#new-deck").pairs == [] and editor.causes() == []
    assert len(editor.tap("Take that back").pairs) == 3


def test_a_line_that_is_not_clearly_a_pair_blocks_nothing_and_is_mended_in_its_row(editor):
    editor.send(pairs=f"Selamat pagi, anak-anak!\n{LIST}\nayam\nTotal: 4 kata\nTugas: hafalkan")
    assert (editor.response.status_code, editor.pairs, played(editor).title) == (200, PAIRS, "")
    assert editor.causes() == ["heading", "one_side", "total", "aside"]
    editor.tap("Update", b5="hen", use6="1")
    assert (editor.pairs[3:], editor.causes()) == (["ayam|hen", "Total|4 kata"], ["heading", "aside"])


def test_nothing_of_one_file_reaches_the_next_and_the_first_is_a_tap_away(editor):
    first = "Hewan\nArab;Inggris;Indonesia\nقط;cat;kucing\nكلب;;anjing\nسمك;fish;ikan"
    editor.send(file=("a.csv", first.encode()))
    assert (editor.response.status_code, editor.warnings, editor.pairs) == (400, ["which_columns"], [])
    editor.tap("Inggris + Indonesia").tap("Update", a4="dog")
    mended = played(editor)
    assert (mended.title, mended.languages, len(mended.pairs)) == ("Hewan", ("en", "id"), 3)

    editor.send(file=("b.csv", b"1;kuda;horse\n2;sapi;cow\n3;bebek;duck"))
    assert (editor.pairs, played(editor).title, played(editor).languages) == (PAIRS, "", ("", ""))
    assert played(editor.tap("Take that back")) == mended


def test_a_title_that_she_gives_with_a_list_wins_over_its_own(editor):
    assert played(editor.send(pairs=f"Hewan\n{LIST}", title="Kelas 3")).title == "Kelas 3"
    assert played(editor.send(pairs=f"Ternak\n{LIST}", title="Kelas 4")).title == "Kelas 4"


def test_a_new_list_takes_neither_the_title_nor_the_languages_of_the_deck_before(editor):
    editor.send(pairs=LIST).tap("Update", title="Kelas 3", language1="jv")
    deck = played(editor.send(pairs="satu = one\ndua = two"))
    assert (deck.title, deck.languages) == ("", ("", ""))


def test_another_reading_of_the_same_list_keeps_the_title_and_the_language_that_she_gave(editor):
    editor.send(pairs="kuda-horse\nsapi-cow").tap("Update", title="Kelas 3", language1="jv")
    deck = played(editor.send(choose="separator:dash"))
    assert (deck.title, deck.languages, deck.pairs[0]) == ("Kelas 3", ("jv", ""), ("kuda", "horse"))


def test_a_list_is_added_by_its_own_button_or_afterwards(editor):
    editor.send(pairs=LIST).tap("Add to the table", pairs="ayam - hen\nsapi - cow")
    assert (editor.pairs, editor.causes(), editor.text) == ([*PAIRS, "ayam|hen"], ["repeated"], "")
    assert editor.send(pairs="satu;one\ndua;two").pairs == ["satu|one", "dua|two"]
    assert editor.tap("Add it to the earlier").pairs == [*PAIRS, "ayam|hen", "satu|one", "dua|two"]


def test_text_that_waits_in_its_box_is_not_read_by_another_button_and_a_bad_file_changes_nothing(editor):
    editor.send(pairs=LIST).tap("Swap the columns", pairs="a = b").tap("Indonesia").tap("English")
    assert (editor.pairs[0], editor.text) == ("horse|kuda", "a = b")
    editor.send(file=("a.pdf", b"%PDF-1.7"))
    assert (editor.warnings, editor.pairs[0], editor.text) == (["document"], "horse|kuda", "a = b")


def test_a_file_that_is_far_too_large_costs_none_of_the_rows_that_follow_it_in_the_form(client):
    parts = [("file", ("a.xlsx", b"x" * 15_000_000))]
    parts += [(name, (None, value)) for name, value in {"a1": "kuda", "b1": "horse", "use1": "1"}.items()]
    response = client.post(EDITOR, files=parts)
    assert response.status_code == 413 and soup(response).select_one("#b1").text == "horse"


def test_each_sheet_is_read_afresh_and_all_together_each_by_its_own_columns(editor):
    sheets = {
        "Petunjuk": [["Isi daftar"], ["Lalu simpan"]],
        "Hewan": [[], ["No", "Kata", "Arti"], [1, "kuda", "horse"], [2, "sapi"], [3, "bebek", "duck"]],
        "Tanda": [["a = b; c", "x, y"], ["1 - 2", 'say "hi"\nnow']],
    }
    assert editor.send(file=workbook(**sheets)).tap("Update", b3="cow").pairs == PAIRS
    signs = ["a = b; c|x, y", '1 - 2|say "hi" now']
    assert (editor.tap("Tanda").press("#read-afresh").pairs, editor.causes()) == (signs, ["lines_joined"])
    assert editor.tap("Take that back").pairs == PAIRS
    assert editor.page.select_one("#versions [aria-pressed=true] bdi").text == "Hewan"
    assert editor.tap("All together").press("#read-afresh").pairs == ["kuda|horse", "bebek|duck", *signs]


@pytest.mark.parametrize(
    ("text", "label", "pairs"),
    [
        ("kuda;horse;bebek;duck\nsapi;cow;ayam;hen", "Both lists", "kuda|horse sapi|cow bebek|duck ayam|hen"),
        ("kuda;horse;;bebek;duck\nsapi;cow;;ayam;hen", "kuda + horse", "kuda|horse sapi|cow"),
        ("kuda\nhorse\n\nsapi\ncow", "Keep the lines whole", "kuda|kuda horse|horse sapi|sapi cow|cow"),
        ("kuda-horse\nsapi-cow", "Dash", "kuda|horse sapi|cow"),
        ("1,5\n2,7", "Comma", "1|5 2|7"),
        ("1 kuda = horse\n2 sapi = cow", "Leave them out", "kuda|horse sapi|cow"),
    ],
)
def test_the_other_reading_is_one_tap_away_and_lasts(editor, text, label, pairs):
    editor.send(pairs=text).tap(label).send()
    assert (" ".join(editor.pairs), editor.warnings, editor.text) == (pairs, [], "")


@pytest.mark.parametrize("address", [EDITOR, "/buat-kartu/", "/jv/gawe-kertu/", "/ar/اصنع-بطاقاتك/"])
def test_the_example_makes_a_deck_and_never_replaces_a_list(client, address):
    editor = Editor(client, address).send(example="1")
    assert (len(editor.pairs), editor.causes()) == (6, ["title"])
    assert editor.send(pairs=LIST).send(example="1").pairs == PAIRS


def test_another_language_keeps_the_table_and_an_empty_editor_stays_empty(editor, client):
    editor.send(pairs=f"{LIST}\nayam", title="Hewan").tap("Indonesia", use2=None)
    assert (editor.page.html["lang"], editor.unticked) == ("id", ["sapi|cow", "ayam|"])
    empty = Editor(client).tap("Indonesia")
    assert (empty.response.status_code, empty.causes()) == (200, [])


def test_each_column_has_its_language_on_the_cards_and_in_the_link(editor, client):
    editor.send(pairs="Inggris;Arti\nhorse;kuda\ncow;🐮").tap("Update", language2="jv")
    assert played(editor.tap("Swap the columns")).languages == ("jv", "en")
    paper = soup(client.get(editor.page.select_one("#print")["href"]))
    assert [(face.text, face["lang"]) for face in paper.select(".face [lang]")] == [
        ("kuda", "jv"),
        ("horse", "en"),
        ("cow", "en"),
    ]
    assert Editor(client, editor.page.select_one("#bookmark")["href"]).fields()["language2"] == "en"
    assert played(editor.send(language1='"><b>', language2="min")).languages == ("", "min")


def test_a_question_is_answered_for_the_list_that_is_in_the_box(editor):
    editor.send(pairs="kuda;horse;jaran\nsapi;cow;lembu")
    changed = "ikan;fish;iwak\nayam;hen;pitik"
    assert editor.send(pairs=changed, choose="columns:1-3").pairs == ["ikan|iwak", "ayam|pitik"]


def sets_of(editor):
    return [deck_of(link) for link in editor.page.select("#sets a[data-set]")]


def test_two_thousand_rows_become_sets_that_are_each_mended_alone(editor):
    pairs = [(f"kata{n}x", f"word{n}x") for n in range(2000)]
    before = sets_of(editor.send(file=workbook(Daftar=[("Kata", "Arti"), *pairs])))
    assert [pair for deck in before for pair in deck.pairs] == pairs and len(before) == 20
    after = sets_of(editor.press("#set-3").press("#set-1", b1="mended", use2=None))
    assert after[2].pairs[:2] == (("kata200x", "mended"), pairs[202])
    assert after[:2] + after[3:] == before[:2] + before[3:]
    editor.send(pairs="\n".join(f"a{n} = b{n}" for n in range(2001)))
    assert (editor.warnings, len(sets_of(editor))) == (["rest_left_out"], 20)


def test_sets_follow_the_lists_own_sections(editor):
    sizes = {"Bab 1": 30, "Bab 2": 130, "Bab 3": 1}
    text = "".join(
        f"{name}\n" + "".join(f"k{size}x{n} = w{size}x{n}\n" for n in range(size))
        for name, size in sizes.items()
    )
    found = [(deck.title, len(deck.pairs)) for deck in sets_of(editor.send(pairs=text))]
    assert found == [("Bab 1", 30), ("Bab 2 (1)", 65), ("Bab 2 (2)", 66)]


def test_a_table_that_outgrows_a_deck_is_split_with_one_tap(editor):
    editor.send(pairs="\n".join(f"a{n} = b{n}" for n in range(100)))
    assert not editor.page.select("#sets")
    assert editor.send(a101="x", b101="y").warnings == ["table_too_long"]
    assert [len(deck.pairs) for deck in sets_of(editor.tap("Split it"))] == [50, 51]


def test_htmx_gets_parts_and_no_alert_while_she_types(client):
    answer = soup(
        client.post(EDITOR, data={"a1": "a", "use1": "1", "quiet": "1"}, headers={"hx-request": "true"})
    )
    parts = {part["id"]: part for part in answer.find_all(recursive=False) if part["hx-swap-oob"]}
    assert parts.keys() == {"state", "ways-in", "preview", "table", "found", "sharing", "say"}
    assert parts["say"].text == "Add more pairs" and not answer.select("[role=alert]")


def test_two_questions_with_one_answer_share_a_deck_but_never_a_board(editor, client):
    editor.send(pairs="2 x 6 = 12\n3 x 4 = 12\n2 x 5 = 10\n3 x 3 = 9")
    assert (len(editor.pairs), editor.warnings, editor.causes()) == (4, [], ["shared_side"])
    assert "deals 3 of them" in editor.page.select_one(".ready").text
    play, questions = editor.page.select_one("#play")["href"], set()
    for seed in range(6):
        board = Board(client, play, seed)
        page = board.press("card", *(card for pair in solution(play, seed) for card in pair))
        faces = [face.text.strip() for face in page.select("button[name=card] .face")]
        assert (len(faces), faces.count("12")) == (6, 1)
        questions |= {"2 x 6", "3 x 4"} & set(faces)
    assert len(questions) == 2
    paper = soup(client.get(editor.page.select_one("#print")["href"]))
    assert len(paper.select(".face")) == 8 and "12" in paper.select_one("#shared").text
