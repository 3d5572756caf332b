"""Dates, times and durations by their format."""

import re
from contextlib import suppress
from locale import windows_locale
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.dates import format_date, get_date_format
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

from ..texts import NO_VALUE
from .tokens import Section

SHORT_DATE = "[$-x-shortdate]d"  # no code of Excel's: it stands for the formats that it only numbers
_SYSTEM_LONG_DATE = re.compile(r"\[\$-(F800|x-sysdate)\]", re.IGNORECASE)
_LANGUAGE = re.compile(r"\[\$[^\]-]*-(?:([a-z]{2,3})-|([0-9A-Fa-f]+)\])")
_OTHER_CALENDAR = re.compile(
    r"(^|\])B2|\[\$[^\]]*-\w{0,2}?(0?[3-8]|17)\w{4}\]", re.IGNORECASE
)  # such as the Hijri
_DAY = 24 * 60 * 60
_LAST_DAY = 2_957_003  # 31 December 9999, counted from 1904
_UNITS = {"h": (3600, 24), "m": (60, 60), "s": (1, 60)}  # seconds in each, and how many make the next
_PATTERNS = {"y": "yy", "yyy": "yyyy", "ddd": "EEE", "dddd": "EEEE"}  # where Babel's differ


def is_date(section: Section) -> bool:
    return any(code.startswith(("y", "m", "d", "h", "s", "[")) for code in section.codes)


def show_date(serial: float, section: Section, locale: str, from_1904: bool) -> str:
    """`serial` counts days."""
    codes = section.codes
    if abs(serial) > _LAST_DAY or _OTHER_CALENDAR.search(section.brackets):
        return NO_VALUE
    decimals = min(codes.count("0"), 3)
    seconds, rest = divmod(int(abs(serial) * _DAY * 10**decimals + 0.5), 10**decimals)
    digits = iter(f"{rest:0{decimals}}")
    days, epoch = seconds // _DAY, MAC_EPOCH if from_1904 else WINDOWS_EPOCH
    day: Any = from_excel(max(days, 1), epoch)
    weekday: Any = from_excel(days % 7 + 70, epoch)  # Excel's weeks run on through a 29 February 1900
    if _SYSTEM_LONG_DATE.search(section.brackets):
        return format_date(day, "full", locale)
    half_days, pieces = "am/pm" in codes or "a/p" in codes, []
    for place, (text, code) in enumerate(section.tokens):
        if code in ("am/pm", "a/p"):
            text = text.split("/")[seconds % _DAY >= _DAY // 2]
        elif code.startswith("["):
            text = f"{seconds // _UNITS[code[1]][0]:0{len(code) - 2}}"
        elif code.startswith(("h", "s")) or _is_minutes(codes, place):
            unit, most = _UNITS[code[0]]
            count = seconds // unit % most
            text = f"{(count % 12 or 12) if half_days and code[0] == 'h' else count:0{len(code[:2])}}"
        elif code == "d" and "shortdate" in section.brackets:
            pattern = re.sub("y+", "yyyy", get_date_format("short", locale).pattern)
            text = format_date(day, pattern.replace("\u200f", ""), locale)
        elif code.startswith(("y", "m", "d")):
            pattern = code[:5].upper() if code[0] == "m" else _PATTERNS.get(code[:4], code[:4])
            shown = weekday if pattern[0] == "E" else day
            text = format_date(shown, pattern, _language(section.brackets) or locale)
        elif code == "0":
            text = next(digits, "0")
        pieces.append(text)
    return "-" * (serial < 0) + "".join(pieces)


def _is_minutes(codes: list[str], place: int) -> bool:
    """`m` is the month, except after hours or before seconds."""

    def nearest(others: list[str]) -> str:
        return next((code.lstrip("[")[0] for code in others if code.strip("[]").isalpha()), "")

    return codes[place] in ("m", "mm") and (
        nearest(codes[:place][::-1]) == "h" or nearest(codes[place + 1 :]) == "s"
    )


def _language(brackets: str) -> Locale | None:
    """A code may name one, as `[$-id-ID]` or by Windows' number for it."""
    if found := _LANGUAGE.search(brackets):
        with suppress(KeyError, UnknownLocaleError):
            return Locale.parse(found[1] or windows_locale[int(found[2][-4:], 16)])
    return None
