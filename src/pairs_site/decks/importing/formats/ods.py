"""OpenDocument spreadsheets. They store each cell's text as it was shown."""

from collections.abc import Iterator
from zipfile import ZipFile

from lxml import etree

from .grid import Grid

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def read(package: ZipFile, locale: str) -> Iterator[Grid]:
    for table in etree.parse(package.open("content.xml")).iter(f"{_TABLE}table"):
        grid = Grid(table.get(f"{_TABLE}name", ""))
        for line, row in enumerate(table.iter(f"{_TABLE}table-row"), 1):
            for column, cell in enumerate(row):
                grid.put(line, column, "".join(cell.itertext()))
        yield grid
