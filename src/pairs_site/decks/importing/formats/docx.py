"""Word documents: each table, and the lines outside them."""

from collections.abc import Iterator
from zipfile import ZipFile

from docx import Document

from .grid import Grid


def read(package: ZipFile, locale: str) -> Iterator[Grid]:
    document = Document(package.fp)
    for table in document.tables:
        grid = Grid()
        for line, row in enumerate(table.rows, 1):
            for column, cell in enumerate(row.cells):
                grid.put(line, column, cell.text)
        yield grid
    lines = Grid()
    for line, paragraph in enumerate(document.paragraphs, 1):
        lines.put(line, 0, paragraph.text)
    yield lines
