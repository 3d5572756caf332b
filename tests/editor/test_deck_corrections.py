"""What a teacher does in the preview, by plain posts of the form."""

import base64
import io
import json
import zlib

import pytest
from docx import Document
from openpyxl import Workbook

from tests.support.editor import EDITOR, Editor
from tests.support.forms import Board, soup
from tests.support.pairs import solution

LIST = "kuda = horse\nsapi = cow\nbebek = duck"
PAIRS = ["kuda|horse", "sapi|cow", "bebek|duck"]


@pytest.fixture
def editor(client):
    return Editor(client)


def workbook(**sheets):
    book, data = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(data)
    return "kata.xlsx", data.getvalue()


def test_a_row_stays_left_out_while_the_lines_round_it_change(editor):
    editor.send(pairs="1. kuda = horse\n2. sapi = cow\n3. bebek = duck").tap("Leave out: 2. sapi")
    assert (editor.pairs, editor.causes(".pairs")) == (["kuda|horse", "bebek|duck"], ["left_out"])
    editor.send(pairs="Hewan\n1. ayam = hen\n2. kuda = horse\n3. sapi = cow\n4. bebek = duck")
    assert editor.pairs == ["ayam|hen", "kuda|horse", "bebek|duck"]
    assert [row["value"] for row in editor.page.select(".row")] == list("12345")
    assert editor.tap("Bring back: 3. sapi").pairs == ["ayam|hen", *PAIRS]


def test_a_line_that_a_guess_left_out_comes_back_with_one_tap(editor):
    editor.send(pairs="Buah,Jumlah\napel,3\njeruk,4\nTotal,7")
    assert (editor.causes(), editor.warnings) == (["header", "total"], [])
    assert "Lines left out: 2." in editor.page.select_one(".ready").text
    assert editor.tap("Bring back: Total").pairs == ["apel|3", "jeruk|4", "Total|7"]


def test_the_header_switch_shows_what_was_done_and_turns_both_ways(editor):
    def state():
        return editor.page.select_one("[role=switch]")["aria-checked"], editor.pairs

    editor.send(pairs=f"satwa = beast\n{LIST}")
    assert state() == ("false", ["satwa|beast", *PAIRS])
    editor.tap("The first row is a header")
    assert state() == ("true", PAIRS)
    editor.tap("The first row is a header")
    assert state() == ("false", ["satwa|beast", *PAIRS])


def test_faulty_lines_are_left_out_singly_or_together(editor):
    editor.send(pairs=f"{LIST}\nayam\nikan\na = b = c")
    assert editor.tap("Leave out").warnings == ["one_side", "many_sides"]
    assert (editor.tap("Leave out all").response.status_code, editor.pairs) == (200, PAIRS)


@pytest.mark.parametrize(
    ("text", "label", "first"),
    [
        ("kuda;horse;bebek;duck\nsapi;cow;ayam;hen", "Both lists", "kuda|horse sapi|cow bebek|duck ayam|hen"),
        ("kuda;horse;;bebek;duck\nsapi;cow;;ayam;hen", "Use only the first list", "kuda|horse sapi|cow"),
        ("kuda\nhorse\n\nsapi\ncow", "Keep the lines whole", "kuda|kuda horse|horse sapi|sapi cow|cow"),
        ("kuda-horse\nsapi-cow", "Split at: Dash", "kuda|horse sapi|cow"),
        ("1,5\n2,7", "Split at: Comma", "1|5 2|7"),
        ("1 kuda = horse\n2 sapi = cow", "Leave them out", "kuda|horse sapi|cow"),
        ("1 kg = 1000 g\n2 kg = 2000 g", "It is right as it is", "1 kg|1000 g 2 kg|2000 g"),
    ],
)
def test_the_other_reading_is_one_tap_away_and_lasts(editor, text, label, first):
    editor.send(pairs=text).tap(label).send()
    assert (" ".join(editor.pairs), editor.warnings) == (first, [])


def test_the_link_and_qr_code_stand_above_the_list_and_the_bookmark_reopens_it(editor, client):
    page = editor.send(pairs=LIST, title="Hewan").page
    assert [part.get("id") for part in page.select("#address, #qr, .pairs")] == ["address", "qr", None]
    assert Editor(client, page.select_one("#bookmark")["href"]).page.select("#play") == page.select("#play")


@pytest.mark.parametrize("address", [EDITOR, "/buat-kartu/", "/jv/gawe-kertu/", "/ar/اصنع-بطاقاتك/"])
def test_the_example_makes_a_deck_and_never_replaces_a_list(client, address):
    editor = Editor(client, address).send(address=address, example="1")
    assert (len(editor.pairs), editor.causes()) == (6, ["title"])
    assert editor.send(address=address, example="1", pairs=LIST).pairs == PAIRS


def test_another_language_keeps_a_faulty_list_and_an_empty_editor_stays_empty(editor, client):
    editor.send(pairs=f"{LIST}\nayam", title="Hewan").tap("Leave out: sapi").tap("Indonesia")
    assert (editor.page.html["lang"], editor.text) == ("id", f"{LIST}\nayam")
    assert (editor.fields()["title"], editor.causes()) == ("Hewan", ["one_side", "left_out"])
    empty = Editor(client).tap("Indonesia")
    assert (empty.response.status_code, empty.causes()) == (200, [])


def test_htmx_gets_the_textarea_only_when_its_text_has_changed(client):
    def parts(**fields):
        answer = soup(client.post(EDITOR, data=fields, headers={"hx-request": "true"}))
        return {part["id"]: part for part in answer.find_all(recursive=False) if part["hx-swap-oob"]}

    typing = parts(pairs="a = b\r\nc = d\r\ne", quiet="1")
    assert list(typing) == ["preview", "carried", "found", "choices", "say"]
    assert typing["say"].text == "Please fix this first" and not typing["preview"].select("[role=alert]")
    assert "🐱" in parts(example="1")["pairs"].text
    assert not parts(quiet="1")["preview"].select("[data-cause]")


