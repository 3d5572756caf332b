"""Lists that do not have one pair a line: several pairs on a line, or a pair on two lines."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from .asides import looks_like_heading
from .lines import Line, most, script_of
from .reading import AUTO, MAX_LINES, Note, Reading, Reason
from .separators import SIGNS, SUM, cut, cuts_most

_BETWEEN_PAIRS = {
    name: re.compile(rf"(?:[^{signs}]++|(?<=\d[.)])\t)++")
    for name, signs in {"tab": r"\t", "bar": "|", "semicolon": ";؛", "comma": ",،"}.items()
} | {"space": re.compile(r"(?:\S++| (?! ))++")}
_WITHIN_PAIRS = ("tab", "equals", "arrow", "dash", "colon", "comma")
_IN_COLUMNS = ("tab", "bar", "space")
_TRIED = 4  # lines, and pairs on each
_WORD = re.compile(r"[^\W\d_]{3}")
_LABEL = re.compile(r"[^\W\d]{1,12} ?: ?(?=\S)")


def unfold(lines: list[Line], chosen: str, reading: Reading) -> list[Line]:
    """Gives each pair of "kuda = horse; sapi = cow" a line. Columns come one below the other."""
    found = _folding(lines, chosen)
    if not found:
        return lines
    between, within = found
    reading.note(Note.SIDE_BY_SIDE, between)
    unfolded: list[list[Line]] = []
    room = MAX_LINES
    for line in lines:
        pieces = list(_unfolded(line, between)) if len(cut(line, within)) > 1 else [line]
        unfolded.append(pieces[:room])
        room -= len(pieces)
        if room < 0:
            reading.leave_rest(line.number)
            break
    if between in _IN_COLUMNS:
        return sorted(chain.from_iterable(unfolded), key=lambda line: line.block)
    return list(chain.from_iterable(unfolded))


def _unfolded(line: Line, between: str) -> Iterator[Line]:
    pieces = _pieces(line, between, MAX_LINES + 1)
    if between == "comma" and pieces[1:] and not pieces[0].endswith("."):
        pieces[-1] = pieces[-1].removesuffix(".")  # it ends the sentence, not the word
    for place, piece in enumerate(pieces):
        yield Line(piece, line.number, line.after_gap and not place, block=place)


def _pieces(line: Line, between: str, most_pieces: int) -> list[str]:
    texts = (line.text[slice(*span.span())].strip() for span in _BETWEEN_PAIRS[between].finditer(line.masked))
    return list(islice(filter(None, texts), most_pieces))


def _folding(lines: Sequence[Line], chosen: str) -> tuple[str, str] | None:
    """The separators between and within pairs, if most of the first lines hold several pairs."""
    tried = (lines[1:] if len(lines) > 2 else lines)[:_TRIED]
    for between in _BETWEEN_PAIRS:
        folded = [pieces for line in tried if len(pieces := _pieces(line, between, _TRIED)) > 1]
        if not folded or 2 * len(folded) < len(tried):
            continue
        pairs = [Line(text) for pieces in folded for text in pieces]
        for within in _WITHIN_PAIRS:
            plausible = len(lines) == 1 or all(_stands_alone(pair.text, within) for pair in pairs)
            possible = within != between and chosen in (AUTO, within) and plausible
            if possible and all(len(cut(pair, within)) == 2 for pair in pairs):
                return between, within
    return None


def _stands_alone(text: str, within: str) -> bool:
    """Unlike the halves of "big, large; besar, luas" or "2x = 4; x = 2"."""
    is_sum = within == "equals" and SUM.search(text.partition("=")[0])
    return within not in ("tab", "comma") and bool(_WORD.search(text) or is_sum)


def alternates(lines: Sequence[Line]) -> bool:
    """Whether labels, gaps, numbers or alphabets show that the lines go in twos."""
    plain = [line for line in lines if not line.text.endswith(":")]
    body = plain if 2 * len(plain) > len(lines) else lines  # without its headings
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


def pair_lines(lines: Sequence[Line]) -> tuple[str, ...]:
    """Pairs each line with the next, and returns the labels that it took off them.

    Each entry starts afresh, so that one missing line does not shift all the rest.
    """
    for line in lines:
        line.cells = cut(line, "none")
    entries = _entries(lines)
    # An entry of a dictionary goes on after its meaning, with an example or a note.
    have_more = len(entries) > 2 and most(len(entry) == 3 for entry in entries)
    twos: list[tuple[Line, Line]] = []
    for entry in entries:
        if have_more and len(entry) > 2:
            twos.append((entry[0], entry[1]))
            for line in entry[2:]:
                line.reason = Reason.ASIDE
            continue
        headed = looks_like_heading(entry[0]) or (entry[0].text[:1].isupper() and entry is entries[0])
        # A first line that has the label of the third is a question, and the last one lacks its answer.
        start = len(entry) % 2 if headed and not _label(entry[::2]) else 0
        twos += zip(entry[start::2], entry[start + 1 :: 2], strict=False)
    labels = [_label(half) for half in zip(*twos, strict=True)]
    for first, second in twos:
        sides = (
            line.opening.removeprefix(label).strip()
            for line, label in zip((first, second), labels, strict=True)
        )
        first.cells = {side: text for side, text in enumerate(sides, 1) if text}
        first.typed, first.width, second.cells = f"{first.typed} ↵ {second.typed}", 2, {}
    return tuple(filter(None, labels))


def _entries(lines: Sequence[Line]) -> list[list[Line]]:
    """Groups the lines at the gaps, and at the numbers if only some lines have one."""
    double_spaced = most(line.after_gap for line in lines[1::2]) and most(
        line.after_gap for line in lines[2::2]
    )
    numbers_open = 2 * sum(line.marked for line in lines) <= len(lines)
    entries: list[list[Line]] = []
    for line in lines:
        if not entries or (line.after_gap and not double_spaced) or (line.marked and numbers_open):
            entries.append([])
        entries[-1].append(line)
    return entries


def _label(lines: Sequence[Line]) -> str:
    """One that opens them all, such as "Jawab: "."""
    label = _LABEL.match(lines[0].text) if len(lines) > 1 else None
    return label[0].strip() if label and all(line.text.startswith(label[0].strip()) for line in lines) else ""
