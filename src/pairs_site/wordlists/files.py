"""Turns an uploaded file into text or tables. Its content decides how, whatever it is called."""

import re

from ..plain_text import plain_text
from .formats.child import read_apart
from .formats.contents import Contents
from .reading import MAX_BYTES, Fault, Unreadable

MAX_OFFICE_BYTES = 2 * 1024 * 1024
_SAMPLE = 4096  # bytes: enough to tell what kind of file was too large
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_PASSWORD = "EncryptedPackage".encode("utf-16-le")  # Office wraps a locked file in its old container
_OFFICE_NAME = re.compile(r"\.(xlsx|ods|docx)$", re.IGNORECASE)
_WORKBOOK_NAME = re.compile(r"\.(xl[st][xmb]?|f?ods|numbers|et)$", re.IGNORECASE)
_WORKBOOK_INSIDE = re.compile(rb"xl/work|opendocument\.spreadsheet|W\0o\0r\0k\0b\0o\0o\0k")
_DOCUMENT_INSIDE = re.compile(rb"word/|ppt/|opendocument\.|W\0o\0r\0d\0D\0o\0c")
_UP_TO_LAST_BREAK = re.compile(rb".*\n\0*", re.DOTALL)  # In UTF-16 a zero byte completes the break.
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|table)\b", re.IGNORECASE)


def read_file(data: bytes, name: str = "", locale: str = "en") -> Contents:
    """`data` may be a large file's start. A workbook's decimal signs and months follow `locale`."""
    if data.startswith(_ZIP):
        return _read_office(data, name, locale)
    if data.startswith(_OLD_OFFICE):
        raise Unreadable(Fault.DAMAGED_FILE if _PASSWORD in data else _other_kind(data, name))
    if data.startswith((b"%PDF-", b"{\\rtf")):
        raise Unreadable(Fault.DOCUMENT)
    start = _whole_lines(data)
    plain = plain_text(start or data[:_SAMPLE])
    if not plain:
        raise Unreadable(Fault.DAMAGED_FILE if _OFFICE_NAME.search(name) else Fault.NOT_TEXT)
    if _MARKUP.match(plain.text):
        raise Unreadable(Fault.WORKBOOK if _WORKBOOK_NAME.search(name) else Fault.DOCUMENT)
    if data and not start:
        raise Unreadable(Fault.FILE_TOO_LARGE)
    if not plain.text.strip():
        raise Unreadable(Fault.EMPTY_FILE)
    if start == data:
        return Contents(plain.text, plain.legacy_encoding)
    text = plain.text.rpartition("\n")[0]
    return Contents(text, plain.legacy_encoding, rest_line=text.count("\n") + 2)


def _whole_lines(data: bytes) -> bytes:
    """Returns as many lines of a text file as fit the limit, or nothing if its lines are far too long
    for a list.
    """
    if len(data) <= MAX_BYTES:
        return data
    lines = _UP_TO_LAST_BREAK.match(data, 0, MAX_BYTES)
    return lines[0] if lines and lines.end() > MAX_BYTES // 2 else b""


def _read_office(data: bytes, name: str, locale: str) -> Contents:
    if len(data) > MAX_OFFICE_BYTES:
        raise Unreadable(Fault.FILE_TOO_LARGE)
    try:
        return read_apart(data, locale)
    except Unreadable as error:
        if error.cause != Fault.NOT_TEXT:
            raise
    # No reader knows it. With such a name it should have: a locked .ods has no parts to know it by.
    raise Unreadable(Fault.DAMAGED_FILE if _OFFICE_NAME.search(name) else _other_kind(data, name))


def _other_kind(data: bytes, name: str) -> Fault:
    if _WORKBOOK_NAME.search(name) or _WORKBOOK_INSIDE.search(data):
        return Fault.WORKBOOK
    is_document = _DOCUMENT_INSIDE.search(data) or name.lower().endswith((".doc", ".docx"))
    return Fault.DOCUMENT if is_document else Fault.NOT_TEXT
