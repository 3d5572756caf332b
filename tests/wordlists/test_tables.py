"""From a file's tables to rows."""

import pytest

from pairs_site.wordlists.formats.contents import Cells, Contents, Table
from pairs_site.wordlists.formats.work import read_here
from pairs_site.wordlists.material import Material
from pairs_site.wordlists.reader import read_table
from pairs_site.wordlists.reading import Choices
from tests.support.lists import ticked
from tests.support.office import docx, docx_table, ods, ods_row, run, xlsx, xlsx_row


def table(*rows):
    return Table("", tuple(Cells(line, tuple(row.split("|"))) for line, row in enumerate(rows, 1)))


def opened(data):
    return Material(contents=read_here(data, "en")).read(Choices(), 0)


@pytest.mark.parametrize(
    ("rows", "columns"),
    [
        (["Bahasa\nIndonesia|Bahasa\nInggris", "kuda\nsapi|horse\ncow", "ayam|hen"], "auto"),
        (["kuda\nsapi\nayam|horse\ncow\nhen"], "auto"),
        (["Kata|Arti|Lulus", "kuda|horse|", "sapi|cow|v", "ayam|hen|"], "auto"),
        (["Kata|Arti|Jenis", "kuda|horse|darat", "sapi|cow|ternak", "ayam|hen|unggas"], "1-2"),
        (["|Kata|Arti|||Kata|Arti", "Darat|kuda|horse||Unggas|ayam|hen", "|sapi|cow||||"], "both"),
        (["1. kuda|=|horse", "2. sapi|=|cow", "3. ayam|=|hen"], "auto"),
        (["kuda = horse", "sapi\tcow", "ayam = hen"], "auto"),
    ],
)
def test_only_the_pairs_of_a_table_are_ticked(rows, columns):
    reading = read_table(table(*rows), Choices(columns=columns))
    assert ticked(reading) == (("kuda", "horse"), ("sapi", "cow"), ("ayam", "hen"))


def test_lines_in_a_cell_are_never_joined_or_split_in_silence():
    reading = read_table(table("kuda|horse", "a\nb|c\nd", "burung\nhantu|owl"))
    assert [row.reason for row in reading.rows] == [None, "lines_split", "lines_split", "lines_joined"]


def test_a_worksheets_head_is_not_the_table_that_opens():
    head = table("Mata Pelajaran|IPAS", "Kelas|IV", "Materi|Indra")
    organs = table("mata|melihat", "telinga|mendengar", "hidung|mencium")
    assert Material(contents=Contents(tables=(head, organs))).likeliest_table() == 1


def test_words_header_row_is_one_and_its_emoji_are_kept():
    emoji = (
        '<w:p><w:r><mc:AlternateContent><mc:Choice><e:symEx e:char="1F431" '
        'xmlns:e="http://schemas.microsoft.com/office/word/2015/wordml/symex"/></mc:Choice>'
        f"<mc:Fallback>{run('🐱')}</mc:Fallback></mc:AlternateContent></w:r></w:p>"
    )
    body = docx_table(["satwa", "rupa"], ["kucing", emoji], ["sapi", "cow"])
    marked = body.replace("<w:tr>", "<w:tr><w:trPr><w:tblHeader/></w:trPr>", 1)
    assert ticked(opened(docx(body)))[0] == ("satwa", "rupa")
    assert ticked(opened(docx(marked))) == (("kucing", "🐱"), ("sapi", "cow"))


def test_hidden_rows_are_counted():
    excel = xlsx(
        xlsx_row("a", "b") + 2 * xlsx_row("c", "d").replace("<row>", '<row hidden="1">') + '<row hidden="1"/>'
    )
    calc = ods(ods_row("a", "b") + ods_row("c", "d", down=2).replace(">", ' table:visibility="filter">', 1))
    assert opened(excel).remarks == opened(calc).remarks == [("hidden_rows", "2")]


def test_a_short_sheet_that_is_formatted_to_its_last_row_is_read():
    empty = "".join(f'<row r="{n}"><c r="A{n}" s="0"/><c r="B{n}" s="0"/></row>' for n in range(3, 65_537))
    assert ticked(opened(xlsx(xlsx_row("a", "b") + xlsx_row("c", "d") + empty))) == (("a", "b"), ("c", "d"))


def test_a_break_in_a_column_that_is_on_no_card_gets_no_remark():
    reading = read_table(table("kuda|horse|di\npadang", "burung\nhantu|owl|malam"), Choices(columns="1-2"))
    assert [row.reason for row in reading.rows] == [None, "lines_joined"]


def test_hidden_columns_that_hold_text_are_counted():
    calc = ods(
        '<table:table-column table:visibility="collapse"/>' + ods_row("x", "a", "b") + ods_row("y", "c", "d")
    )
    assert opened(calc).remarks == [("hidden_columns", "1")]


def test_an_empty_row_at_the_top_loses_no_pair():
    rows = (Cells(2, ("Kuda", "horse")), Cells(3, ("Sapi", "cow")), Cells(4, ("Ayam", "hen")))
    assert len(ticked(read_table(Table("", rows)))) == 3
