"""Find the pairs: a stateless, localized memory game and its static site.

The public Python surface is what this module exports, and `pairs_site.asgi:app`.
"""

from .settings import ConfigError, Settings
from .web.app import create_app

__all__ = ["ConfigError", "Settings", "create_app"]
