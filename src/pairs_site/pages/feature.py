"""What a feature adds to the pages. Nothing in this package knows a feature by name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import Any, Generic, Protocol, TypeVar

from ..sources.overlay import Problem
from ..sources.resource import Resource
from .content import Page

_Renderer = TypeVar("_Renderer")  # which is made from the features, and so lies above this module


class Files(Protocol):
    """The files that a feature makes for one language. Templates reach it by the feature's name."""

    problem: Problem | None  # why some could not be made

    @property
    def makers(self) -> Mapping[str, Callable[[], Resource]]:
        """By route, those whose address stays the same through upgrades."""

    @property
    def hashed(self) -> Mapping[str, Resource]:
        """By route, those in /static/FEATURE/LANGUAGE/, which can be cached for ever."""


@dataclass(frozen=True, kw_only=True)
class FeaturePages(Generic[_Renderer]):
    name: str  # of its package, and of its folders of templates, scripts and tests
    layouts: Mapping[str, str] = field(default_factory=dict)  # the template for a page's `template`
    views: Mapping[str, ModuleType] = field(default_factory=dict)  # templates call them as `views.NAME`
    figures: Mapping[str, int] = field(default_factory=dict)  # for content to quote
    # What a page's template needs when no request says more.
    plain_context: Callable[[_Renderer, Page], Mapping[str, Any]] = lambda renderer, page: {}
    files: Callable[[_Renderer], Files] | None = None


def modules_in(package: ModuleType) -> dict[str, ModuleType]:
    names = [module.name for module in iter_modules(package.__path__)]
    return {name: import_module(f".{name}", package.__name__) for name in names}
