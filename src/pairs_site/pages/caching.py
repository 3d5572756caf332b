"""A cache for what holds names and decks, which must not outlast their room."""

from asyncio import get_running_loop
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar, cast

_Function = TypeVar("_Function", bound=Callable[..., Any])

SECONDS = 60


def cached_briefly(size: int) -> Callable[[_Function], _Function]:
    """Like `lru_cache`, but it empties itself a minute after its first entry."""

    def decorate(function: _Function) -> _Function:
        @lru_cache(maxsize=size)
        def cached(*arguments: Any) -> Any:
            result = function(*arguments)
            if not cached.cache_info().currsize:
                with suppress(RuntimeError):  # outside a server there is no loop
                    get_running_loop().call_later(SECONDS, cached.cache_clear)
            return result

        return cast(_Function, cached)

    return decorate
