"""Titles and headers."""

import pytest

from pairs_site.wordlists.reader import read_list
from tests.support.lists import ANIMALS, lines, ticked, unticked


@pytest.mark.parametrize(
    ("top", "pattern", "title", "left_out"),
    [
        ("Bahasa Indonesia;B. Inggris", "{0};{1}", "", ["header"]),
        ("الكلمة\tالمعنى", "{0}\t{1}", "", ["header"]),
        ("No.,Hewan,Animal", "{n},{0},{1}", "", ["header"]),
        ("Hewan - Animal", "{n}. {0} - {1}", "", ["header"]),
        ("Kosakata: Hewan", "{0} = {1}", "Kosakata: Hewan", ["title"]),
        ("*Hewan*", "{n}) {0} = {1}", "Hewan", ["title"]),
        ("Daftar Kata\t", "{0}\t{1}", "Daftar Kata", ["title"]),
        ("daftar kata;", "{0};{1}", "daftar kata", ["title"]),
        ("hewan\n", "{0} = {1}", "hewan", ["title"]),
        ("hewan", "{n}. {0} = {1}", "hewan", ["title"]),
        ("Hewan:", "{0}: {1}", "Hewan", ["title"]),
        ("Hewan;;\n;;\nNo;Kata;Arti", "{n};{0};{1}", "Hewan", ["title", "header"]),
        ("Hewan\nKelas:,3A\nNo,Kata,Arti", "{n},{0},{1}", "Hewan", ["title", "heading", "header"]),
        ("Hewan\nKelas 3\n", "{0} = {1}", "Hewan", ["title", "heading"]),
        ("# Hewan\n# Oleh: Guru\nKata,Arti", "{0},{1}", "Hewan", ["title", "heading", "header"]),
        ("# Hewan\n# Oleh: Guru", "{0}\t{1}", "Hewan", ["title", "heading"]),
        ("sep=;\nword;meaning", "{0};{1}", "", ["no_words", "header"]),
        ("| Kata | Arti |\n|---|---|", "| {0} | {1} |", "", ["header"]),
    ],
)
def test_titles_and_headers_are_left_out_and_named(top, pattern, title, left_out):
    reading = read_list(f"{top}\n{lines(pattern)}")
    assert (reading.title, ticked(reading)) == (title, ANIMALS)
    assert [row.reason for row in unticked(reading)] == left_out


@pytest.mark.parametrize(
    ("header", "languages"),
    [("Indonesia;B. Inggris", ("id", "en")), ("Kata (Jawa);Arti", ("jv", "")), ("Kata;Arti", ("", ""))],
)
def test_a_header_names_the_languages(header, languages):
    assert read_list(f"{header}\n{lines('{0};{1}')}").languages == languages


@pytest.mark.parametrize("sign", [";", "\t", " = ", " - "])
@pytest.mark.parametrize(
    "rows",
    [
        "istilah asing|padanan, download|unduh, upload|unggah",
        "bentuk dasar|bentuk lampau, go|went, eat|ate",
        "penemu|temuan, Edison|lampu pijar, Bell|telepon, Watt|mesin uap",
        "besaran|satuan, panjang|m, massa|kg, waktu|s",
    ],
)
def test_a_header_of_unknown_names_is_unticked_where_it_is_unlike_its_pairs(rows, sign):
    header, *wanted = (tuple(row.split("|")) for row in rows.split(", "))
    reading = read_list("\n".join(map(sign.join, [header, *wanted])))
    assert reading.pairs == wanted
    assert [(row.sides, row.reason) for row in unticked(reading)] == [(header, "maybe_header")]


@pytest.mark.parametrize(
    "text",
    [
        "kata dasar = root word\nimbuhan = affix\nawalan = prefix",
        "kata kerja = verb\nkata benda = noun\nkata sifat = adjective",
        "gambar = image\nmeja = desk\nkursi = chair",
        "sugeng enjing = sugeng dalu\nrendah hati = tinggi hati\nanak lanang = anak wadon",
        "hari = day\nSenin = Monday\nSelasa = Tuesday\nRabu = Wednesday",
        "Bali = Denpasar\nJawa Tengah = Semarang\nKalimantan Barat = Pontianak\nSulawesi Utara = Manado",
    ],
)
def test_a_first_pair_that_is_only_a_little_unlike_the_rest_stays_ticked(text):
    assert unticked(read_list(text)) == []
    assert len(ticked(read_list(text))) == len(text.splitlines())


def test_a_single_column_loses_such_a_header_too():
    reading = read_list("istilah asing\ngawai\ndaring\nluring")
    assert [first for first, _ in reading.pairs] == ["gawai", "daring", "luring"]
