"""Finds the templates. An owner's folder may replace or import one by the name that it had in 0.1.0."""

from pathlib import Path

from ..sources.overlay import Sources, is_bundled

_MOVED = {
    "games/pairs/day.html": "play/day.html",
    "games/pairs/device.html": "device/notes.html",
    "games/pairs/photos.html": "device/photos.html",
    "games/pairs/streak.html": "play/streak.html",
    "pages/deck.html": "editor/page.html",
    "pages/deck/": "editor/",
    "pages/game.html": "play/page.html",
    "pages/print.html": "printing/page.html",
    "pages/print/": "printing/",
    "pages/progress.html": "play/progress.html",
    "pages/rooms.html": "rooms/entrance.html",
    "pages/share.html": "play/share.html",
    "pages/single_file.html": "device/single_file.html",
}


def present_name(name: str) -> str:
    return next((new + name.removeprefix(old) for old, new in _MOVED.items() if name.startswith(old)), name)


def template_files(sources: Sources) -> dict[str, Path]:
    """By their present names, the owner's file winning."""
    layers = sorted(sources.layers("templates", "**/*"), key=lambda layer: not is_bundled(layer[1]))
    return {present_name(name): path for name, path in layers}
