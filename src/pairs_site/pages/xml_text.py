"""Keeps what the site writes as XML well formed."""

import re

# XML 1.0 allows none of these, not even as a character reference, so escaping cannot help.
_FORBIDDEN = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def xml_safe(text: str) -> str:
    """Returns the text with U+FFFD in the place of each character that XML forbids."""
    return _FORBIDDEN.sub("\N{REPLACEMENT CHARACTER}", text)
