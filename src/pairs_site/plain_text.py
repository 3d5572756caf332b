"""Turns the bytes of a user's file into text."""

from typing import NamedTuple

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Windows-1251 is left out: its Ч and ч are the bytes of × and ÷, so a times table would pass for Cyrillic.
_WINDOWS = ("cp1252", "cp1256", "cp932", "gb18030", "cp949", "big5hkscs")


class PlainText(NamedTuple):
    text: str
    legacy_encoding: str  # empty for Unicode, which is no guess


def plain_text(data: bytes) -> PlainText | None:
    """None if it is no text."""
    import chardet  # over 30 MB, which most processes never need

    encoding = chardet.detect(data, include_encodings=_UNICODE + _WINDOWS, max_bytes=len(data) + 1)[
        "encoding"
    ]
    if not encoding:
        return None
    return PlainText(data.decode(encoding, "replace"), "" if encoding.lower() in _UNICODE else encoding)
