"""What the teacher said about single lines. Each goes by its words, so that it outlasts edits elsewhere."""

import re
import zlib
from enum import StrEnum

_MOST = 400  # the latest are kept
_TOKEN = re.compile(r"([-+^])([0-9a-f]{8})")
_NUMBERING = re.compile(r"\A\d{1,3}[.)] ")


class Decision(StrEnum):
    KEEP = "+"
    LEAVE_OUT = "-"
    HEADER = "^"


def line_key(typed: str) -> str:
    words = _NUMBERING.sub("", " ".join(typed.split()))
    return f"{zlib.crc32(words.encode(errors='replace')):08x}"


def read_decisions(field: str) -> dict[str, Decision]:
    """By each line's key. A later one wins."""
    tokens = _TOKEN.findall(field[-20 * _MOST :])
    return {key: Decision(sign) for sign, key in tokens[-_MOST:]}


def write_decisions(decisions: dict[str, Decision]) -> str:
    return "".join(decision + key for key, decision in decisions.items())
