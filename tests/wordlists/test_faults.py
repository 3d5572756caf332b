"""Lines that are not clearly pairs, and lists that leave a question."""

import pytest

from pairs_site.wordlists.reader import read_list
from tests.support.lists import ANIMALS, SIGNS, lines, pairs, unticked


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a = b\n\nkucing\nc = d", "one_side kucing|"),
        ("kucing =\na = b\nc = d", "one_side kucing|"),
        ("\tcat\nanjing\tdog\nburung\tbird", "one_side |cat"),
        ("kucing\nanjing = dog\nburung = bird", "one_side kucing|"),
        ("big, large = besar\nsmall, little = kecil\nhot, warm", "one_side hot, warm|"),
        ("1. kucing\n2. a = b\n3. c = d", "one_side kucing|"),
        ("5 - 3 = 2\n6 - 1 = 5\n7 - 4", "one_side 7 - 4|"),
        ("1,a,b\n2,c,\n3,e,f", "one_side c|"),
        ("a,b,\nc,,note\ne,f,", "one_side c|"),
        ("Kuda = Horse\nSapi\nBebek = Duck", "one_side Sapi|"),
        ("Kuda: Horse\nSapi: Cow\nBebek:\nAyam: Hen", "one_side Bebek|"),
        ("Kuda\tHorse\nSapi\tCow\nNASA\t\nAyam\tHen", "one_side NASA|"),
        ("apel\njeruk\nmangga = mango\npisang", "two_sides mangga|mango"),
        ("a,b\nc,d,7\nf,g", "many_sides c|d, 7"),
        ('a,b\n"c,d\ne,f', 'open_quote "c|d'),
        ("kucing;???\nanjing;dog", "lost_letters kucing|???"),
        ("anjing;dog\nsapi;c\0w", "lost_letters sapi|c\ufffdw"),
        ("a\tb\nc\t#N/A", "formula_error c|#N/A"),
        (f"a = {'b' * 120}\nc = {'d' * 121}", f"side_too_long c|{'d' * 121}"),
        ("1;kuda;horse\nikan;fish;\n3;bebek;duck\n4;sapi;cow", "shifted ikan|fish"),
        ("kuda;horse;\n;ikan;fish\nbebek;duck;", "shifted ikan|fish"),
        ("apel,3\njeruk,5\nTotal,9", "total Total|9"),
        ("huruf = bunyi\nか = ka\nき = ki", "maybe_header huruf|bunyi"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_it_arrives_unticked_with_its_words_and_its_reason(text, expected):
    assert [f"{row.reason} {'|'.join(row.sides)}" for row in unticked(read_list(text))] == [expected]


@pytest.mark.parametrize(
    "aside",
    [
        "Total: 4 kata",
        "Link zoom: https://zoom.example/j/1?pwd=2",
        "Tugas: hafalkan di rumah",
        "Selamat pagi, anak-anak",
    ],
)
def test_a_note_is_no_card_whatever_the_separator_and_wherever_it_stands(aside):
    for sign in SIGNS:
        for mark in ("", "{n}. "):
            body = lines(f"{mark}{{0}}{sign}{{1}}")
            for text in (f"{aside}\n{body}", f"{body}\n{aside}", f"{body}\n\n{aside}"):
                assert pairs(text) == ANIMALS, text


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("kucing;cat;قطة\nanjing;dog;كلب", "which_columns"),
        ("2;3;6\n7;4;28\n5;9;45", "which_columns"),
        ("kuda;horse;apel;apple\nsapi;cow;pisang;banana", "which_columns"),
        ("1,5\n2,7", "which_reading"),
    ],
)
def test_a_list_that_could_be_read_in_two_ways_gives_no_rows(text, question):
    reading = read_list(text)
    assert (reading.question, reading.rows) == (question, [])


def test_shuffled_answers_wait_for_a_tick():
    reading = read_list("1. kucing = b. dog\n2. anjing = a. cat")
    assert [(row.ticked, row.reason) for row in reading.rows] == [(False, "shuffled")] * 2
