"""Finds what stands between the sides, and cuts lines into cells there."""

import re
from collections.abc import Sequence
from itertools import islice, product
from typing import NamedTuple

from ..decks.link import BLANKS, tidy
from .asides import looks_like_note
from .lines import DASH, Line, most
from .reading import Note, Reading, Reason

_EMOJI = "\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff\ufe0f\u200d"
_OTHER_SCRIPTS = "\u0600-\u06ff\u3040-\u30ff\u4e00-\u9fff\ua980-\ua9df\uac00-\ud7af"
_LETTER = re.compile(r"[^\W\d_x]")  # x is also a times sign
_DOUBLED = re.compile(rf"\b([^\W\d]{{2,30}}) {DASH} \1(?= ?[,;:]|$)", re.IGNORECASE)  # "kupu - kupu"
SUM = re.compile(r"\d ?[-+×x*/÷^] ?\d")

# Any signs that stand alone, or a run of them between words: "kuda ## horse", "kuda.....horse".
_ANY_SIGN = re.compile(
    r"><|(?<=\S) (?![+×÷&] |[_.…]++ \S++ )[!#-&*+./:<-@\\^_~…·•»≈≠]{1,40}+ (?=\S)"
    r"|(?<=\w)(?:[#~@%^*/\\]{2,4}+|[._…]{4,40}+)(?=\w)"
)


# Where the alphabet changes, or a word's sound in brackets or slashes ends: "moon [mu:n] bulan".
_AT_SCRIPT = rf"(?<=[{_OTHER_SCRIPTS}]) (?=[A-Za-z])|(?<=[A-Za-z]) (?=[{_OTHER_SCRIPTS}])"
_WORD_CLASS = r"(?<=\w) [a-z]{1,4}\. (?=\w)"  # A dictionary abbreviates it: "abot a. berat".
_AFTER_SOUND = r"(?<=\S[\]/]) (?=[^\W\d])"


class Separator(NamedTuple):
    sign: str
    patterns: tuple[re.Pattern[str], ...]  # a line is cut by the first that it holds
    last_resort: tuple[re.Pattern[str], ...]  # tried only once the list is known to use this separator


def _separator(sign: str, *patterns: str, last_resort: str = "") -> Separator:
    return Separator(
        sign, tuple(map(re.compile, patterns)), (re.compile(last_resort),) if last_resort else ()
    )


# The least likely to be part of a side comes first: "5 - 3 = 2", "1/2;0,5", "07:30 - bangun".
SEPARATORS = {
    "tab": _separator("\t", r"\t"),
    "bar": _separator("|", r"\|"),
    "semicolon": _separator(";", "[;؛；]"),
    "arrow": _separator("→", r"[→⇒➔➜➡↔]\ufe0f?|<?[-=]{1,2}>"),
    "equals": _separator("=", r"(?<!\S)[=＝]++(?!\S)", r"(?<![<>!=])[=＝]++"),
    "dash": _separator(
        "-", rf"(?<!\S){DASH}++(?!\S)", r"[—―]|--++|(?<=[^\W\d])–", last_resort=rf"(?!\u0640){DASH}"
    ),
    "colon": _separator(":", r"(?<!\d)[:：](?!//)|[:：](?![\d/])", last_resort=":"),
    "comma": _separator(",", r"[,،，](?=\s)|(?<!\d),|,(?!\d)|[،，]", last_resort=","),
    "space": _separator("␣", r"(?<=\S)  (?=\S)", last_resort=r"(?<=\S) (?=\S)"),
    "other": _separator(
        "><",
        _ANY_SIGN.pattern,
        r"(?<=\S) (?:vs\.?|artinya|berarti|adalah|ialah|arane|tegese|yaiku|means|lawannya|يعني) (?=\S)"
        r"|(?<=[^\W\d]{2}) [xX] (?=[^\W\d]{2})",
        r" \((?=[^()]++\)$)|\)$",
        rf"(?<=[{_EMOJI}]) ?(?=\w)|(?<=[^\s{_EMOJI}]) (?=[{_EMOJI}]++$)",
        _WORD_CLASS,
        _AFTER_SOUND,
        _AT_SCRIPT,
        last_resort="/",
    ),
}
CHOOSABLE = (*SEPARATORS, "lines", "none")
_WEAK = ("space", "other")  # these count only where they cut every line
SIGNS = tuple(name for name in SEPARATORS if name not in _WEAK)
TABLES = ("tab", "bar", "semicolon", "comma")  # these can have empty columns
_IN_SIDES = ("semicolon", "comma")
_MAX_COLUMNS = 52  # A to AZ
_SAMPLE = 50  # the lines on which separators are tried
_GLANCE = 12  # those that tell whether one is in use at all
_MAX_ABOVE = 3  # a title or two, and the header
_COLUMN_SIGNS = {"tab": "\t", "bar": "|", "semicolon": ";؛", "comma": ",،"}
_IN_QUOTES = re.compile(r'"((?:[^"]|"")*+)"|[“„]([^“”]*+)[”“]')
_OPENING_QUOTE = re.compile('["“„]')
_EMPTY = re.compile(r'{0}(?:"{0}"|[“„]{0}[”“])?+{0}'.format(f"[{BLANKS}]*+"))
_COMMA = re.compile("[,،，]")
_TIGHT_COMMA = re.compile(r"(?<!\d),(?! )|,(?![\d ])")


