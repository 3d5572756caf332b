"""These read in the tests' own process, which is quicker. test_limits.py starts the child."""

import pytest

from pairs_site.wordlists.formats.work import read_here
from tests.support.office import (
    SAMPLES,
    docx,
    docx_table,
    ods,
    ods_row,
    paragraph,
    parts_of,
    run,
    xlsx,
    xlsx_row,
    zipped,
)

LESSON = [
    (1, "Kelas 4", ""),
    (3, "lima", "5"),
    (4, "setengah", "1/2"),
    (5, "seperempat", "25%"),
    (6, "merdeka", "17 Agustus 1945"),
    (7, "pagi", "07:30"),
    (8, "agen", "007"),
    (9, "harga", "Rp15,000"),
    (10, "benar", "TRUE"),
    (12, "jumlah", "0.3"),
    (13, "seribu", "10³"),
    (14, "dua\nbaris", "tautan"),
    (15, "2 x 6", "dua belas"),
    (16, "3 x 4", "dua belas"),
    (17, "salah", "#DIV/0!"),
]


def tables(data):
    found = read_here(data, "en").tables
    return [(table.name, [(row.line, *row.cells) for row in table.rows]) for table in found]


def rows(data):
    [(_, found)] = tables(data)
    return found


@pytest.mark.parametrize("name", ["xlsxwriter.xlsx", "libreoffice.xlsx", "libreoffice.ods"])
def test_a_real_workbook_reads_as_it_is_shown(name):
    """It also has a comment, an empty sheet, and a hidden sheet, row and column."""
    animals = [(2, "kucing", "قطة"), (3, "sama", "sama")]
    assert tables((SAMPLES / name).read_bytes()) == [("Angka", LESSON), ("Hewan", animals)]


def test_a_real_document_gives_its_table_and_then_its_lines():
    """Its lines have automatic numbers, a link, a tracked change, a line break and a footnote."""
    sums = [("Soal", "Jawab"), ("1 1/2", "1,5"), ("10³", "seribu"), ("H₂O", "air"), ("√(x+1)", "x²(a+b)")]
    lines = ["Kosakata", "kucing = cat", "anjing = dog", "ikan = fish", "Matematika"]
    assert tables((SAMPLES / "pandoc.docx").read_bytes()) == [
        ("Matematika", [(line, *cells) for line, cells in enumerate(sums, 1)]),
        ("", list(enumerate(lines, 1))),
    ]


def test_merged_and_nested_cells_of_a_real_document():
    assert tables((SAMPLES / "libreoffice.docx").read_bytes()) == [
        ("Daftar", [(1, "Judul", ""), (2, "2 x 6", "12"), (3, "3 x 4", "12"), (4, "", "luar")]),
        ("", [(1, "a", "b")]),
    ]


def test_strict_open_xml_and_backslashes_in_the_zip():
    usual = (SAMPLES / "xlsxwriter.xlsx").read_bytes()
    strict = {
        name.replace("/", "\\"): part.replace(
            b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml"
        ).replace(b"schemas.openxmlformats.org/officeDocument/2006", b"purl.oclc.org/ooxml/officeDocument")
        for name, part in parts_of(usual).items()
    }
    assert tables(zipped(strict)) == tables(usual)


@pytest.mark.parametrize(
    ("cell", "settings", "shown"),
    [
        ("<c><f>2*3</f><v>6</v></c>", "", "6"),
        ("<c><f>2-2</f><v>0</v></c>", '<calcPr calcId="1"/>', "0"),
        ("<c><f>2*3</f><v/></c>", "", "#N/A"),
        ("<c><f>2*3</f><v>0</v></c>", '<calcPr fullCalcOnLoad="1"/>', "#N/A"),
        ('<c t="str"><f>""</f><v/></c>', "", ""),
        ('<c t="e"><v>#SPILL!</v></c>', "", "#N/A"),
        ('<c t="b"><v>0</v></c>', "", "FALSE"),
        ('<c s="1"><v>16666</v></c>', "", "8/17/1945"),
        ('<c s="1"><v>15204</v></c>', '<workbookPr date1904="1"/>', "8/17/1945"),
        ('<c s="1" t="d"><v>1945-08-17</v></c>', "", "8/17/1945"),
        ('<c s="2"><v>-5</v></c>', "", "$(5.00)"),
        ('<c s="99"><v>5.0</v></c>', "", "5"),
        ('<c t="inlineStr"><is><t>猫</t><rPh><t>ネコ</t></rPh></is></c>', "", "猫"),
        ('<c t="str"><v>a_x000D_\n_xD83D__xDC31_</v></c>', "", "a\n🐱"),
    ],
)
def test_excel_cells(cell, settings, shown):
    styles = '<cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="44"/></cellXfs>'
    data = xlsx(f"{xlsx_row('a', 'b')}<row><c><v>1</v></c>{cell}</row>", styles=styles, settings=settings)
    assert rows(data)[1] == (2, "1", shown)


