"""Excel workbooks."""

from collections.abc import Iterator
from zipfile import ZipFile

from openpyxl import load_workbook

from .grid import Grid


def read(package: ZipFile, locale: str) -> Iterator[Grid]:
    for sheet in load_workbook(package.fp, read_only=True, data_only=True).worksheets:
        if sheet.sheet_state == "visible":
            grid = Grid(sheet.title)
            for line, row in enumerate(sheet.iter_rows(max_row=2000, max_col=50, values_only=True), 1):
                for column, value in enumerate(row):
                    grid.put(line, column, "" if value is None else str(value))
            yield grid
