"""Rebuilds named tuples from the lists that JSON made of them, and checks each value's type on the way."""

from collections.abc import Callable
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

_Kind = TypeVar("_Kind")
_Loader = Callable[[Any], Any]


def load(kind: type[_Kind], value: Any) -> _Kind:
    """Raises `TypeError` or `ValueError` if the value is not of that kind."""
    return cast(_Kind, _loader(cast(Any, kind))(value))


@cache
def _loader(kind: Any) -> _Loader:
    arguments = get_args(kind)
    if isinstance(kind, UnionType):
        load_present = _loader(arguments[0])
        return lambda value: None if value is None else load_present(value)
    if get_origin(kind) is tuple and arguments[-1] is ...:
        load_item = _loader(arguments[0])
        return lambda values: tuple(map(load_item, values))
    if get_origin(kind) is tuple:
        loaders = [_loader(argument) for argument in arguments]
        return lambda values: tuple(each(value) for each, value in zip(loaders, values, strict=True))
    if issubclass(kind, tuple):
        # An older release may have stored fewer fields, and the missing ones then take their defaults.
        loaders = [_loader(field) for field in get_type_hints(kind).values()]
        return lambda values: kind(*(each(value) for each, value in zip(loaders, values, strict=False)))
    if kind is str:
        return _load_text
    if issubclass(kind, Enum | bool):
        return cast(_Loader, kind)
    return int.__index__


def _load_text(text: Any) -> str:
    """Refuses half a surrogate pair, which JSON can hold and no page can."""
    return str.encode(text).decode()
