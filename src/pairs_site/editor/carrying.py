"""The server keeps no draft, so what is not on show travels in a hidden field: base 64 of deflated JSON."""

import base64
import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, NamedTuple, cast, get_args, get_origin, get_type_hints

from ..wordlists.formats.contents import Contents, Table
from ..wordlists.reading import MAX_BYTES, MAX_LINES
from .draft import Draft, Work

_FORMAT = 1
_MOST_UNPACKED = 8 * MAX_BYTES
_UNREADABLE = (ValueError, TypeError, LookupError, RecursionError, zlib.error)


class Carried(NamedTuple):
    """What came back in the hidden field."""

    work: Work
    damaged: bool = False  # some of it, or all, could not be read


def pack(work: Work) -> str:
    hidden = work._replace(draft=work.draft.with_rows(()))
    body = json.dumps([_FORMAT, hidden], ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    return base64.urlsafe_b64encode(zlib.compress(body, 1)).decode() if hidden != Work() else ""


def unpack(field: str) -> Carried:
    """Reads the hidden field, which may have been altered or written by another release."""
    if not field:
        return Carried(Work())
    with suppress(*_UNREADABLE):
        return Carried(_whole_work(_saved_fields(field)))
    # The sets are the teacher's own work, so they are kept even where her file or her way back is lost.
    with suppress(*_UNREADABLE):
        return Carried(_sets_alone(_saved_fields(field)), damaged=True)
    return Carried(Work(), damaged=True)


def _saved_fields(field: str) -> Any:
    body = zlib.decompressobj().decompress(base64.urlsafe_b64decode(field), _MOST_UNPACKED)
    version, fields = json.loads(body)
    if version != _FORMAT:
        raise ValueError("The format is not known.")
    return fields


def _whole_work(fields: Any) -> Work:
    work = cast(Work, _loader(Work)(fields))
    for draft in (work.draft, work.earlier, work.beneath):
        if draft:
            _check_draft(draft)
    for table in work.material.contents.tables:
        _check_table(table)
    return work


def _sets_alone(fields: Any) -> Work:
    saved = dict(zip(Draft._fields, fields[Work._fields.index("draft")], strict=False))
    types = get_type_hints(Draft)
    draft = Draft(**{name: _loader(types[name])(saved[name]) for name in ("id", "sets", "shown")})
    _check_draft(draft)
    return Work(draft)


def _check_draft(draft: Draft) -> None:
    if not 0 <= draft.shown < len(draft.sets) <= MAX_LINES:
        raise ValueError("The set on show is missing, or there are more sets than any list could make.")


def _check_table(table: Table) -> None:
    """Refuses a table that no file could have given, since the reader counts on its shape."""
    widths = {len(row.cells) for row in table.rows}
    if len(widths) != 1 or not all(any(row.cells) for row in table.rows):
        raise ValueError("A table needs rows that are of one width and not empty.")


@cache
def _loader(kind: Any) -> Callable[[Any], Any]:
    """Makes that type of what JSON holds, or raises."""
    if isinstance(kind, UnionType):
        present = _loader(get_args(kind)[0])
        return lambda value: None if value is None else present(value)
    if get_origin(kind) is tuple and get_args(kind)[-1] is ...:
        return lambda values: tuple(map(_loader(get_args(kind)[0]), values))
    if get_origin(kind) is tuple or issubclass(kind, tuple):
        loaders = [_loader(part) for part in get_args(kind) or get_type_hints(kind).values()]
        if kind in (Table, Contents):  # Older drafts lack the last fields of these two, which have defaults.
            return lambda values: kind(*(load(value) for load, value in zip(loaders, values, strict=False)))
        make = getattr(kind, "_make", tuple)
        return lambda values: make(load(value) for load, value in zip(loaders, values, strict=True))
    if kind is str:
        return lambda text: str.encode(
            text
        ).decode()  # JSON can hold half a surrogate pair, which no page can
    return cast(Callable[[Any], Any], kind if issubclass(kind, Enum | bool) else int.__index__)
