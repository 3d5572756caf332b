"""Checks the names and types of a TOML table's fields."""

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
            raise BadFile(f"unknown field {name!r}; the fields are {', '.join(types)}")
        expected = types[name]
        allowed = expected if isinstance(expected, tuple) else (expected,)
        if not isinstance(value, allowed) or (isinstance(value, bool) and bool not in allowed):
            raise BadFile(f"{name} must be {' or '.join(_TYPE_NAMES[kind] for kind in allowed)}")
    for name in required:
        value = table.get(name)
        if not (value.strip() if isinstance(value, str) else value):
            raise BadFile(f"{name} is missing")
