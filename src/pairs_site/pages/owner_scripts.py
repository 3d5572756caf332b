"""An owner's scripts, which are served as written: what they import, and which of them have no effect."""

import posixpath
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ..sources.overlay import BadFile, Problem, Sources, is_bundled, read_text

SCRIPT_SUFFIXES = (".js", ".mjs")

_RELATIVE_IMPORT = re.compile(r"""\b(?:from|import)\s*\(?\s*["'](\.\.?/[^"']+)["']""")
# In 0.1.0 an owner's folder could replace or import each of these.
_BUILT_IN_BY_FOLDER = {
    "js": "clipboard",
    "js/board": "arrival board clock duration grid key marks plain-post records resend saved-game "
    "sound-switch stand-in store switching taps",
    "js/decks": "drafts list shelf slots",
    "js/device": "chart deal engine fetching install macros page provided rooms rules settings state "
    "takeover view",
    "js/editor": "fields live stale",
    "js/photos": "album canvases cards code deck kit panel shrink store words",
    "js/progress": "dates formats history streak",
    "js/room": "double-taps invitation kept line room table",
}
BUILT_IN = {f"{folder}/{name}.js" for folder, names in _BUILT_IN_BY_FOLDER.items() for name in names.split()}
_REMEDY = "see 0.2.0 in CHANGELOG.md"


def imports_of_owners_scripts(files: Mapping[str, Path]) -> dict[str, set[str]]:
    """For each of them, the names in static/ that it imports, also through others."""
    direct: dict[str, set[str]] = {}
    for name, path in files.items():
        if name.endswith(SCRIPT_SUFFIXES) and not is_bundled(path):
            with suppress(BadFile):  # the asset step reports it
                direct[name] = {beside(name, found) for found in _RELATIVE_IMPORT.findall(read_text(path))}

    def reached_from(name: str) -> set[str]:
        reached, waiting = set[str](), [name]
        while waiting:
            further = direct.get(waiting.pop(), set()) - reached
            reached |= further
            waiting += further
        return reached

    return {name: reached_from(name) for name in direct}


def without_outdated_scripts(files: Mapping[str, Path], sources: Sources) -> dict[str, Path]:
    """Names those that count on a module which is now built in, and lets a bundled script stand in."""
    usable = dict(files)
    bundled = {name: path for name, path in sources.layers("static", "js/**/*") if is_bundled(path)}
    for name, imported in imports_of_owners_scripts(files).items():
        if lacking := ", ".join(sorted((imported & BUILT_IN) - files.keys())):
            cause = f"it needs {lacking}, which is now built into the site's scripts; {_REMEDY}"
            if name in bundled:
                sources.leave_out(files[name], cause=cause)
                usable[name] = bundled[name]
            else:
                sources.left_out.append(Problem(files[name], f"cannot run: {cause}"))
    in_use = set[str]().union(*imports_of_owners_scripts(usable).values())
    for name in sorted((BUILT_IN & usable.keys()) - in_use):
        cause = f"this module is now built into the site's scripts, and cannot be replaced; {_REMEDY}"
        sources.leave_out(files[name], cause=cause)
    return usable


def beside(name: str, relative: str) -> str:
    """The name in static/ that a file means by a relative address."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
