"""Office files from the few lines of XML that a test is about."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

from tests.support import ROOT

SAMPLES = ROOT / "tests/fixtures/office"  # each is named after the program that saved it
_OOXML = "http://schemas.openxmlformats.org"
_LINK = f"{_OOXML}/officeDocument/2006/relationships"
_SHEET = f'xmlns="{_OOXML}/spreadsheetml/2006/main" xmlns:r="{_LINK}"'
_WORD = (
    f'xmlns:w="{_OOXML}/wordprocessingml/2006/main" xmlns:m="{_OOXML}/officeDocument/2006/math" '
    f'xmlns:mc="{_OOXML}/markup-compatibility/2006"'
)
_ODF = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "style", "table", "text")
)


def zipped(parts, compression=ZIP_DEFLATED):
    data = io.BytesIO()
    with ZipFile(data, "w", compression) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def parts_of(data):
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _links(*links):
    listed = "".join(
        f'<Relationship Id="r{place}" Type="{_LINK}/{kind}" Target="{part}"/>'
        for place, (kind, part) in enumerate(links)
    )
    return f'<Relationships xmlns="{_OOXML}/package/2006/relationships">{listed}</Relationships>'


def xlsx(*sheets, strings="", styles="", settings=""):
    """Each sheet is its rows. They are named S0, S1 and so on."""
    places = range(len(sheets))
    listed = "".join(f'<sheet name="S{place}" sheetId="{place + 1}" r:id="r{place}"/>' for place in places)
    links = [("worksheet", f"{place}.xml") for place in places]
    return zipped(
        {
            "xl/workbook.xml": f"<workbook {_SHEET}><sheets>{listed}</sheets>{settings}</workbook>",
            "xl/_rels/workbook.xml.rels": _links(*links, ("sharedStrings", "t.xml"), ("styles", "s.xml")),
            "xl/t.xml": f"<sst {_SHEET}>{strings}</sst>",
            "xl/s.xml": f"<styleSheet {_SHEET}>{styles}</styleSheet>",
        }
        | {
            f"xl/{place}.xml": f"<worksheet {_SHEET}><sheetData>{rows}</sheetData></worksheet>"
            for place, rows in enumerate(sheets)
        }
    )


def xlsx_row(*texts):
    return "<row>" + "".join(f'<c t="inlineStr"><is><t>{text}</t></is></c>' for text in texts) + "</row>"


def ods(*sheets):
    tables = "".join(
        f'<table:table table:name="S{place}">{rows}</table:table>' for place, rows in enumerate(sheets)
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "content.xml": f"<office:document-content {_ODF}>{body}</office:document-content>",
        }
    )


def ods_row(*texts, down=1, across=1):
    start = f'<table:table-cell table:number-columns-repeated="{across}">'
    cells = "".join(f"{start}<text:p>{text}</text:p></table:table-cell>" for text in texts)
    return f'<table:table-row table:number-rows-repeated="{down}">{cells}</table:table-row>'


def docx(body, numbering=""):
    parts = parts_of((SAMPLES / "pandoc.docx").read_bytes())
    parts["word/document.xml"] = f"<w:document {_WORD}><w:body>{body}</w:body></w:document>"
    parts["word/numbering.xml"] = f"<w:numbering {_WORD}>{numbering}</w:numbering>"
    return zipped(parts)


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def paragraph(text):
    return f"<w:p>{run(text)}</w:p>"


def docx_table(*rows):
    """A cell is its text, or its XML."""

    def cell(content):
        return f"<w:tc>{content if content.startswith('<') else paragraph(content)}</w:tc>"

    return "<w:tbl>" + "".join(f"<w:tr>{''.join(map(cell, row))}</w:tr>" for row in rows) + "</w:tbl>"
