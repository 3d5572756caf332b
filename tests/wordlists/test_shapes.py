"""Lists that hold more than pairs, or do not have one pair a line."""

import pytest

from pairs_site.editor.views.report import DOUBTS
from pairs_site.wordlists.reader import read_list
from pairs_site.wordlists.reading import Choices
from tests.support.lists import ticked, unticked

THREE = "kuda|horse sapi|cow bebek|duck"
FOUR = f"{THREE} apel|apple"


def lines(pattern):
    pairs = (pair.split("|") for pair in THREE.split())
    return "\n".join(pattern.format(*pair, n=n) for n, pair in enumerate(pairs, 1))


def doubts(reading):
    return [remark for remark in reading.remarks if remark.cause in DOUBTS]


def read(text, **choices):
    reading = read_list(text, Choices(**choices))
    return reading, " ".join("|".join(pair) for pair in ticked(reading))


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("| Satwa | Beast |\n| :-: | :-: |\n" + lines("| {0} | {1} |"), "header"),
        ("satwa | beast\n-|-\n" + lines("{0} | {1}"), "header"),
        ("#separator:Semicolon\n#html:false\n#columns:A;B\n" + lines("{0};{1}"), "no_words " * 3),
        ("#html:true\n" + lines("<b>{0}</b> [sound:a.mp3]\t<div>{1}&nbsp;</div>"), "no_words"),
        (lines("{0}<br>\t<i>{1}</i>"), ""),
        (lines("[25/12, 8:15\u202fam] Guru: {0} = {1}"), ""),
        (lines("[8.15 p.m., 25/12/2026] +62 812-3456: {0} - {1}"), ""),
        (lines("12/25/26, 8:15 PM - Bu Guru: {0}: {1}"), ""),
        (lines("[٢٥/١٢، ٨:١٥ ص] المعلمة: {0} = {1}"), ""),
        (lines("Bu Guru, [25.12.2026 08:15]\n{0} = {1}"), "no_words " * 3),
        (lines("{n}. {0} : {1}") + "\n\nCatatan: hafalkan", "aside"),
        (lines("{0} = {1}") + "\nNB: besok ulangan", "aside"),
        (lines("{0}\t{1}") + "\nSelamat belajar!", "aside"),
        ("Bab 1\nkuda = horse\nsapi = cow\nBab 2\nbebek = duck", "heading heading"),
        ("Darat\nkuda = horse\nsapi = cow\n\nAir\nbebek = duck", "heading heading"),
        ("Bab 1: Darat\nkuda = horse\nsapi = cow\nBab 2: Air\nbebek = duck", "heading heading"),
        ("Hewan\n\nDARAT;\nkuda;horse\nsapi;cow\nUNGGAS;\nbebek;duck", "title heading heading"),
        ("Kosakata\nDarat\nkuda\thorse\nsapi\tcow\n\nAir\nbebek\tduck", "title heading heading"),
        ("kuda\thorse;sapi\tcow;bebek\tduck;", ""),
        ("kuda,horse;sapi,cow;bebek,duck", ""),
        ("kuda - horse; sapi - cow\nbebek - duck", ""),
        (lines("{0}\n{1}\n"), ""),
        ("Hewan\n\n" + lines("{n}. {0}\n{1}"), "title"),
        (lines("{0} = {1}\nContoh: I see a {1}."), "aside " * 3),
        ("Kelas 3, Semester 1\nkuda = horse, sapi = cow,\nbebek = duck", "title"),
        (lines("Q: {0}\nA: {1}"), ""),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_only_the_pairs_reach_the_cards_and_nothing_is_in_doubt(text, left_out):
    reading, pairs = read(text)
    assert (pairs, doubts(reading)) == (THREE, [])
    assert [row.reason for row in unticked(reading)] == left_out.split()


@pytest.mark.parametrize(
    ("text", "choices", "expected"),
    [
        ("hiragana,romaji\nか,ka\nき,ki", {}, "か|ka き|ki"),
        ("Buah,Banyak\napel,3\njeruk,1.000\nJumlah,1.003", {}, "apel|3 jeruk|1.000"),
        (
            "Indonesia = Jakarta\nJepang = Tokyo\nMesir = Kairo",
            {},
            "Indonesia|Jakarta Jepang|Tokyo Mesir|Kairo",
        ),
        (
            "Hi\nHai\n\nYes, Sir\nYa, Pak\n\nNo, Miss\nTidak, Bu",
            {},
            "Hi|Hai Yes, Sir|Ya, Pak No, Miss|Tidak, Bu",
        ),
        ("satu = one\njumlah = total", {}, "satu|one jumlah|total"),
        ("kata: word\nbuku: book\ncatatan: note", {"first": "keep"}, "kata|word buku|book catatan|note"),
        ("2x = 4\tx = 2\n3x = 9\tx = 3", {}, "2x = 4|x = 2 3x = 9|x = 3"),
        ("besar = big, large\nkecil = small, tiny", {}, "besar|big, large kecil|small, tiny"),
        ("قط\nkucing\nكلب\nanjing\nسمك\nikan", {}, "قط|kucing كلب|anjing سمك|ikan"),
        (lines("{0}\n{1}"), {"separator": "lines"}, THREE),
        ("Kata;Arti;Kata;Arti\nkuda;horse;bebek;duck\nsapi;cow;apel;apple", {}, FOUR),
        ("kuda;horse;;bebek;duck\nsapi;cow;;;", {}, THREE),
        ("1;kuda;horse;3;bebek;duck\n2;sapi;cow;4;apel;apple", {}, FOUR),
        ("kuda;horse;bebek;duck\nsapi;cow;apel;apple", {"columns": "both"}, FOUR),
        ("Darat:\nkuda\nsapi\n\nAir:\nikan", {}, "kuda|kuda sapi|sapi ikan|ikan"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_other_shapes_are_read_without_a_doubt(text, choices, expected):
    reading, pairs = read(text, **choices)
    assert (pairs, doubts(reading)) == (expected, [])
