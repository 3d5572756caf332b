"""A race's results as a file for a spreadsheet."""

import csv
import re
from io import StringIO

from ...pages.renderer import Renderer
from ..scene import Scene
from ..standings import ranking

_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel reads UTF-8 as the computer's own code page
# A spreadsheet that expects the other separator starts a cell after one, quoted or not.
_FORMULA = re.compile(r"""(?:^|(?<=[,;]))(?=[\s"]*[-=+@＝＋－＠])""")
_NUMBER_OR_DATE = re.compile(r"[\d\s.,:/()%$eE-]*\d[\d\s.,:/()%eE-]*")


def results_csv(renderer: Renderer, scene: Scene, separator: str) -> tuple[str, str]:
    """Its name and its text."""
    labels = renderer.macro("rooms/race.html", "file_labels")().unescape()
    title, *headings = (label.strip() for label in labels.strip().split("\n"))
    text = StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(headings)
    for each in ranking(scene):
        counts = each.pairs, each.state.moves, each.state.slips, each.seconds
        writer.writerow([_as_text(each.seat.name), each.place or "", *counts])
    stem = re.sub(r"\W+", "-", title)
    return f"{stem}-{scene.seal.code}-{scene.room.round}.csv", _BYTE_ORDER_MARK + text.getvalue()


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking it for a formula, or 007 for 7."""
    return _FORMULA.sub("'", f"'{name}" if _NUMBER_OR_DATE.fullmatch(name) else name)