def test_a_corrected_file_replaces_the_faulty_one_and_keeps_what_was_typed(editor):
    editor.send(pairs="kuda = horse", file=("a.csv", b"Kata;Arti\nsapi;\nbebek;duck"))
    assert editor.warnings == ["one_side"]
    editor.send(pairs=editor.text + "\nayam = hen", file=("b.csv", b"Kata;Arti\nsapi;cow\nbebek;duck"))
    assert editor.text == "kuda = horse\nayam = hen\n\n--- b.csv ---\nKata;Arti\nsapi;cow\nbebek;duck"
    assert (editor.pairs, editor.warnings) == (["kuda|horse", "ayam|hen", "sapi|cow", "bebek|duck"], [])


def test_a_line_mended_in_both_places_stays_once_and_one_that_she_typed_first_is_never_dropped(editor):
    editor.send(file=("a.csv", b"1;kuda;horse\n2;sapi;"))
    editor.send(pairs=editor.text + "cow", file=("a.csv", b"1;kuda;horse\n2;sapi;cow"))
    assert editor.text == "1;kuda;horse\n2;sapi;cow"
    editor.send(pairs="kuda = horse", file=("a.csv", b"a = b")).send(file=("a.csv", LIST.encode()))
    assert editor.send(pairs="kuda = horse", file=("a.csv", b"a = b")).pairs == ["kuda|horse", "a|b"]


def test_a_file_that_is_far_too_long_is_replaced_whole(editor):
    editor.send(file=("a.csv", "".join(f"a{n},b{n}\n" for n in range(1000)).encode()))
    assert editor.warnings == ["too_many_pairs"]
    assert editor.send(file=("a.csv", LIST.encode())).text == LIST


def test_the_released_fingerprint_still_marks_a_list_as_a_files(editor):
    editor.send(
        pairs="a,b\nc,", loaded=f"{zlib.crc32(b'a,b' + bytes([10]) + b'c,'):x}", file=("a", LIST.encode())
    )
    assert editor.text == LIST


def test_a_workbook_opens_at_its_list_and_its_other_sheets_are_a_tap_away(editor):
    sheets = {
        "Petunjuk": [["Isi daftar"], ["Lalu simpan"]],
        "Hewan": [[], [], ["Kata", "Arti"], ["kuda", "horse"], ["sapi", "cow"]],
        "Tanda": [["a = b; c", "x, y"], ["1 - 2", 'say "hi"\nnow']],
    }
    editor.send(file=workbook(**sheets))
    assert [(row["value"], row.text.split()) for row in editor.page.select("[data-pair]")] == [
        ("4", ["kuda", "horse"]),
        ("5", ["sapi", "cow"]),
    ]
    editor.send(pairs=f"{editor.text}\nbebek = duck").tap("Tanda")
    assert (editor.pairs, editor.warnings) == (["bebek|duck", "a = b; c|x, y", '1 - 2|say "hi" now'], [])
    assert editor.tap("Hewan").pairs == ["bebek|duck", "kuda|horse", "sapi|cow"]
    assert editor.page.select_one("#versions [aria-pressed=true] bdi").text == "Hewan"


def test_a_sheets_cells_stay_whole_but_a_documents_lines_are_split(editor, client):
    editor.send(file=workbook(Satu=[[line] for line in LIST.split("\n")]))
    assert (editor.pairs[0], editor.warnings) == ("kuda = horse|kuda = horse", ["rival_separator"])
    assert editor.tap("Split at: Equals").pairs == PAIRS

    document, data = Document(), io.BytesIO()
    for line in LIST.split("\n"):
        document.add_paragraph(line)
    table = document.add_table(2, 2)
    for index, word in enumerate(["ayam", "hen", "ikan", "fish"]):
        table.cell(*divmod(index, 2)).text = word
    document.save(data)
    editor = Editor(client).send(file=("a.docx", data.getvalue())).tap("All together")
    assert sorted(editor.pairs) == sorted([*PAIRS, "ayam|hen", "ikan|fish"])


def test_a_guessed_encoding_is_named_and_its_rivals_are_offered(editor):
    data = "猫,kucing\n狗,anjing\n鸟,burung".encode("gbk")
    editor.send(file=("a.csv", data))
    assert editor.causes() == ["encoding"]
    rival = editor.page.select_one("#versions [aria-pressed=false] bdi").text
    assert editor.tap(rival).text == data.decode(rival, "replace")
    assert editor.tap("GBK").pairs == ["猫|kucing", "狗|anjing", "鸟|burung"]


@pytest.mark.parametrize(
    "content",
    [
        *([2, "a", [["a", "b"]], 0, True, 0], [1, "a", [], 0, True, 0], [1, "a", [["a", "b"]], 9, True, 0]),
        *([1, "a", [[{}, 1]], 0, True, 0], [1, "a", [["a"]], 0, True, 0], [1, "a", [5], 0, True, 0], {}),
    ],
)
def test_a_damaged_source_field_costs_only_the_choice_of_sheet(editor, content):
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(content).encode())).decode()
    for source in (packed, packed[:-3], "é"):
        assert editor.send(pairs=LIST, source=source, version="0").pairs == PAIRS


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


def test_lettered_answers_are_doubted_since_they_may_be_shuffled(client):
    editor = Editor(client).send(pairs="1. Jawa Barat\ta. Surabaya\n2. Jawa Timur\tb. Bandung")
    assert editor.warnings == ["lettered_answers"]
