"""An uploaded file as the texts that it can give: one for each sheet, table or likely encoding.

The server keeps no upload, so those that were not chosen travel in the form, as base 64 of deflated JSON:
the format's number, then the fields of `Source`.
"""

import base64
import json
import re
import zlib
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ..decks.link import CONTROL_CHARACTER, tidy
from .asides import FORM_FIELD
from .files import Table, Unreadable, read_file
from .lines import DASH, plain_breaks
from .reader import read_list
from .reading import MAX_BYTES, MAX_LINES
from .separators import quote

_FORMAT = 1
_MOST_VERSIONS = 40
_MOST_TEXT = 2 * MAX_BYTES  # characters, in all the versions together
_MOST_PACKED = 4 * MAX_BYTES
_MOST_NAME = 100
_MOST_SIGNS = 300  # a longer cell cannot be quoted, nor be on a card
_LEAST_STACKED = 3  # lines; two may be only a wrapped name
_TRIED = 4  # tables, in search of the list
_SEPARATING = re.compile(rf'\A["“„]|[|;؛；=＝→⇒➔➜➡↔:：,،，>/(]|\s{DASH}|{DASH}\s|[—―–]|--')


class Upload(NamedTuple):
    name: str
    data: bytes
    locale: str = "en"  # a workbook's figures and dates are written in it


class Version(NamedTuple):
    label: str  # the sheet's or the encoding's name; a document's tables have none
    text: str


class Source(NamedTuple):
    name: str = ""
    versions: tuple[Version, ...] = ()
    chosen: int = 0  # just past the last one stands for all the tables together
    encoded: bool = False  # whether the versions are encodings
    left_out: int = 0  # tables that were too large, or too many

    @property
    def text(self) -> str:
        return "\n\n".join(version.text for version in self.versions[self.chosen :][:1] or self.versions)

    @property
    def worth_keeping(self) -> bool:
        return self.encoded or len(self.versions) > 1 or self.left_out > 0

    def pack(self) -> str:
        if not self.worth_keeping:
            return ""
        body = json.dumps([_FORMAT, *self], ensure_ascii=False).encode(errors="replace")
        return base64.urlsafe_b64encode(zlib.compress(body, 1)).decode()


def unpack(field: str) -> Source:
    """It trusts nothing. A damaged field costs only the choice, since the chosen text is in the list."""
    with suppress(ValueError, TypeError, RecursionError, zlib.error):
        body = zlib.decompressobj().decompress(base64.urlsafe_b64decode(field[:_MOST_PACKED]), 4 * _MOST_TEXT)
        match json.loads(body):
            case [format_, str(name), [*versions], int(chosen), bool(encoded), int(left_out)]:
                texts = [Version(*map(_sound, version)) for version in versions[:_MOST_VERSIONS]]
                if format_ == _FORMAT and texts and 0 <= chosen <= len(texts) and 0 <= left_out < 10**6:
                    labelled = [Version(_label(label), text) for label, text in texts]
                    return Source(_label(name), _bounded(labelled), chosen, encoded, left_out)
    return Source()


def open_upload(upload: Upload) -> Source:
    """Raises `Unreadable`."""
    contents = read_file(upload.data, upload.name, locale=upload.locale)
    name = _label(upload.name[-_MOST_NAME:])
    if contents.tables:
        tables = [Version(_label(table.name), _table_text(table)) for table in contents.tables]
        versions = _bounded(tables)
        left_out = len(contents.left_out) + len(tables) - len(versions)
        return Source(name, versions, _likeliest(versions), left_out=left_out)
    texts = {plain_breaks(contents.text): contents.encoding}
    for encoding in contents.other_encodings:
        with suppress(Unreadable):
            texts.setdefault(plain_breaks(read_file(upload.data, upload.name, encoding).text), encoding)
    versions = _bounded([Version(label, text) for text, label in texts.items()])
    return Source(name, versions, encoded=bool(contents.encoding))


def _sound(text: str) -> str:
    """JSON can hold half a surrogate pair, which no page can."""
    return str.encode(text, errors="replace").decode()


def _label(text: str) -> str:
    return tidy(CONTROL_CHARACTER.sub(" ", text[:_MOST_NAME]))


def _bounded(versions: list[Version]) -> tuple[Version, ...]:
    kept, room = versions[:1], _MOST_TEXT - len(versions[0].text)
    for version in versions[1:_MOST_VERSIONS]:
        if len(version.text) <= room:
            kept.append(version)
            room -= len(version.text)
    return tuple(kept)


def _table_text(table: Table) -> str:
    """Each row on the line of its number, with tabs between the cells."""
    loose_lines = not table.name and len(table.rows[0].cells) == 1
    lines: list[str] = []
    for row in table.rows:
        gap = row.line - 1 - len(lines)
        lines += [""] * (gap if row.line <= MAX_LINES else min(gap, 0))
        if loose_lines:
            lines.append(plain_breaks(row.cells[0]))
        else:
            lines += ["\t".join(map(_cell_text, cells)) for cells in _unstacked(row.cells)]
    return "\n".join(lines)


def _unstacked(cells: Sequence[str]) -> list[Sequence[str]]:
    """A whole list may stand in one row, with as many lines in each cell."""
    stacks = [plain_breaks(cell).strip().split("\n") for cell in cells if cell.strip()]
    even = len(stacks) > 1 and len(set(map(len, stacks))) == 1 and len(stacks[0]) >= _LEAST_STACKED
    return list(zip(*stacks, strict=True)) if even else [cells]


def _cell_text(cell: str) -> str:
    """Quotes keep a cell whole, whatever the separator is taken to be."""
    text = " ".join(cell.split())
    sign_alone = len(text) == 1 and text in "=:-–→"  # in a column of its own, between the sides
    if sign_alone or not _SEPARATING.search(text) or text.startswith("#"):
        return text
    return quote(text if len(text) <= _MOST_SIGNS else text[:_MOST_SIGNS] + "…")


def _likeliest(versions: tuple[Version, ...]) -> int:
    """The first table that holds pairs, since a cover sheet or a letterhead may come before it."""

    def holds_pairs(version: Version) -> bool:
        if any(FORM_FIELD.match(line.lstrip('"')) for line in version.text.split("\n", 4)[:4]):
            return False
        reading = read_list("\n".join(version.text.strip("\n").split("\n")[:20]))
        return bool(reading.columns) or sum(len(set(entry.sides)) > 1 for entry in reading.entries) > 1

    tried = versions[:_TRIED] if len(versions) > 1 else ()
    return next((index for index, version in enumerate(tried) if holds_pairs(version)), 0)
