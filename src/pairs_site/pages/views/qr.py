"""A link as a QR code."""

import re
from typing import NamedTuple

_MOST_BYTES = 858  # a version 20 code, whose squares are still 3 pixels wide on a phone
_MARGIN = 4  # squares
_LEAST_SQUARE, _USUAL_WIDTH = 3, 232  # pixels


class QrCode(NamedTuple):
    size: int  # in squares
    pixels: int  # a whole number for each square, or it would blur
    path: str


def qr_code(address: str) -> QrCode | None:
    import segno  # late: most visits share nothing

    if len(address.encode()) > _MOST_BYTES:
        return None
    # Trying all eight masks takes most of the time, and packed data has no pattern to hide.
    rows = segno.make_qr(address, error="L", mask=2).matrix
    strokes = (
        f"M{x + _MARGIN} {y + _MARGIN}.5h{end - x}"
        for y, row in enumerate(rows)
        for x, end in (run.span() for run in re.finditer(b"\1+", row))
    )
    size = len(rows) + 2 * _MARGIN
    return QrCode(size, pixels=size * max(_LEAST_SQUARE, _USUAL_WIDTH // size), path="".join(strokes))
