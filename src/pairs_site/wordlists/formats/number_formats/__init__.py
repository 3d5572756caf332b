"""Shows a value as Excel does. A workbook stores 0.5, and apart from it a code such as `0%` or `# ?/?`."""

import re
from decimal import Decimal
from functools import lru_cache
from operator import eq, ge, gt, le, lt, ne

from .dates import is_date, show_date
from .numerals import show_number
from .tokens import Section, sections

_CONDITION = re.compile(r"\[([<>=]{1,2})(-?\d+(?:\.\d+)?)\]")
_COMPARISONS = {"<": lt, "<=": le, "<>": ne, ">=": ge, ">": gt}
_OWN_DIGITS = re.compile(r"\[\$[^\]]*-0?([23])[0-9A-Fa-f]{6}\]")
_DIGITS = {"2": str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩"), "3": str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")}


@lru_cache(maxsize=1024)
def show(value: float | str, code: str, locale: str, from_1904: bool = False) -> str:
    """Where the code leaves signs and names to the computer's own settings, `locale` decides."""
    parts = sections(code)
    if isinstance(value, str):
        if len(parts) < 4 and "@" not in parts[-1].codes:
            return value
        return "".join(value if token.code == "@" else token.text for token in parts[-1].tokens)
    section, number = _choose(parts[:3], Decimal(f"{value:.15g}"))  # Excel keeps 15 digits
    if is_date(section):
        text = show_date(value, section, locale, from_1904)
    else:
        text = show_number(number, section, locale)
    if digits := _OWN_DIGITS.search(code):
        text = text.translate(_DIGITS[digits[1]])
    return " ".join(text.split())


def _choose(parts: tuple[Section, ...], number: Decimal) -> tuple[Section, Decimal]:
    """Unless they say otherwise, sections are for positive, negative (with a sign of its own) and zero."""
    if len(parts) > 1 and "@" in parts[-1].codes:
        parts = parts[:-1]
    usual = (">" if len(parts) > 2 else ">=", "0"), ("<", "0")
    for section, default in zip(parts[:-1], usual, strict=False):
        condition = _CONDITION.search(section.brackets)
        sign, bound = condition.groups() if condition else default
        if _COMPARISONS.get(sign, eq)(number, Decimal(bound)):
            return section, abs(number) if sign[0] == "<" and Decimal(bound) <= 0 else number
    return parts[-1], abs(number) if len(parts) == 2 and not _CONDITION.search(parts[0].brackets) else number
