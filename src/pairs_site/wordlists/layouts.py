"""Lists that do not have one pair a line: several pairs on a line, or a pair on two lines."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from ..decks.link import tidy
from .asides import looks_like_heading
from .decisions import Decision
from .lines import Line, most, script_of
from .reading import AUTO, MAX_LINES, Guess, Note, Place, Reading
from .separators import SIGNS, SUM, Row, cut, cuts_most, unquote

_BETWEEN_PAIRS = {
    name: re.compile(rf"(?:[^{signs}]++|(?<=\d[.)])\t)++")
    for name, signs in {"tab": r"\t", "bar": "|", "semicolon": ";؛", "comma": ",،"}.items()
} | {"space": re.compile(r"(?:\S++| (?! ))++")}
_WITHIN_PAIRS = ("tab", "equals", "arrow", "dash", "colon", "comma")
_IN_COLUMNS = ("tab", "bar", "space")
_TRIED = 4  # lines, and pairs on each
_WORD = re.compile(r"[^\W\d_]{3}")
_LABEL = re.compile(r"[^\W\d]{1,12} ?: ?(?=\S)")


class _Folding(NamedTuple):
    between: str  # the separator between pairs
    within: str
    quoted: bool  # whether each pair is in quotes


def unfold(lines: list[Line], chosen: str, decisions: Mapping[str, Decision], reading: Reading) -> list[Line]:
    """Gives each pair a line: "kuda = horse; sapi = cow". It stops just past the most lines allowed."""
    found = _folding(lines, chosen)
    if not found:
        return lines
    between, within, quoted = found
    if quoted and chosen == AUTO:  # a table's cells stay whole unless she says otherwise
        reading.note(Guess.RIVAL_SEPARATOR, within)
        return lines
    reading.note(Note.SIDE_BY_SIDE, between)
    unfolded: list[Line] = []
    for line in lines:
        pieces = _pieces(line, between, max(0, MAX_LINES + 1 - len(unfolded)))
        if not quoted and len(cut(line, within).cells) < 2:  # a title, say
            unfolded.append(line)
            continue
        if between == "comma" and pieces[1:] and not pieces[0].endswith("."):
            pieces[-1] = pieces[-1].removesuffix(".")  # it ends the sentence, not the word
        for index, piece in enumerate(pieces):
            place = line.place._replace(block=index if between in _IN_COLUMNS else 0, piece=index)
            unfolded.append(line.recut(unquote(piece) if quoted else piece, place, decisions))
            unfolded[-1].after_gap = line.after_gap and not index
    return sorted(unfolded, key=lambda line: line.place)


def _pieces(line: Line, between: str, most_pieces: int) -> list[str]:
    texts = (line.text[slice(*span.span())].strip() for span in _BETWEEN_PAIRS[between].finditer(line.masked))
    return list(islice(filter(None, texts), most_pieces))


def _folding(lines: Sequence[Line], chosen: str) -> _Folding | None:
    """None unless most of the first lines hold several pairs."""
    tried = (lines[1:] if len(lines) > 2 else lines)[:_TRIED]
    for between in _BETWEEN_PAIRS:
        folded = [pieces for line in tried if len(pieces := _pieces(line, between, _TRIED)) > 1]
        if not folded or 2 * len(folded) < len(tried):
            continue
        texts = [text for pieces in folded for text in pieces]
        quoted = between == "tab" and all(unquote(text) != text for text in texts)
        pairs = [Line(Place(), text, unquote(text) if quoted else text) for text in texts]
        for within in _WITHIN_PAIRS:
            plausible = len(lines) == 1 or all(_stands_alone(pair.text, within) for pair in pairs)
            possible = within != between and chosen in (AUTO, within) and plausible
            if possible and all(len(cut(pair, within).cells) == 2 for pair in pairs):
                return _Folding(between, within, quoted)
    return None


def _stands_alone(text: str, within: str) -> bool:
    """Unlike the halves of "big, large; besar, luas" or "2x = 4; x = 2"."""
    is_sum = within == "equals" and SUM.search(text.partition("=")[0])
    return within not in ("tab", "comma") and bool(_WORD.search(text) or is_sum)


def alternates(lines: Sequence[Line]) -> bool:
    """Whether labels, gaps, numbers or alphabets show that the lines go in twos."""
    body = [line for line in lines if not line.unwanted]
    plain = [line for line in body if not line.text.endswith(":")]
    body = plain if 2 * len(plain) > len(body) else body  # without its headings
    body = body[len(body) % 2 :]
    firsts, seconds = body[::2], body[1::2]
    if len(body) < 4:
        return False
    if _label(seconds) and _label(seconds) != _label(firsts):  # answers, unless they are notes below pairs
        asked = most(line.text.endswith(("?", "؟", "..", "…")) for line in firsts)
        return asked or bool(_label(firsts)) or not any(cuts_most(firsts, name) for name in SIGNS)
    # Sentences hold commas too, but hardly all of them.
    if any(cuts_most(body, name) for name in SIGNS if name != "comma") or all(
        "," in line.masked for line in body
    ):
        return False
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
    twos: list[tuple[Line, Line]] = []
    for group in groups:
        if len(group) % 2:
            headed = looks_like_heading(group[0]) or (group[0].text[:1].isupper() and group is groups[0])
            rows.append(_whole(group.pop(0 if headed else -1)))
        twos += zip(group[::2], group[1::2], strict=True)
    labels = [_label(half) for half in zip(*twos, strict=True)]
    for first, second in twos:
        line = first.recut(f"{first.typed} ↵ {second.typed}", first.place, decisions)
        cells = {1: tidy(first.text.removeprefix(labels[0])), 2: tidy(second.text.removeprefix(labels[1]))}
        rows.append(Row(line, {side: cell for side, cell in cells.items() if cell}, width=2))
    return sorted(rows, key=lambda row: row.line.place)


def _label(lines: Sequence[Line]) -> str:
    """One that opens them all, such as "Jawab: "."""
    label = _LABEL.match(lines[0].text) if len(lines) > 1 else None
    return label[0].strip() if label and all(line.text.startswith(label[0].strip()) for line in lines) else ""


def _whole(line: Line) -> Row:
    return Row(line, {1: tidy(line.text)} if unquote(tidy(line.text)) else {})
