"""Separators, numbering and bullets."""

import sys
import unicodedata

import pytest

from pairs_site.wordlists.reader import read_list
from tests.support.lists import ANIMALS, SIGNS, causes, lines, pairs, ticked

SAME = tuple((word, word) for word, _ in ANIMALS)
MARKS = [
    "",
    "{n}. ",
    "{n}) ",
    "({n}) ",
    "{n}.",
    "{n}.\t",
    "{letter}. ",
    "{arabic}- ",
    "- ",
    "* ",
    "•\t",
    "🔹 ",
    *("{roman}.\t", "1.{n}.\t", "{letter}.", "{abjad}- ", "{circled} ", "{n}-", "{n}．"),
    *("-", "*", "◆ ", "❖", "▶ ", "➡️ ", "ـ ", "\uf076\t", "\uf02d\t", "Ø\t"),
]


@pytest.mark.parametrize("sign", SIGNS)
def test_any_separator_under_any_numbering_and_title(sign):
    for mark in MARKS:
        for title in ("", "Nama hewan\n", "Nama hewan\n\n"):
            reading = read_list(title + lines(mark + "{0}" + sign + "{1}"))
            assert (reading.title, ticked(reading)) == (title.strip(), ANIMALS), mark


@pytest.mark.parametrize(
    "pattern",
    [
        *('"{0}","{1}"', '"{0}"; "{1}"', "“{0}” – “{1}”", "'{0}','{1}'", "{n}) *{0}* = _{1}_", "*{0}:* {1}"),
        *(
            "**{0} - {1}**",
            "{n},{0},{1}",
            "{n}.;{0};{1}",
            "{n}\t{0}\t{1}\t\t",
            ",{0},,{1},",
            "{n} - {0} - {1}",
        ),
        *(
            "{n} - {0} = {1}",
            "{n}\t{0} = {1}",
            "{0} = {1};;;",
            "{0} = {1},",
            "{0}:{1}|",
            "| {0} | {1} |",
            "{0},{1};;",
        ),
        *("\ufeff\u200f {0}\u200b\xa0= {1}\u2060 \r\n\r", "[25/12 07.3{n}] Bu Guru: {0} = {1}"),
        "{n}\ufe0f\u20e3 {0} = {1}",
        "{0} = {1} <Pesan ini diedit>",
    ],
)
def test_lists_as_programs_and_chats_write_them(pattern):
    assert pairs(lines(pattern)) == ANIMALS


def test_every_dash_separates_with_spaces_round_it():
    dashes = [sign for sign in map(chr, range(sys.maxunicode)) if unicodedata.category(sign) == "Pd"]
    for dash in (*dashes, "−", "ـ"):
        assert pairs(lines(f"{{0}} {dash} {{1}}")) == ANIMALS, ascii(dash)


@pytest.mark.parametrize(
    "pattern",
    [
        "{0} >< {1}",
        "{0} / {1}",
        "{0} ({1})",
        "{n}. {0} x {1}",
        "{0} ## {1}",
        "{0}@@{1}",
        "{0}......{1}",
        "{0} ≈ {1}",
    ],
)
def test_a_rarer_sign_on_every_line_separates_with_a_remark(pattern):
    reading = read_list(lines(pattern))
    assert ticked(reading) == ANIMALS
    assert "maybe_whole" in causes(reading)


@pytest.mark.parametrize(
    "text",
    [
        "big\tbesar, luas\nsmall\tkecil, mungil",
        "Kucing = Cat\nAnjing = Dog\nSapi = Cow",
        "Kucing, Cat\nAnjing, Dog\nSapi, Cow",
        "Bab 1: Awal\nBab 2: Isi\nBab 3: Akhir",
        "kucing (n) = cat\nlari (v) = run",
        '"0,5"\n"1,5"',
    ],
)
def test_an_ordinary_list_gets_no_remark(text):
    assert set(causes(read_list(text))) <= {"single_words"}


@pytest.mark.parametrize("pattern", ["{0}", "{n}. {0}", "- {0}", "{0},", "{0};;", '"{0}"', "\t{0}\t"])
def test_one_word_a_line_makes_identical_pairs(pattern):
    assert pairs(lines(pattern)) == SAME
