"""Joins a script and the modules that it imports into one file, with no tool outside Python.

It knows `import { a, b } from "./module.js";` and `export` before a declaration. Any other import stays.
"""

import posixpath
import re
from collections.abc import Mapping
from pathlib import Path

from .sources import BadFile, read_text

_IMPORT = re.compile(r'^import (\{[\w$,\s]*\}) from "(\.\.?/[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|class|function|async function) ([\w$]+))", re.MULTILINE)
_MODULE_ONLY = re.compile(r"^(?:export|import) ", re.MULTILINE)


def join_script(name: str, files: Mapping[str, Path]) -> tuple[str, set[str]]:
    """The joined text, and the names of the modules in it. Each runs once, in a scope of its own."""
    variables: dict[str, str] = {}  # that hold each module's exports
    modules: list[str] = []

    def linked(importers: tuple[str, ...]) -> str:
        def take_in(match: re.Match[str]) -> str:
            target = posixpath.normpath(posixpath.join(posixpath.dirname(importers[-1]), match[2]))
            if target not in files:
                return match[0]  # an operator's script may import what we do not serve
            if target in importers:
                raise BadFile(f"it imports itself through {target}")
            if target not in variables:
                text = linked((*importers, target))
                variables[target] = f"module${len(modules)}"
                body, exports = _EXPORT.sub("", text), ", ".join(_EXPORT.findall(text))
                modules.append(
                    f"const {variables[target]} = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();"
                )
            return f"const {match[1]} = {variables[target]};"

        return _IMPORT.sub(take_in, read_text(files[importers[-1]]))

    entry = linked((name,))
    joined = "\n".join([*modules, entry])
    # A page's classic scripts share one scope, in which two that were joined would declare the same names.
    needs_block = modules and not _MODULE_ONLY.search(joined)
    return f"{{\n{joined}\n}}" if needs_block else joined, set(variables)
