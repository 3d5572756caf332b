"""Guesses which of the old encodings a text is in.

Each reading is scored by its surprise, in rough bits: common letters cost little, and rare ones, or letters
where they do not belong, cost much. Detection libraries are made for prose, and on a list of a few words
they misread Latin and Arabic, which most of our lists are in.
"""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

_SAMPLE = 2048  # bytes
_ASCII, _RARE, _IMPOSSIBLE, _MISPLACED = 5, 19, 60, 10
_MAX_RIVALS = 3
_DOUBT = 14  # a reading that is no more surprising than this beyond the best is a rival
_SIGNS = "‘’“”–—…•°×÷±²³½¼¾€£¥¢©®™§‰´µºª«»¿¡·\xa0"
_WIDE_SIGNS = "、。，．：；？！（）「」『』《》〜～＝－／・々→\u3000‘’“”…×÷"
_ARABIC, _CYRILLIC, _WIDE = "\u0621-\u06d2", "Ѐ-џ", "\u3040-\ud7a3"
_LATIN_SMALL, _LATIN_CAPITAL = "ß-öø-ÿœšž", "À-ÖØ-ÞŒŠŽ"
_LATIN = f"A-Za-z{_LATIN_SMALL}{_LATIN_CAPITAL}"


class Encoding(NamedTuple):
    codec: str  # Windows' variant, which is what Excel and Notepad write
    rarity: int  # among our teachers
    surprise: Callable[[str], float]  # of one character
    misplaced: str  # a pattern
    wide: bool = False  # two bytes to a letter


def _alphabet(common: str, others: str, capitals: str, letter: str) -> float:
    for letters, bits in ((common, 4), (others, 6), (capitals + _SIGNS, 8)):
        if re.match(f"[{letters}]", letter):
            return bits
    return 14


def _ideographs(codec: str, first: int, last: int, letter: str) -> float:
    """Each national standard keeps its everyday characters together."""
    if letter in _WIDE_SIGNS:
        return 10
    code = letter.encode(codec, "ignore")
    if first <= int.from_bytes(code) <= last:
        return 11
    return _RARE if code and letter.isalpha() else _RARE + 6


def _japanese(letter: str) -> float:
    return 7 if "ぁ" <= letter <= "ー" else _ideographs("shift_jis", 0x889F, 0x9872, letter)


def _korean(letter: str) -> float:
    if not ("가" <= letter <= "힣" and len(letter.encode("euc_kr")) == 2):
        return 10 if letter in _WIDE_SIGNS else _RARE + 3
    last_consonant = (ord(letter) - ord("가")) % 28
    return 8 if last_consonant == 0 else 10 if last_consonant in (1, 4, 8, 16, 17, 21) else 14


def _beside(one: str, other: str) -> str:
    return f"[{one}](?=[{other}])|[{other}](?=[{one}])"


_AMONG_LATIN = _beside(_WIDE, "A-Za-z")
ENCODINGS = {
    "Windows-1252": Encoding(
        "cp1252",
        0,
        partial(_alphabet, "éèáãçíóñäöü", _LATIN_SMALL, _LATIN_CAPITAL),
        f"[a-z{_LATIN_SMALL}][{_LATIN_CAPITAL}]|[^\0-\x7f{_SIGNS}](?=[^\0-\x7f]{{2}})|[{_LATIN_CAPITAL}][{_SIGNS}]",
    ),
    "Windows-1256": Encoding(
        "cp1256",
        3,
        partial(_alphabet, "اليمونربتة", f"{_ARABIC}،؛؟", _LATIN_SMALL),
        f"{_beside(_ARABIC, _LATIN)}|[ةى][\u0621-\u064a]|(?<![{_ARABIC}])[ةىؤئ،؛\u064b-\u0652]",
    ),
    "Shift_JIS": Encoding("cp932", 5, _japanese, _AMONG_LATIN, wide=True),
    "GBK": Encoding("gb18030", 5, partial(_ideographs, "gb2312", 0xB0A1, 0xD7F9), _AMONG_LATIN, wide=True),
    "EUC-KR": Encoding("cp949", 7, _korean, _AMONG_LATIN, wide=True),
    "Big5": Encoding("cp950", 8, partial(_ideographs, "big5", 0xA440, 0xC67E), _AMONG_LATIN, wide=True),
    "Windows-1251": Encoding(
        "cp1251",
        10,
        partial(_alphabet, "оеаинтсрвлк", "а-яёіїє", "А-ЯЁ"),
        f"{_beside(_CYRILLIC, 'A-Za-z')}|[а-яё][А-ЯЁ]|[А-ЯЁ]{{2}}[а-яё]",
    ),
}


def likely_encodings(lines: list[bytes]) -> list[str]:
    """For lines that are not UTF-8: the best guess, and then its rivals."""
    sample = b"\n".join(lines)[:_SAMPLE]
    scores = {name: _surprise(sample, encoding) for name, encoding in ENCODINGS.items()}
    ranked = sorted(scores, key=scores.__getitem__)
    readings: dict[str, str] = {}  # a rival that reads the same is no choice
    for name in ranked:
        text = sample.decode(ENCODINGS[name].codec, "replace")
        if name == ranked[0] or (scores[name] <= scores[ranked[0]] + _DOUBT and "\ufffd" not in text[:-1]):
            readings.setdefault(text, name)
    return list(readings.values())[: 1 + _MAX_RIVALS]


def _surprise(sample: bytes, encoding: Encoding) -> float:
    @cache
    def bits(letter: str) -> float:
        return (
            _ASCII if letter.isascii() else _IMPOSSIBLE if letter == "\ufffd" else encoding.surprise(letter)
        )

    text = sample.decode(encoding.codec, "replace")
    return encoding.rarity + sum(map(bits, text)) + _MISPLACED * len(re.findall(encoding.misplaced, text))