def cut(line: Line, name: str, last_resort: bool = False) -> dict[int, str]:
    """Its filled cells by column, still in their quotes. An unknown `name` leaves the line whole."""
    return _filled(_parts(line, name, last_resort))


def cuts_most(lines: Sequence[Line], name: str) -> bool:
    return most(len(cut(line, name)) > 1 for line in lines[:_GLANCE])


def split(lines: Sequence[Line], chosen: str, declared: str, reading: Reading) -> str:
    """Gives each line its cells, and returns the separator: the teacher's, else the file's own, else
    the likeliest.
    """
    if chosen in SEPARATORS:
        for line, text in zip(lines, _out_of_quotes(lines), strict=False):
            line.rewrite(text)
    elif chosen != "none":
        chosen = next((name for name, separator in SEPARATORS.items() if separator.sign == declared), "")
    sample = lines[:: len(lines) // _SAMPLE + 1]
    plain = [line for line in sample if not looks_like_note(line)]
    sample = plain if 2 * len(plain) > len(sample) else sample
    name, last_resort = (chosen, True) if chosen else _likeliest(sample, reading)
    _strip_empty_columns(lines, name)
    for line in lines:
        _take(line, _parts(line, name, last_resort))
    if name != "none":
        _cut_strays(lines, sample)
    elif not chosen:
        _untick_pairs_among_words(lines)
    return name


def _parts(line: Line, name: str, last_resort: bool = False) -> list[str]:
    if name not in SEPARATORS:
        return [line.text]
    separator = SEPARATORS[name]
    patterns = (*separator.patterns, *(separator.last_resort if last_resort else ()))
    pattern = next((pattern for pattern in patterns if pattern.search(line.masked)), None)
    if not pattern:
        return [line.text]
    if name == "comma" and ", " not in line.masked:
        pattern = _COMMA  # a program wrote this line, and would have quoted a decimal comma
    if line.masked == line.text:  # No quote or bracket hides a separator, so the text itself can be split.
        return pattern.split(line.text, _MAX_COLUMNS)[:_MAX_COLUMNS]
    parts, start = [], 0
    for sign in islice(pattern.finditer(line.masked), _MAX_COLUMNS):
        parts.append(line.text[start : sign.start()])
        start = sign.end()
    return [*parts, line.text[start:]][:_MAX_COLUMNS]


def _filled(parts: Sequence[str]) -> dict[int, str]:
    return {column: part.strip(BLANKS) for column, part in enumerate(parts, 1) if not _EMPTY.fullmatch(part)}


def _take(line: Line, parts: Sequence[str]) -> None:
    line.width = len(parts)
    line.cells = {}
    has_quotes = _OPENING_QUOTE.search(line.text)
    for column, part in enumerate(parts, 1):
        text = tidy(_unquote(part.strip(BLANKS)) if has_quotes else part)
        if text:
            line.cells[column] = text


def _unquote(cell: str) -> str:
    if quoted := _IN_QUOTES.fullmatch(cell):
        return quoted[2] if quoted[1] is None else quoted[1].replace('""', '"')
    return cell


def _likeliest(lines: Sequence[Line], reading: Reading) -> tuple[str, bool]:
    body = lines[1:] if len(lines) > 2 else lines  # a title may hold any sign
    body = [line if _DOUBLED.fullmatch(line.text) else Line(_DOUBLED.sub(r"\1", line.text)) for line in body]
    sizes = {name: [len(cut(line, name)) for line in body] for name in (*SIGNS, "space")}
    cuts = {name: sum(size > 1 for size in sizes[name]) for name in sizes}
    if cuts["space"] < len(body):
        cuts["space"] = 0
    # Below a header such as "Pecahan,Desimal", commas between digits separate too.
    written_by_program = not any(", " in line.masked for line in lines)
    if written_by_program and any(len(cut(line, "comma")) > 1 for line in lines[:_MAX_ABOVE]):
        cuts["comma"] = sum(len(cut(line, "comma", last_resort=True)) > 1 for line in body)
    best = max(cuts.values())
    cuttable = sum(max(line) > 1 for line in zip(*(sizes[name] for name in SIGNS), strict=True))
    among_prose = max(cuts["tab"], cuts["equals"], cuts["arrow"]) > 1
    sparse = not best or (2 * max(best, cuttable) < len(body) and not among_prose)
    likely = [name for name in sizes if 2 * cuts[name] >= best]
    even = [name for name in likely if name != "space" and set(sizes[name]) == {2}]
    if _has_words(body) and _halves(body, "other") and (sparse or _outranked(likely[0], even, body)):
        reading.note(Note.MAYBE_WHOLE)
        return "other", False
    if sparse:
        return _half_empty_table(lines) or _between_digits(body), True

    name = likely[0]
    if name == "semicolon" and "equals" in likely and most("; " in line.masked for line in body):
        name = "equals"  # "besar = big; large"
    elif name not in TABLES and cuts["comma"] == best and _is_csv(lines, name, cuts[name] < best):
        name = "comma"
    if name != "tab" and _has_words(body):
        name = _outranking(name, even, body) or name
    return name, name == "comma" and written_by_program


def _outranked(name: str, even: Sequence[str], body: Sequence[Line]) -> bool:
    """Whether a rarer sign beats it: in "كتاب buku, kitab" the comma is part of the meaning."""
    if name in _IN_SIDES and all(
        re.search(f"{_AT_SCRIPT}|{_AFTER_SOUND}", _parts(line, name)[0]) for line in body
    ):
        return most(f"{SEPARATORS[name].sign} " in line.masked for line in body)
    signs = {found[0].strip()[0] if (found := _ANY_SIGN.search(line.masked)) else "" for line in body}
    return not even and len(signs) == 1 and "" not in signs


def _outranking(name: str, even: Sequence[str], body: Sequence[Line]) -> str | None:
    """Which of the separators that cut every line in two, if any, beats the usual order."""
    if name not in even:
        # Beside lines with "=", one with only a comma has more likely lost its partner.
        weaker = _IN_SIDES if name in ("bar", "arrow", "equals") else ()
        return next((rival for rival in even if rival not in weaker), None)
    if name == "semicolon" and most("; " in line.masked for line in body):  # "besar: big; large"
        for rival in even:
            heads = [cut(line, rival).get(1, "") for line in body]
            if rival not in TABLES and all(_LETTER.search(head) and ";" not in head for head in heads):
                return rival
    return None


def _halves(lines: Sequence[Line], name: str) -> bool:
    """Whether this cuts every line in two, with no half used twice."""
    rows = [cut(line, name).values() for line in lines]
    return all(len(row) == 2 for row in rows) and len({cell for row in rows for cell in row}) == 2 * len(rows)


def _out_of_quotes(lines: Sequence[Line]) -> list[str]:
    """A CSV file that was opened as one column is saved with each whole line in quotes."""
    bare = [line.text.rstrip(" \t;,") for line in lines]
    return list(map(_unquote, bare)) if all(map(_IN_QUOTES.fullmatch, bare[1:] or bare)) else []


def _half_empty_table(lines: Sequence[Line]) -> str | None:
    """Finds the separator of a list whose answers are mostly blank: beside one whole pair, "kucing ="
    lacks its partner.
    """
    for name in SIGNS:
        if most(len(_parts(line, name)) > 1 for line in lines) and any(
            len(cut(line, name)) > 1 for line in lines
        ):
            return name
    if most(line.text.endswith("=") for line in lines):
        return "equals"
    return None


def _is_csv(lines: Sequence[Line], rival: str, rival_misses_lines: bool) -> bool:
    """Whether commas outrank a sign that usually outranks them: "soal,jawaban" above "2 + 3 = ?,5"."""
    tight = all(_TIGHT_COMMA.search(line.masked) for line in lines[1:])
    header = _TIGHT_COMMA.search(lines[0].masked) and len(_parts(lines[0], rival)) == 1
    return bool(header or (tight and rival_misses_lines))


def _has_words(lines: Sequence[Line]) -> bool:
    return most(_LETTER.search(line.text) for line in lines)


def _between_digits(body: Sequence[Line]) -> str:
    """Tells "2+3,5" and "2x3:6", which are pairs, from "07:30" and "1,5", which need not be."""
    for name in ("comma", "colon"):
        rows = [cut(line, name, last_resort=True) for line in body]
        if all(len(row) > 1 for row in rows) and most(
            SUM.search(row.get(1, "")) or len(row) > 3 for row in rows
        ):
            return name
    return "none"


def _strip_empty_columns(lines: Sequence[Line], name: str) -> None:
    """A list typed into one column of a sheet is saved as "kucing = cat;;"."""
    signs = "".join(signs for other, signs in _COLUMN_SIGNS.items() if other != name)
    bare = [line.text.strip(f" {signs}") for line in lines]
    if sum(text != line.text.strip(" ") for text, line in zip(bare, lines, strict=True)) >= max(
        2, len(lines) - 1
    ):
        for text, line in zip(bare, lines, strict=True):
            line.rewrite(text)


def _untick_pairs_among_words(lines: Sequence[Line]) -> None:
    """In a list of single words, a line with a separator may have been meant as a pair."""
    for line, name in product(lines, SIGNS):
        if name not in ("comma", "colon") and not line.stray and len(cut(line, name)) > 1:
            _take(line, _parts(line, name))
            line.reason, line.stray = Reason.TWO_SIDES, name


def _cut_strays(lines: Sequence[Line], sample: Sequence[Line]) -> None:
    """A line without the list's separator may use another, unless the list uses that inside its sides."""
    free = [name for name in SIGNS if not any(len(cut(line, name)) > 1 for line in sample if line.width > 1)]
    for line, name in product(lines, free):
        if line.width > 1:
            continue
        is_prose = name == "comma" and not _TIGHT_COMMA.search(line.masked)
        is_sum = name in ("dash", "colon") and not _LETTER.search(line.text)
        if not is_prose and not is_sum and len(cut(line, name)) == 2:
            _take(line, _parts(line, name))
            line.stray = name
