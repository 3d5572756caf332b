"""A race's results, round by round, as a file for a spreadsheet."""

import csv
import re
from io import StringIO

from ...pages.renderer import Renderer
from ...pages.views.spreadsheet import as_text
from ..room_view import RoomView
from ..standings import outcome_of

_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel reads UTF-8 as the computer's own code page


def results_csv(renderer: Renderer, view: RoomView, separator: str) -> tuple[str, str]:
    """Returns the file's name and its text."""
    labels = renderer.macro("rooms/results.html", "file_labels")(view.game.setup.face_up).unescape()
    title, *headings = (label.strip() for label in labels.strip().split("\n"))
    in_words = renderer.macro("rooms/results.html", "pair_in_words")
    removed = renderer.macro("rooms/results.html", "removed_label")().unescape()
    pairs = {pair.id: in_words(pair).unescape() for pair in view.game.setup.theme.pairs}
    text = StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(headings)
    for outcome in [*map(view.key.read_outcome, view.earlier_outcomes), outcome_of(view)]:
        for line in outcome.lines:
            counts = line.pairs, line.moves, line.slips, line.seconds
            lists = [line.slipped_on]
            if outcome.pairs:
                judged = {*line.slipped_on, *line.proved}
                lists += [line.proved, [pair for pair in outcome.pairs if pair not in judged]]
            words = (as_text(" | ".join(pairs[pair] for pair in listed)) for listed in lists)
            place = removed if line.removed else line.place or ""
            writer.writerow([as_text(line.name), place, *counts, outcome.round, *words])
    stem = re.sub(r"\W+", "-", title)
    return f"{stem}-{view.key.code}-{view.room.round}.csv", _BYTE_ORDER_MARK + text.getvalue()
