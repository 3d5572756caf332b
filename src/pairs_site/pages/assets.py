"""Static files, minified and named by their content so that they can be cached for ever."""

import gzip
import hashlib
import mimetypes
import posixpath
import re
from base64 import b64encode
from collections.abc import Callable, Iterable
from pathlib import Path
from urllib.parse import quote

import brotli
import rcssmin
import rjsmin

from .dead_code import without_dead_code
from .scripts import join_script, shorten_private_names
from .sources import BUNDLED, BadFile, Problem, Sources, read_bytes, read_text

HTML = "text/html; charset=utf-8"
JSON = "application/json"
SVG = "image/svg+xml"
ENCODINGS = {"br": ".br", "gzip": ".gz"}  # best first, with the suffix of a precompressed copy

_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": SVG,
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    "": "text/plain; charset=utf-8",
}
_IMPORT = re.compile(r"""@import\s+["']([^"':]+)["']\s*;""")
_URL = re.compile(r"""url\(\s*["']?([^"':)#?]+)["']?\s*\)""")


class Resource:
    """Bytes to serve, with their compressed forms made on demand."""

    def __init__(self, body: bytes, media_type: str, *, lasting: bool = True) -> None:
        self._body: bytes | None = body
        self.media_type = media_type
        self.digest = hashlib.sha256(body).hexdigest()[:10]
        self.compressible = len(body) > 200 and bool(re.search("^text/|xml|json", media_type))
        self._lasting = lasting  # worth the slowest compression
        self._encoded: dict[str, bytes] = {}

    @property
    def body(self) -> bytes:
        if (plain := self._body) is not None:
            return plain
        packed = self._encoded
        return brotli.decompress(packed["br"]) if "br" in packed else gzip.decompress(packed["gzip"])

    @property
    def suffix(self) -> str:
        """For a picture."""
        return "." + self.media_type.removeprefix("image/").removesuffix("+xml")

    @property
    def data_url(self) -> str:
        if self.media_type == SVG:  # a third smaller than in base64
            text = self.body if b"'" in self.body else self.body.replace(b'"', b"'")  # which needs no escape
            return f"data:{self.media_type}," + quote(text, safe=" /=:;,'()>")
        return f"data:{self.media_type.partition(';')[0]};base64,{b64encode(self.body).decode()}"

    def packed(self) -> "Resource":
        """For one that is kept for long. It then holds no plain copy."""
        if self.compressible and not self._encoded:
            self.encoded("gzip")
        return self

    def encoded(self, encoding: str) -> bytes:
        if encoding not in self._encoded:
            best = 10 if self.media_type == SVG else 11  # on pictures, 11 is slower and no smaller
            self._encoded[encoding] = (
                brotli.compress(self.body, quality=best if self._lasting else 5, lgwin=18)
                if encoding == "br"
                else gzip.compress(self.body, 9 if self._lasting else 6, mtime=0)
            )
            self._body = None  # five times the size, and hardly anyone asks for it
        return self._encoded[encoding]


class Assets:
    """Parts are not served: a style sheet whose name starts with _, and a module that a script imports."""

    def __init__(self, sources: Sources, paint: Callable[[str, str], str] | None = None) -> None:
        """`paint` rewrites a bundled style sheet or pattern, given its name and its text."""
        self._paint = paint
        self._files = sources.files("static", "**/*")
        self._modules: set[str] = set()
        self._used: dict[str, set[str]] = {}
        self.hashed: dict[str, str] = {}  # name in site/static -> name in an address
        self.resources: dict[str, Resource] = {}  # by hashed name
        for name in sorted(self._files, key=lambda name: name.endswith(".css")):  # sheets name the others
            path = self._files[name]
            if path.name.startswith("_") and path.suffix == ".css":
                continue
            try:
                resource = Resource(self._body(name, path), _media_type(path))
            except BadFile as error:
                sources.problems.append(Problem(path, str(error)))
                continue
            stem, suffix = posixpath.splitext(name)
            self.hashed[name] = f"{stem}.{resource.digest}{suffix or '.txt'}"
            self.resources[self.hashed[name]] = resource
        for name in self._modules & self.hashed.keys():
            del self.resources[self.hashed.pop(name)]

    def add(self, resource: Resource, *, names: Iterable[str], stem: str) -> None:
        """A picture from outside static/, in the place of any file of those names."""
        address = f"{stem}.{resource.digest}{resource.suffix}"
        self.resources[address] = resource
        self.hashed.update(dict.fromkeys(names, address))

    def is_bundled(self, name: str) -> bool:
        return self._files[name].is_relative_to(BUNDLED / "site")

    def named(self, name: str) -> Resource:
        return self.resources[self.hashed[name]]

    def used_by(self, name: str) -> set[str]:
        """The files that a style sheet names."""
        return self._used.get(name, set())

    def standalone_sheet(self, name: str) -> str:
        """With those files inside it."""

        def inline(match: re.Match[str]) -> str:
            return f'url("{self.resources[_beside(name, match[1])].data_url}")'

        return _URL.sub(inline, self.named(name).body.decode())

    def _body(self, name: str, path: Path) -> bytes:
        if path.suffix == ".css":
            return str(rcssmin.cssmin(self._sheet(name, posixpath.dirname(name), ()))).encode()
        if path.suffix == ".js" and not name.startswith("vendor/"):
            text, modules = join_script(name, self._files)
            self._modules |= modules
            if all(map(self.is_bundled, (name, *modules))):  # an operator may lay code out another way
                text = shorten_private_names(without_dead_code(text) if modules else text)
            return str(rjsmin.jsmin(text)).encode()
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
            return _beside(name, match[1])

        def hashed_url(match: re.Match[str]) -> str:
            if target(match) not in self.hashed:
                raise BadFile(f"no static file {match[1]}")
            self._used.setdefault((*importers, name)[0], set()).add(target(match))
            return f'url("{posixpath.relpath(self.hashed[target(match)], served_from or ".")}")'

        text = _URL.sub(hashed_url, self._text(name))
        return _IMPORT.sub(lambda match: self._sheet(target(match), served_from, (*importers, name)), text)


def _beside(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))


def _media_type(path: Path) -> str:
    return _TYPES.get(path.suffix) or mimetypes.guess_type(path.name)[0] or "application/octet-stream"
