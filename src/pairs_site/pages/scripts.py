"""Joins a script and the modules that it imports into one file, with no tool outside Python.

It knows `import { a, b } from "./module.js";` and `export` before a declaration. Any other import stays.
"""

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import count, product
from pathlib import Path
from string import ascii_letters

from ..sources.overlay import BadFile, read_text

_IMPORT = re.compile(r'^import (\{[\w$,\s]*\}) from "(\.\.?/[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|class|function|async function) ([\w$]+))", re.MULTILINE)
# A destructuring gives an empty name.
_DECLARED = re.compile(r"^(?:export )?(?:const|let|var|class|function|async function) ([\w$]*)", re.MULTILINE)
_PRIVATE = re.compile(r"#(?:(?<=\bthis\.#)|(?<=^  #)|(?<=^  get #)|(?<=^  async #))\w+", re.MULTILINE)
# Not being modules, these would share their names with each other and with an operator's scripts.
_CLASSIC = ("js/early.js", "js/room-early.js", "js/today.js")


def join_script(name: str, files: Mapping[str, Path]) -> tuple[str, set[str]]:
    """The joined text, and the names of the modules in it. Each runs once."""
    texts: dict[str, str] = {}  # in the order in which they must run

    def target(importer: str, match: re.Match[str]) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(importer), match[2]))

    def take_in(module: str, importers: tuple[str, ...]) -> None:
        if module in importers:
            raise BadFile(f"it imports itself through {module}")
        if module in files and module not in texts:  # an operator's script may import what we do not serve
            text = read_text(files[module])
            for match in _IMPORT.finditer(text):
                take_in(target(module, match), (*importers, module))
            texts[module] = text

    take_in(name, ())
    variables = {module: f"module${number}" for number, module in enumerate(texts) if module != name}
    share_a_scope = _have_distinct_names(texts.values())

    def link(importer: str, match: re.Match[str]) -> str:
        if target(importer, match) not in variables:
            return match[0]
        return "" if share_a_scope else f"const {match[1]} = {variables[target(importer, match)]};"

    def joinable(module: str) -> str:
        text = _IMPORT.sub(partial(link, module), texts[module])
        if module == name:
            return text
        body, exports = _EXPORT.sub("", text), ", ".join(_EXPORT.findall(text))
        if share_a_scope:
            return body
        return f"const {variables[module]} = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();"

    joined = "\n".join(map(joinable, texts))
    return f"(() => {{\n{joined}\n}})();" if name in _CLASSIC else joined, set(variables)


def _have_distinct_names(modules: Iterable[str]) -> bool:
    """Then they need no scopes of their own, which saves a list of names for each import and export."""
    names = [name for text in modules for name in _DECLARED.findall(text)]
    return all(names) and len(set(names)) == len(names)


def shorten_private_names(script: str) -> str:
    """Of class members, which the minifier leaves alone. Each must be declared at the start of a line."""
    names = dict.fromkeys(_PRIVATE.findall(script))
    short = {name: f"#{letters}" for name, letters in zip(names, _short_names(), strict=False)}
    return _PRIVATE.sub(lambda match: short[match[0]], script)


def _short_names() -> Iterator[str]:
    return ("".join(letters) for length in count(1) for letters in product(ascii_letters, repeat=length))
