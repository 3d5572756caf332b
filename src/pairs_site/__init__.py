"""Find the pairs: a stateless, localized memory game and its static site.

The public Python surface is what this module exports, and `pairs_site.asgi:app`.
"""

from typing import TYPE_CHECKING

from .settings import ConfigError, Settings

if TYPE_CHECKING:
    from starlette.applications import Starlette

__all__ = ["ConfigError", "Settings", "create_app"]


def create_app(settings: Settings) -> "Starlette":
    """The site as an ASGI app, to serve or to mount. Raises `ConfigError` if it cannot start."""
    from .app import factory  # late, so that the commands which serve nothing start sooner

    return factory.create_app(settings)
