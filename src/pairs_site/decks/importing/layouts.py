"""Lists that do not have one pair a line: several pairs on a line, or a pair on two lines."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice

from ..link import tidy
from .asides import looks_like_heading
from .decisions import Decision
from .lines import Line, most, script_of
from .reading import AUTO, MAX_LINES, Note, Reading
from .separators import SEPARATORS, SIGNS, Row, cut, cuts_most, unquote

_BETWEEN_PAIRS = {
    name: re.compile(rf"(?:[^{signs}]|(?<=\d[.)])\t)++")
    for name, signs in {"tab": r"\t", "bar": "|", "semicolon": ";؛", "comma": ",،"}.items()
} | {"space": re.compile(r"(?:\S| (?! ))++")}
_WITHIN_PAIRS = ("tab", "equals", "arrow", "dash", "colon", "comma")
_IN_COLUMNS = ("tab", "bar", "space")
_TRIED = 4  # lines, and pairs on each
_WORD = re.compile(r"[^\W\d_]{3}")


def unfold(lines: list[Line], chosen: str, decisions: Mapping[str, Decision], reading: Reading) -> list[Line]:
    """Gives each pair a line: "kuda = horse; sapi = cow". It stops just past the most lines allowed."""
    found = _folding(lines, chosen)
    if not found:
        return lines
    between, within = found
    reading.note(Note.SIDE_BY_SIDE, between)
    unfolded: list[Line] = []
    for line in lines:
        pieces = _pieces(line, between, MAX_LINES + 1 - len(unfolded))
        if len(pieces) < 2 and not line.holds(SEPARATORS[within].patterns[0]):
            unfolded.append(line)
            continue
        for index, piece in enumerate(pieces):
            place = line.place._replace(block=index if between in _IN_COLUMNS else 0, piece=index)
            unfolded.append(line.recut(piece, place, decisions))
            unfolded[-1].after_gap = line.after_gap and not index
    return sorted(unfolded, key=lambda line: line.place)


def _pieces(line: Line, between: str, most_pieces: int) -> list[str]:
    texts = (line.text[slice(*span.span())].strip() for span in _BETWEEN_PAIRS[between].finditer(line.masked))
    return list(islice(filter(None, texts), most_pieces))


def _folding(lines: Sequence[Line], chosen: str) -> tuple[str, str] | None:
    """The separators between the pairs and within them, if most of the first lines have that shape."""
    tried = (lines[1:] if len(lines) > 2 else lines)[:_TRIED]
    alone = len(lines) == 1
    for between in _BETWEEN_PAIRS:
        folded = [
            [line.recut(text, line.place, {}) for text in _pieces(line, between, _TRIED)] for line in tried
        ]
        folded = [pieces for pieces in folded if len(pieces) > 1]
        if not folded or 2 * len(folded) < len(tried):
            continue
        for within in _WITHIN_PAIRS:
            # "big, large; besar, luas" and "2x = 4; x = 2" are one pair each.
            plausible = alone or (within not in ("tab", "comma") and _all_worded(folded))
            halved = all(len(cut(piece, within).cells) == 2 for pieces in folded for piece in pieces)
            if within != between and chosen in (AUTO, within) and plausible and halved:
                return between, within
    return None


def _all_worded(folded: Sequence[Sequence[Line]]) -> bool:
    return all(_WORD.search(piece.text) for pieces in folded for piece in pieces)


def alternates(lines: Sequence[Line]) -> bool:
    """Whether gaps, numbers or alphabets show that the lines go in twos."""
    body = [line for line in lines if not line.unwanted]
    body = body[len(body) % 2 :]
    if len(body) < 4 or any(cuts_most(body, name) for name in SIGNS):
        return False
    firsts, seconds = body[::2], body[1::2]
    if all(line.after_gap for line in firsts[1:]) and not any(line.after_gap for line in seconds):
        return True
    if all(line.marked for line in firsts) and not any(line.marked for line in seconds):
        return True
    above, below = ({script_of(line.text) for line in half} for half in (firsts, seconds))
    return len(firsts) > 2 and len(above) == len(below) == 1 and above != below


def pair_lines(lines: Sequence[Line], decisions: Mapping[str, Decision]) -> list[Row]:
    """Each line with the next. A gap starts afresh, so that one missing line does not shift all the rest."""
    rows = [_whole(line) for line in lines if line.unwanted]
    wanted = [line for line in lines if not line.unwanted]
    double_spaced = most(line.after_gap for line in wanted[1::2]) and most(
        line.after_gap for line in wanted[2::2]
    )
    groups: list[list[Line]] = []
    for line in wanted:
        if not groups or (line.after_gap and not double_spaced):
            groups.append([])
        groups[-1].append(line)
    for group in groups:
        if len(group) % 2:
            headed = looks_like_heading(group[0]) or (group[0].text[:1].isupper() and group is groups[0])
            rows.append(_whole(group.pop(0 if headed else -1)))
        for first, second in zip(group[::2], group[1::2], strict=True):
            line = first.recut(f"{first.typed} ↵ {second.typed}", first.place, decisions)
            rows.append(Row(line, {1: tidy(first.text), 2: tidy(second.text)}, width=2))
    return sorted(rows, key=lambda row: row.line.place)


def _whole(line: Line) -> Row:
    return Row(line, {1: tidy(line.text)} if unquote(tidy(line.text)) else {})
