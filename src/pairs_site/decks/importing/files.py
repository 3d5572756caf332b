"""Turns an uploaded file into text or tables."""

import codecs
import re

from .formats.child import read_apart
from .formats.contents import Cells, Contents, Table, Unreadable
from .reading import MAX_BYTES, Fault

__all__ = ["ENCODINGS", "MAX_OFFICE_BYTES", "Cells", "Contents", "Table", "Unreadable", "read_file"]

MAX_OFFICE_BYTES = 2 * 1024 * 1024
ENCODINGS = ("Windows-1252", "Windows-1256", "Shift_JIS", "GBK", "EUC-KR", "Big5", "Windows-1251")

_SAMPLE = 4096  # bytes: enough to tell what kind of file was too large
_MARKS = (  # UTF-32's begin like UTF-16's, so they come first
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTAINERS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # zip, and the old Office format
_WORKBOOK_NAME = re.compile(r"\.(xl[st][xmb]?|f?ods|numbers|et)$", re.IGNORECASE)
_WORKBOOK_INSIDE = re.compile(rb"xl/work|opendocument\.spreadsheet|W\0o\0r\0k\0b\0o\0o\0k")
_DOCUMENT_INSIDE = re.compile(rb"word/|ppt/|opendocument\.|W\0o\0r\0d\0D\0o\0c")
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|table)\b", re.IGNORECASE)
_BINARY = re.compile("[\0-\x08\x0e-\x19]")
_HIGH_RUN = re.compile(rb"[\x80-\xff]+")


def read_file(data: bytes, name: str = "", encoding: str = "", locale: str = "en") -> Contents:
    """`data` may be a large file's start. `encoding`, if it is in `ENCODINGS`, overrules the guess.

    `locale` is the page's, as Babel names it: a workbook's decimal signs and months follow it.
    """
    named_workbook = bool(_WORKBOOK_NAME.search(name))
    if data.startswith(b"PK\x03\x04"):
        if len(data) > MAX_OFFICE_BYTES:
            raise Unreadable(Fault.FILE_TOO_LARGE)
        return read_apart(data, locale)
    if data.startswith(_CONTAINERS):
        if named_workbook or _WORKBOOK_INSIDE.search(data):
            raise Unreadable(Fault.WORKBOOK)
        is_document = _DOCUMENT_INSIDE.search(data) or name.lower().endswith((".doc", ".docx"))
        raise Unreadable(Fault.DOCUMENT if is_document else Fault.NOT_TEXT)
    if data.startswith((b"%PDF-", b"{\\rtf")):
        raise Unreadable(Fault.DOCUMENT)
    text, guess = _decode(data if len(data) <= MAX_BYTES else data[:_SAMPLE], encoding)
    if _BINARY.search(text):
        raise Unreadable(Fault.NOT_TEXT)
    if _MARKUP.match(text):
        raise Unreadable(Fault.WORKBOOK if named_workbook else Fault.DOCUMENT)
    if len(data) > MAX_BYTES:
        raise Unreadable(Fault.FILE_TOO_LARGE)
    if not text.strip():
        raise Unreadable(Fault.EMPTY_FILE)
    return Contents(text, guess if encoding not in ENCODINGS else "")


def _decode(data: bytes, forced: str) -> tuple[str, str]:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked_utf16(data)
    if encoding:
        return data.decode(encoding, "replace").rstrip("\0\x1a"), ""
    # Line by line, since a file that two programs have written to can hold two encodings.
    legacy, guess, lines = forced if forced in ENCODINGS else _legacy_encoding(data), "", []
    for line in data.removeprefix(codecs.BOM_UTF8).rstrip(b"\0\x1a").splitlines():
        try:
            lines.append(line.decode())
        except UnicodeDecodeError:
            lines.append(line.decode(legacy, "replace"))
            guess = legacy
    return "\n".join(lines), guess


def _unmarked_utf16(data: bytes) -> str | None:
    """Spaces, separators and line ends put zero bytes at every other place, whatever the script."""
    even, odd = data[::2].rstrip(b"\0").count(0), data[1::2].rstrip(b"\0").count(0)
    stray_zero = _is_utf8(data) and 8 * len(_BINARY.findall(data.decode())) < len(data)
    if stray_zero or max(even, odd) <= max(2 * min(even, odd), len(data) // 100):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _legacy_encoding(data: bytes) -> str:
    """Accented letters come alone or in twos; whole words of high bytes are another alphabet."""
    runs = [len(run) for run in _HIGH_RUN.findall(data) if not _is_utf8(run)]
    return "Windows-1256" if 2 * sum(run for run in runs if run > 2) > sum(runs) else "Windows-1252"


def _is_utf8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data
