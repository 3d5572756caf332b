"""Where the site's files come from: the bundled folders, with the operator's laid over them."""

import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ..plain_text import PlainText, plain_text
from .cache import Cache

_PACKAGE = Path(__file__).parent.parent
BUNDLED = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent.parent
KINDS = ("content", "themes", "templates", "static", "locales")

# Slips of someone who has never written TOML, by what the faulty line holds.
_TOML_HINTS = {
    "\xa0": "it holds a no-break space; type the spaces again",
    "^```": "remove the lines of backticks",
    "[“”„‘’]": 'write straight quotes ("), not curly ones',
    r'^[^"]*"[^"]*$': 'a quote (") is missing',
    r"""=\s*(?![\s"'\[{])""": 'put the value in quotes, as in name = "…"',
    r"^\s*\w+\s*:": "write = after the field's name, not a colon",
    r"\\": "write / in a path, not a backslash",
}


class Problem(NamedTuple):
    file: Path
    cause: str

    def __str__(self) -> str:
        return f"{self.file}: {self.cause}"


class BadFile(Exception):
    """Its message is the cause; whoever opened the file adds the name."""

    def __init__(self, cause: object, field: str = "") -> None:
        super().__init__(cause)
        self.field = field  # It names the field of a TOML file that is at fault, if one is.


@dataclass
class Sources:
    site_dir: Path | None = None
    problems: list[Problem] = field(default_factory=list)  # files that could not be used
    left_out: list[Problem] = field(default_factory=list)  # the same, where the site runs without them
    notes: list[Problem] = field(default_factory=list)  # files that are used, and could be better
    cache: Cache = field(default_factory=Cache)

    def leave_out(self, path: Path, *, cause: str) -> None:
        self.left_out.append(Problem(path, f"left out: {cause}"))

    @property
    def roots(self) -> list[Path]:
        return [BUNDLED / "site", BUNDLED / "locales", *([self.site_dir] if self.site_dir else [])]

    def folders(self, kind: str) -> list[Path]:
        """For one of `KINDS`: the bundled folder first."""
        folders = [BUNDLED / kind if kind == "locales" else BUNDLED / "site" / kind]
        if self.site_dir:
            folders.append(self.site_dir / kind)
        return [folder for folder in folders if folder.is_dir()]

    def layers(self, kind: str, pattern: str) -> list[tuple[str, Path]]:
        """Relative names and their files, each bundled one before the operator's of the same name.

        Hidden files and editors' backups are left out.
        """
        found = [
            (name, path)
            for folder in self.folders(kind)
            for path in folder.glob(pattern)
            if "/." not in f"/{(name := path.relative_to(folder).as_posix())}"
            and not name.endswith("~")
            and path.is_file()
        ]
        return sorted(found, key=lambda entry: entry[0])

    def files(self, kind: str, pattern: str) -> dict[str, Path]:
        """By relative name, the operator's file winning."""
        return dict(self.layers(kind, pattern))


def is_bundled(path: Path) -> bool:
    return path.is_relative_to(BUNDLED / "site") or path.is_relative_to(BUNDLED / "locales")


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise BadFile(f"cannot be read: {error.strerror}") from None


def read_text(path: Path) -> str:
    return as_text(read_bytes(path), path)


def as_text(data: bytes, path: Path) -> str:
    """An owner's text as Windows saves it reads the same as clean text."""
    plain = PlainText(data.decode(), "") if is_bundled(path) else plain_text(data)
    if not plain:
        raise BadFile("it is not text")
    return plain.text.replace("\r\n", "\n").replace("\r", "\n")


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path))


def parse_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(f"{text}\n")  # so that an error on the last line has a number too
    except RecursionError:
        raise BadFile("its brackets are nested too deeply") from None
    except ValueError as error:  # also for a number of thousands of digits
        number = re.search(r"at line (\d+)", str(error))
        line = f"{text}\n".split("\n")[int(number[1]) - 1] if number else ""
        hints = [hint for slip, hint in _TOML_HINTS.items() if re.search(slip, line)]
        raise BadFile(": ".join([str(error), *hints[:1]])) from None
