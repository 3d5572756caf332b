"""The games: pure rules, with no HTML, clock or I/O.

Each package here has a module `rules` that names its class `GAME`.
The line `game = "…"` in a content file gives that game a page.
"""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from ..engine.game import Game

_classes: list[type[Game[Any]]] = [
    import_module(f".{module.name}.rules", __name__).GAME for module in iter_modules(__path__) if module.ispkg
]
GAMES = {game.name: game for game in _classes}
