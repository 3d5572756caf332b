"""What a feature adds to the service."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from starlette.responses import Response

from ..pages.feature import FeaturePages
from ..pages.renderer import Renderer
from ..settings import Settings
from .visit import Visit

READ = ("GET", "HEAD")
READ_OR_POST = (*READ, "POST")


class Route(NamedTuple):
    """Pages go by their layout, since content files choose their addresses."""

    matches: Callable[[Visit], bool]
    methods: tuple[str, ...]
    handler: Callable[[Visit], Awaitable[Response]]


@dataclass(frozen=True, kw_only=True)
class Feature(FeaturePages[Renderer]):
    routes: Sequence[Route]
    # Makes what its routes share within one worker. They find it in `Service.shared`, by the feature's name.
    share: Callable[[Settings], object] = lambda settings: None
