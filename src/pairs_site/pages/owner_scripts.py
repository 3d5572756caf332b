"""Finds what an owner's scripts import, since they are served as written and not bundled."""

import posixpath
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ..sources.overlay import BadFile, is_bundled, read_text

SCRIPT_SUFFIXES = (".js", ".mjs")

_RELATIVE_IMPORT = re.compile(r"""\b(?:from|import)\s*\(?\s*["'](\.\.?/[^"']+)["']""")


def imports_of_owners_scripts(files: Mapping[str, Path]) -> dict[str, set[str]]:
    """Returns, for each of the owner's scripts, the names in static/ that it imports, also through others."""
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


def beside(name: str, relative: str) -> str:
    """The name in static/ that a file means by a relative address."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
