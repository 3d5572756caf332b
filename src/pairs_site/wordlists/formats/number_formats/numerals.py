"""Numbers by their format: decimals, thousands, percentages, powers of ten and fractions."""

import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cache

from babel.numbers import get_decimal_symbol, get_group_symbol

from .tokens import Section, Token

_PADDING = {"0": "0", "?": " ", "#": ""}  # what each place shows when it has no digit
_ROUNDING = Context(prec=1100, rounding=ROUND_HALF_UP)  # room for the largest number in the longest code
# These match a section's shape: a character for each token.
_FRACTION = re.compile(r"(?:(?P<whole>[0#?][0#?,]*)_+)?(?P<above>[0#?]+)_*/_*(?P<below>[0#?]+|9[90]*)")
_THOUSANDS = re.compile(r"[0#?],+[0#?]")
_SCALE = re.compile(r"[0#?](,+)(?![0#?,])")


def show_number(number: Decimal, section: Section, locale: str) -> str:
    tokens, codes = section.tokens, section.codes
    shape = "".join(token.code[:1] or ("9" if token.text.isdecimal() else "_") for token in tokens)
    size = abs(number) * 100 ** codes.count("%")
    if "general" in codes or "@" in codes:
        text = "".join(_general(size, locale) if t.code in ("general", "@") else t.text for t in tokens)
    elif fraction := _FRACTION.search(shape):
        text = _fraction(size, tokens, fraction)
    elif "e" in shape:
        text = _scientific(size, tokens[: shape.index("e")], tokens[shape.index("e") :], locale)
    else:
        size /= 1000 ** sum(map(len, _SCALE.findall(shape)))
        text = _decimal(size, tokens, locale, grouped=bool(_THOUSANDS.search(shape)))
    return f"-{text.lstrip()}" if number < 0 and re.search("[1-9]", text) else text


@cache
def _signs(locale: str) -> tuple[str, str]:
    return get_decimal_symbol(locale), get_group_symbol(locale)


def _rounded(size: Decimal, decimals: int) -> Decimal:
    return _ROUNDING.quantize(size, Decimal(1).scaleb(-decimals))


def _places(tokens: Sequence[Token]) -> int:
    return sum(token.code in _PADDING for token in tokens)


def _general(size: Decimal, locale: str) -> str:
    """Ten digits, as in a wide column. A whole number keeps all of its own: it may be a pupil's."""
    if size and not -10 < size.adjusted() < 15:
        text = re.sub(r"\.?0*E", "E", f"{float(size):.5E}")
    else:
        text = f"{_rounded(size, max(0, 9 - size.adjusted())).normalize():f}"
    return text.replace(".", _signs(locale)[0]) if "." in text else text


def _decimal(size: Decimal, tokens: Sequence[Token], locale: str, grouped: bool = False) -> str:
    if not _places(tokens):
        return "".join(token.text for token in tokens)
    point, group = _signs(locale)
    split = next((place for place, token in enumerate(tokens) if token.code == "."), len(tokens))
    before, after = tokens[:split], tokens[split + 1 :]
    whole, _, decimals = f"{_rounded(size, _places(after)):f}".partition(".")
    digits = iter(decimals.rstrip("0"))
    tail = "".join(
        next(digits, _PADDING[token.code]) if token.code in _PADDING else token.text
        for token in after
        if token.code != ","
    )
    head = _whole(whole.lstrip("0"), before, group if grouped else "")
    return head + point + tail if split < len(tokens) else head


def _whole(digits: str, tokens: Sequence[Token], group: str = "") -> str:
    """Fills the places from the right. The first place takes all the digits that are left."""
    places = [token.code for token in tokens if token.code in _PADDING]
    filling = [_PADDING[code] for code in places[: max(0, len(places) - len(digits))]] + list(digits)
    for place in range(len(filling) - 4, -1, -3):
        filling[place] += group if filling[place].isdecimal() else ""
    first = len(filling) - len(places) + 1
    pieces = iter(["".join(filling[:first]), *filling[first:]])
    text = "".join(next(pieces) if t.code in _PADDING else t.text for t in tokens if t.code != ",")
    return text + "".join(pieces)


def _scientific(size: Decimal, before: Sequence[Token], after: Sequence[Token], locale: str) -> str:
    codes = [token.code for token in before]
    step = _places(before[: codes.index(".")] if "." in codes else before) or 1
    power = size.adjusted() // step * step if size else 0
    if _rounded(size.scaleb(-power), max(0, _places(before) - step)) >= 10**step:
        power += step
    letter, plus = after[0].text[0], after[0].text[1]
    sign = "-" if power < 0 else plus.strip("-")
    return _decimal(size.scaleb(-power), before, locale) + letter + sign + _whole(str(abs(power)), after[1:])


def _fraction(size: Decimal, tokens: Sequence[Token], found: re.Match[str]) -> str:
    def text(start: int, end: int | None) -> str:
        return "".join(token.text for token in tokens[start:end])

    written = text(*found.span("below"))
    if written.isdecimal() and int(written):
        below = int(written)
    else:
        below = Fraction(size).limit_denominator(10 ** len(written) - 1).denominator
    above = int(_rounded(size * below, 0))
    if not found["whole"]:
        shown = f"{above}/{below}"
    else:
        whole, above = divmod(above, below)
        lead = _whole(str(whole or ""), tokens[found.start() : found.end("whole")])
        shown = f"{lead} {above}/{below}".lstrip() if above else str(whole)
    return text(0, found.start()) + shown + text(found.end(), None)
