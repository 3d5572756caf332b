"""The cache for anything that can hold a visitor's text, such as a name or a deck."""

from collections.abc import Callable
from functools import lru_cache, wraps
from threading import Lock, Timer
from typing import Any, TypeVar, cast

_Function = TypeVar("_Function", bound=Callable[..., Any])

SECONDS = 55  # the privacy page promises a minute


def cached_briefly(size: int) -> Callable[[_Function], _Function]:
    """Like `lru_cache`, but it empties itself soon after its first entry, whether or not anyone comes."""

    def decorate(function: _Function) -> _Function:
        cached = lru_cache(maxsize=size)(function)
        waiting = Lock()  # held while a timer runs

        def forget() -> None:
            waiting.release()  # first, so that an entry which the clearing misses starts another timer
            cached.cache_clear()

        @wraps(function)
        def call(*arguments: Any) -> Any:
            result = cached(*arguments)
            if waiting.acquire(blocking=False):
                timer = Timer(SECONDS, forget)
                timer.daemon = True
                timer.start()
            return result

        return cast(_Function, call)

    return decorate
