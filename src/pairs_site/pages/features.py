"""What the features give the pages. They lie above this package, so `app/features.py` fills this in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import Any, Generic, Protocol, TypeVar

from ..sources.overlay import Problem
from ..sources.resource import Resource
from .content import Page

_Renderer = TypeVar("_Renderer")  # A renderer is made from these tables, so this module cannot import it.


class Files(Protocol):
    """The files that are made for one language. Templates reach them by their name in `Features.files`."""

    problem: Problem | None  # It says why some could not be made.

    @property
    def makers(self) -> Mapping[str, Callable[[], Resource]]:
        """Returns those whose address stays the same through upgrades, by route."""

    @property
    def hashed(self) -> Mapping[str, Resource]:
        """Returns those in /static/NAME/LANGUAGE/, which can be cached for ever, by route."""


@dataclass(frozen=True, kw_only=True)
class Features(Generic[_Renderer]):
    templates: Mapping[str, str]
    views: Mapping[str, ModuleType]
    figures: Mapping[str, int]
    plain_contexts: Mapping[str, Callable[[_Renderer, Page], Mapping[str, Any]]]
    files: Mapping[str, Callable[[_Renderer], Files]]
    device_scripts: tuple[str, ...]


def modules_in(package: ModuleType) -> dict[str, ModuleType]:
    names = [module.name for module in iter_modules(package.__path__)]
    return {name: import_module(f".{name}", package.__name__) for name in names}