def test_a_far_off_cell_adds_one_row_and_one_empty_column():
    expected = [(1, "a", "b", "", ""), (1_048_576, "", "", "", "7")]
    far = '<row r="1048576"><c r="XFD1048576"><v>7</v></c></row>'
    assert rows(xlsx(xlsx_row("a", "b") + far)) == expected
    far = ods_row("", down=1_048_574, across=16_384) + ods_row(*[""] * 50, "7")
    assert rows(ods(ods_row("a", "b") + far)) == expected


def test_repeated_rows_and_columns_are_written_out():
    data = ods(ods_row("a", down=2, across=2) + ods_row("", down=10**12, across=10**12))
    assert rows(data) == [(1, "a", "a"), (2, "a", "a")]


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        ("><text:p>a<text:s/>b<text:tab/>c<text:line-break/>d</text:p>", "a b\tc\nd"),
        ("><text:p>a<office:annotation><text:p>note</text:p></office:annotation>b</text:p>", "ab"),
        ('office:value="5.0">', "5"),
        ('table:formula="of:=2*3">', "#N/A"),
    ],
)
def test_opendocument_cells(cell, shown):
    data = ods(f"<table:table-row><table:table-cell {cell}</table:table-cell></table:table-row>")
    assert rows(data) == [(1, shown)]


@pytest.mark.parametrize(
    ("inside", "shown"),
    [
        ("<w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:tab/><w:t>b</w:t></w:r>", "a\tb"),
        (f"<w:moveFrom>{run('x')}</w:moveFrom><w:moveTo>{run('b')}</w:moveTo>", "ab"),
        (f"<w:sdt><w:sdtContent>{run('b')}</w:sdtContent></w:sdt>", "ab"),
        (f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{run('x')}</w:sdtContent></w:sdt>", "a"),
        ("<w:r><w:rPr><w:vanish/></w:rPr><w:t>x</w:t></w:r>", "a"),
        ('<w:r><w:rPr><w:vanish w:val="0"/></w:rPr><w:t>b</w:t></w:r>', "ab"),
        ("<w:r><w:instrText>HYPERLINK x</w:instrText><w:noBreakHyphen/></w:r>", "a-"),
        ('<w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>', "a→"),
        ('<w:r><w:sym w:font="Webdings" w:char="F0E0"/></w:r>', "a\ufffd"),
    ],
)
def test_word_runs(inside, shown):
    assert rows(docx(f"<w:p>{run('a')}{inside}</w:p>")) == [(1, shown)]


def test_a_text_box_is_read_once_and_a_content_control_is_looked_into():
    box = f"<w:txbxContent>{paragraph('b')}</w:txbxContent>"
    both = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    both = f"<mc:AlternateContent>{both}</mc:AlternateContent>"
    body = (
        f"<w:p>{run('a')}<w:r>{both}</w:r></w:p><w:sdt><w:sdtContent>{paragraph('c')}</w:sdtContent></w:sdt>"
    )
    assert rows(docx(body)) == [(1, "a"), (2, "b"), (3, "c")]


@pytest.mark.parametrize(
    ("style", "numbers"), [("decimal", "4. 5."), ("lowerLetter", "d. e."), ("upperRoman", "IV. V.")]
)
def test_an_automatic_number_shows_only_in_a_cell_of_its_own(style, numbers):
    level = f'<w:lvl><w:start w:val="4"/><w:numFmt w:val="{style}"/><w:lvlText w:val="%1."/></w:lvl>'
    rules = f'<w:abstractNum w:abstractNumId="0">{level}</w:abstractNum>'
    rules += '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    numbered = '<w:p><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>{}</w:p>'
    table = docx_table([numbered.format(""), "a"], [numbered.format(""), numbered.format(run("b"))])
    first, second = numbers.split()
    assert rows(docx(table, rules)) == [(1, first, "a"), (2, second, "b")]


def test_rows_keep_their_columns_when_borders_were_dragged_or_a_row_deleted():
    def wide(text):
        return f'<w:tcPr><w:gridSpan w:val="2"/></w:tcPr>{paragraph(text)}'

    table = docx_table(["x", "x"], [wide("a"), "b"], ["c", wide("d")])
    table = table.replace("<w:tr>", "<w:tr><w:trPr><w:del/></w:trPr>", 1)
    assert rows(docx(table)) == [(1, "a", "b"), (2, "c", "d")]
    assert rows(docx(docx_table([wide("a"), "b"], "cde"))) == [(1, "a", "", "b"), (2, "c", "d", "e")]
