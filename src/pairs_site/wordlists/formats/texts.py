"""What every format needs to put a cell into plain text."""

NO_VALUE = "#N/A"  # the list reader knows a spreadsheet's errors, and names their rows
_ERRORS = ("#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!")
_SHIFTS = {
    "super": str.maketrans("0123456789+-−=()xyabmno", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ˣʸᵃᵇᵐⁿ°"),
    "sub": str.maketrans("0123456789+-−=()xn", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₓₙ"),
}


def error_text(shown: str) -> str:
    return shown if shown in _ERRORS else NO_VALUE


def shifted(text: str, position: str) -> str:
    """Raised or lowered, so that 10³ is not read as 103. `position` is a format's own word for it."""
    if position.startswith("super") and text.strip() not in ("st", "nd", "rd", "th"):
        return text.translate(_SHIFTS["super"])
    return text.translate(_SHIFTS["sub"]) if position.startswith("sub") else text
