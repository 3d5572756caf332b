"""Keeps a spreadsheet from reading users' text as anything else.

scripts/practice/results/spreadsheet.js is the twin that writes a file in the browser.
"""

import re
from functools import cache

from babel.dates import get_month_names
from babel.numbers import get_decimal_symbol

from ..language import Language

# A spreadsheet that expects the other separator starts a cell after one, quoted or not.
_FORMULA = re.compile(r"""(?:^|(?<=[,;]))(?=[\s"]*[-=+@＝＋－＠])""")
_NUMBER_LIKE = re.compile(r"(?=.*\d)[\w\s.,:/()%$€£+-]*")
_TRUTH_VALUES = {"true", "false", "benar", "salah"}
_BESIDE_NUMBERS = {"a", "p", "am", "pm", "e", "t", "rp", "sept", "agt", "agus", "nop", "peb"}


def separators(language: Language) -> str:
    """First the one that Excel expects where this language is spoken."""
    return ";," if get_decimal_symbol(language.locale) == "," else ",;"


def as_text(text: str) -> str:
    """With an apostrophe before what would be a formula, a number, a date, a truth value or an error."""
    words = set(re.findall(r"[^\W\d_]+", text.casefold()))
    is_number = _NUMBER_LIKE.fullmatch(text) and words <= words_of_numbers()
    is_constant = text.startswith("#") or text.casefold() in _TRUTH_VALUES
    return _FORMULA.sub("'", f"'{text}" if is_number or is_constant else text)


@cache
def words_of_numbers() -> set[str]:
    """Returns the words that a spreadsheet reads as a part of a number or a date."""
    names = (
        name
        for locale in ("en", "id", "ar")
        for name in (
            *get_month_names("wide", locale=locale).values(),
            *get_month_names("abbreviated", locale=locale).values(),
        )
    )
    return _BESIDE_NUMBERS | set(map(str.casefold, names))
