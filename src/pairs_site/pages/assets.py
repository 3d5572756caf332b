"""Static files, named by their content so that they can be cached for ever."""

import mimetypes
import posixpath
import re
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

import rcssmin

from ..sources.overlay import BadFile, Problem, Sources, is_bundled, read_bytes, read_text
from ..sources.resource import SVG, Resource, digest_of
from .owner_scripts import SCRIPT_SUFFIXES, beside, imports_of_owners_scripts

_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": SVG,
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    "": "text/plain; charset=utf-8",
}
_IMPORT = re.compile(r"""@import\s+["']([^"':]+)["']\s*;""")
_URL = re.compile(r"""url\(\s*["']?([^"':)#?]+)["']?\s*\)""")


class Assets:
    """A style sheet whose name starts with _ is a part of others, and is not served."""

    def __init__(self, sources: Sources, paint: Callable[[str, str], str] | None = None) -> None:
        """`paint` rewrites a bundled style sheet or pattern, given its name and its text."""
        self._paint = paint
        self._files = sources.files("static", "**/*")
        self._used = imports_of_owners_scripts(self._files)
        scripts_import = any(self._used.values())
        self.hashed: dict[str, str] = {}  # name in site/static -> name in an address
        self.resources: dict[str, Resource] = {}  # by hashed name
        for name in sorted(self._files, key=lambda name: name.endswith(".css")):  # sheets name the others
            path = self._files[name]
            if path.name.startswith("_") and path.suffix == ".css":
                continue
            try:
                resource = Resource(self._body(name, path), media_type(path))
            except BadFile as error:
                sources.problems.append(Problem(path, str(error)))
                continue
            stem, suffix = posixpath.splitext(name)
            self.hashed[name] = f"{stem}.{resource.digest}{suffix or '.txt'}"
            self.resources[self.hashed[name]] = resource
        if scripts_import:
            self._gather_scripts()

    def _gather_scripts(self) -> None:
        """Under their own names in one folder, so that imports find them. The folder's name has the hash."""
        scripts = {
            name: self.resources.pop(hashed)
            for name, hashed in self.hashed.items()
            if name.endswith(SCRIPT_SUFFIXES)
        }
        digest = digest_of(" ".join(self.hashed[name] for name in scripts).encode())
        for name, resource in scripts.items():
            self.hashed[name] = f"scripts.{digest}/{name}"
            self.resources[self.hashed[name]] = resource

    def add(self, resource: Resource, *, names: Iterable[str], stem: str, suffix: str = "") -> str:
        """Adds a file from outside static/, in the place of any of those names, and returns its address.

        A picture needs no suffix.
        """
        address = f"{stem}.{resource.digest}{suffix or resource.suffix}"
        self.resources[address] = resource
        self.hashed.update(dict.fromkeys(names, address))
        return address

    def remove(self, addresses: Collection[str]) -> None:
        """Leaves out the files at these addresses, under every name that they have."""
        for name, address in list(self.hashed.items()):
            if address in addresses:
                del self.hashed[name]
        for address in addresses:
            del self.resources[address]

    def remove_by_name(self, beginnings: tuple[str, ...]) -> None:
        """Leaves out the files whose names begin in one of these ways."""
        self.remove({address for name, address in self.hashed.items() if name.startswith(beginnings)})

    def is_bundled(self, name: str) -> bool:
        return is_bundled(self._files[name])

    def named(self, name: str) -> Resource:
        return self.resources[self.hashed[name]]

    def used_by(self, name: str) -> set[str]:
        """The files that a style sheet names, or an owner's script imports."""
        return self._used.get(name, set()) & self.hashed.keys()

    def standalone_sheet(self, name: str) -> str:
        """With those files inside it."""

        def inline(match: re.Match[str]) -> str:
            return f'url("{self.resources[beside(name, match[1])].data_url}")'

        return _URL.sub(inline, self.named(name).body.decode())

    def _body(self, name: str, path: Path) -> bytes:
        if path.suffix == ".css":
            return str(rcssmin.cssmin(self._sheet(name, posixpath.dirname(name), ()))).encode()
        if name.endswith(SCRIPT_SUFFIXES):
            return read_text(path).encode()  # a browser reads a module only as UTF-8
        if path.suffix == ".svg" and name.startswith("pictures/") and self._paint and self.is_bundled(name):
            return self._text(name).encode()
        return read_bytes(path)

    def _text(self, name: str) -> str:
        text = read_text(self._files[name])
        return self._paint(name, text) if self._paint and self.is_bundled(name) else text

    def _sheet(self, name: str, served_from: str, importers: tuple[str, ...]) -> str:
        if name not in self._files or name in importers:
            raise BadFile(f"cannot import {name}")

        def target(match: re.Match[str]) -> str:
            return beside(name, match[1])

        def hashed_url(match: re.Match[str]) -> str:
            if target(match) not in self.hashed:
                raise BadFile(f"no static file {match[1]}")
            self._used.setdefault((*importers, name)[0], set()).add(target(match))
            return f'url("{posixpath.relpath(self.hashed[target(match)], served_from or ".")}")'

        text = _URL.sub(hashed_url, self._text(name))
        return _IMPORT.sub(lambda match: self._sheet(target(match), served_from, (*importers, name)), text)


def media_type(path: Path) -> str:
    return _TYPES.get(path.suffix) or mimetypes.guess_type(path.name)[0] or "application/octet-stream"
