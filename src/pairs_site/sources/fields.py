"""Checks the names and types of a TOML table's fields."""

import re
from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

from .overlay import BadFile

_TYPE_NAMES = {
    str: "text in quotes",
    date: "a date such as 2026-12-25",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "a table",
}

FieldTypes = Mapping[str, type | tuple[type, ...]]


def check_fields(table: Mapping[str, Any], types: FieldTypes, required: Iterable[str] = ()) -> None:
    for name, value in table.items():
        if name not in types:
            raise BadFile(f"unknown field {name!r}; the fields are {', '.join(types)}", name)
        expected = types[name]
        allowed = expected if isinstance(expected, tuple) else (expected,)
        if not isinstance(value, allowed) or (isinstance(value, bool) and bool not in allowed):
            raise BadFile(f"{name} must be {' or '.join(_TYPE_NAMES[kind] for kind in allowed)}", name)
    for name in required:
        value = table.get(name)
        if not (value.strip() if isinstance(value, str) else value):
            raise BadFile(f"{name} is missing", name)


def line_of(field: str, text: str) -> str:
    """Returns "line 3: " for the line of a TOML text that sets the field, or "" unless just one line does."""
    setting = re.compile(rf"\s*{re.escape(field)}\s*=")
    numbers = [number for number, line in enumerate(text.split("\n"), 1) if setting.match(line)]
    return f"line {numbers[0]}: " if field and len(numbers) == 1 else ""
