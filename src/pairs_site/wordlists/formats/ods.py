"""OpenDocument spreadsheets, which store each cell's text as it was shown.

All sheets are in one part, which the OpenDocument libraries load whole. Here it is cut into its sheets, so
that a huge one can be given up without parsing the rest of it.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from zipfile import ZipFile

from ..reading import Fault, Unreadable
from .grid import LAST_COLUMN, Grid, Grids
from .package import Element, ended
from .texts import NO_VALUE, error_text, shifted

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SHEET, _COLUMN, _ROW = f"{_TABLE}table", f"{_TABLE}table-column", f"{_TABLE}table-row"
_CELL, _COVERED = f"{_TABLE}table-cell", f"{_TABLE}covered-table-cell"
_VALUES = [f"{_OFFICE}{kind}value" for kind in ("string-", "date-", "time-", "boolean-", "")]
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_ASIDES = (f"{_TEXT}ruby-text", f"{_TEXT}note")
_SHEET_START = re.compile(rb"<(?:\w+:)?table[\s>]")
_STYLES = re.compile(rb"<(\w+:automatic-styles)>.*</\1>", re.DOTALL)


def read(package: ZipFile, locale: str) -> Iterator[Grid]:
    if "mimetype" in package.namelist() and b"spreadsheet" not in package.read("mimetype"):
        raise Unreadable(Fault.DOCUMENT)
    content, grids = package.read("content.xml"), Grids()
    styles = _Styles(content)
    starts = [found.start() for found in _SHEET_START.finditer(content)]
    opening = _STYLES.sub(b"", content[: starts[0]], count=1)  # it declares the namespaces
    for start, end in pairwise([*starts, len(content)]):
        sheet = _Sheet(grids.new(), styles)
        if sheet.read(opening + content[start:end]):
            yield sheet.grid


class _Styles:
    def __init__(self, content: bytes) -> None:
        self.hidden_sheets: set[str] = set()
        self.positions: dict[str, str] = {}
        for style in ended(content, f"{_STYLE}style", _COLUMN, _ROW):
            if style.tag != f"{_STYLE}style":
                break
            name = style.get(f"{_STYLE}name", "")
            for properties in style:
                if properties.get(f"{_TABLE}display") == "false":
                    self.hidden_sheets.add(name)
                if position := properties.get(f"{_STYLE}text-position"):  # a word, or a percentage
                    self.positions[name] = re.sub("^[1-9]", "super", re.sub("^-", "sub", position))


class _Sheet:
    def __init__(self, grid: Grid, styles: _Styles) -> None:
        self.grid, self._styles = grid, styles
        self._next_line = 1
        self._columns = 0
        self._merged: list[tuple[range, range]] = []

    def read(self, xml: bytes) -> bool:
        """Whether the sheet is visible."""
        for element in ended(xml, _COLUMN, _ROW, _SHEET):
            if element.tag == _SHEET or self.grid.overflowed:
                break
            sheet = next(element.iterancestors(_SHEET))
            if sheet.get(f"{_TABLE}style-name") in self._styles.hidden_sheets:
                return False
            self.grid.name = sheet.get(f"{_TABLE}name", "")
            if element.tag == _ROW:
                self._add_rows(element)
            else:
                self._add_columns(element)
        self.grid.merge(self._merged)
        return True

    def _add_columns(self, element: Element) -> None:
        start, self._columns = self._columns, self._columns + _count(element, "columns-repeated")
        if _is_hidden(element):
            self.grid.hide(range(start, self._columns))

    def _add_rows(self, element: Element) -> None:
        """One element can stand for a million rows, which are nearly always empty."""
        lines = range(self._next_line, self._next_line + _count(element, "rows-repeated"))
        self._next_line = lines.stop
        if _is_hidden(element):
            self.grid.hidden_rows += len(lines) if element.find(f"*/{_TEXT}p") is not None else 0
            return
        start = 0
        for cell in element.iterchildren(_CELL, _COVERED):
            columns = range(start, min(start + _count(cell, "columns-repeated"), LAST_COLUMN))
            start = columns.stop
            if cell.tag == _CELL and (text := self._text(cell).strip()):
                self._fill(lines, columns, text)
                if (height := _count(cell, "rows-spanned")) > 1:
                    self._merged.append((range(lines.start, lines.start + height), columns[:1]))

    def _fill(self, lines: range, columns: range, text: str) -> None:
        for column in columns:
            for line in lines if self.grid.shows(column) else lines[:1]:
                if self.grid.overflowed:
                    return
                self.grid.put(line, column, text)
                if self.grid.overflowed:
                    self.grid.rest_line = (
                        lines.start
                    )  # Repeated rows are filled column by column, so none of them is whole.

    def _text(self, cell: Element) -> str:
        """Comments and drawings are in the cell too, but beside its paragraphs."""
        paragraphs = [self._inline(paragraph) for paragraph in cell.iterchildren(f"{_TEXT}p")]
        if cell.get(f"{_CALC}value-type") == "error":
            return error_text("".join(paragraphs))
        if paragraphs:
            return "\n".join(paragraphs)
        for name in _VALUES:  # only programs write a value with no text
            if (value := cell.get(name)) is not None:
                return value.removesuffix(".0") if name == _VALUES[-1] else value
        return NO_VALUE if cell.get(f"{_TABLE}formula") else ""

    def _inline(self, element: Element) -> str:
        pieces = [element.text or ""]
        for child in element.iterchildren():
            if child.tag in _SPACES:
                pieces.append(_SPACES[child.tag] * min(int(child.get(f"{_TEXT}c", 1)), 4))
            elif str(child.tag).startswith(_TEXT) and child.tag not in _ASIDES:
                pieces.append(self._inline(child))
            pieces.append(child.tail or "")
        return shifted("".join(pieces), self._styles.positions.get(element.get(f"{_TEXT}style-name", ""), ""))


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", 1)))


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility", "visible") != "visible"
