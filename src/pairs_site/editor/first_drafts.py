"""Opens a draft of version 1, which held a list's text and decisions on its lines."""

import re
import zlib

from ..wordlists.material import Material, joined
from ..wordlists.reader import read_list
from ..wordlists.reading import AUTO, GUESS, Choices, Reading, Row

_ABOVE_A_FILE = re.compile(r"^--- .{1,120}\.\w{1,8} ---$", re.MULTILINE)
_DECISION = re.compile(r"([-+^])([0-9a-f]{8})")  # leave out, keep or header, and the line's key
_NUMBERING = re.compile(r"\A\d{1,3}[.)] ")


def read_first_draft(decisions: str, material: Material, choices: Choices, table: int) -> Reading:
    if choices.columns == AUTO:
        choices = choices._replace(columns=GUESS)  # She has seen these rows, and her decisions refer to them.
    signs = {key: sign for sign, key in _DECISION.findall(decisions)}
    parts = filter(str.strip, _ABOVE_A_FILE.split(material.pasted, maxsplit=1))
    reading = joined(
        [*(read_list(part, choices) for part in parts), *material._replace(pasted="").parts(choices, table)]
    )
    for place, typed in enumerate(reading.typed):
        words = _NUMBERING.sub("", " ".join(typed.split()))
        if sign := signs.get(f"{zlib.crc32(words.encode()):08x}"):
            reading.rows[place] = Row(reading.rows[place].sides, ticked=sign == "+")
    return reading
