"""Plain text, in whatever encoding."""

import codecs
import re
from itertools import filterfalse, islice

from .contents import Contents
from .legacy import ENCODINGS, Encoding, likely_encodings

BINARY = re.compile("[\0-\x08\x0e-\x19]")
_MAX_LINES = 1000  # more than any list has: this bounds the work
_MARKS = (  # UTF-32's begin like UTF-16's, so they come first
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes, chosen: str) -> Contents:
    """`chosen` only replaces a guess: what is plainly Unicode stays so."""
    unicode = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked_utf16(data)
    if unicode:
        return Contents(data.decode(unicode, "replace").rstrip("\0\x1a"))
    lines = data.removeprefix(codecs.BOM_UTF8).rstrip(b"\0\x1a").splitlines()
    if _is_utf8(whole := b"\n".join(lines)):
        return Contents(whole.decode())
    # Line by line, since a file that two programs have written to can hold two encodings.
    doubtful = list(islice(filterfalse(bytes.isascii, lines), _MAX_LINES))
    legacy = list(filterfalse(_is_utf8, doubtful)) or doubtful
    name, *rivals = [chosen] if chosen in ENCODINGS else likely_encodings(legacy)
    encoding, utf8 = ENCODINGS[name], set(filter(_is_utf8, doubtful))
    if encoding.wide and not data.startswith(codecs.BOM_UTF8):
        utf8 = {line for line in utf8 if not _passes_for_wide(line, encoding)}
    if utf8:
        text = "\n".join(
            line.decode("utf-8" if line in utf8 else encoding.codec, "replace") for line in lines
        )
    else:
        text = whole.decode(encoding.codec, "replace")
    return Contents(text, "" if name == chosen else name, tuple(rivals))


def _passes_for_wide(line: bytes, encoding: Encoding) -> bool:
    """A short word can be UTF-8 by chance: 猫 in GBK is è. Longer letters of UTF-8 hardly ever arise so."""
    letters = [letter for letter in line.decode() if not letter.isascii()]
    is_short = len(letters) <= 3 and all(letter < "\u0800" for letter in letters)
    wide = line.decode(encoding.codec, "replace")
    return is_short and "\ufffd" not in wide and not re.search(encoding.misplaced, wide)


def _unmarked_utf16(data: bytes) -> str | None:
    """Spaces, separators and line ends put zero bytes at every other place, whatever the script."""
    even, odd = data[::2].rstrip(b"\0").count(0), data[1::2].rstrip(b"\0").count(0)
    stray_zero = _is_utf8(data) and 8 * len(BINARY.findall(data.decode())) < len(data)
    if stray_zero or max(even, odd) <= max(2 * min(even, odd), len(data) // 100):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _is_utf8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data
