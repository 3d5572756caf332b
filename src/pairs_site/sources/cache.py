"""Keeps slow work on disk from one run to the next.

The cache is only ever a shortcut. If it is missing, damaged or cannot be written, the work is done again.
"""

import os
import pickle
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from secrets import token_hex
from typing import TypeVar

from .stamps import program_stamp

SUFFIX = ".cache"

_Value = TypeVar("_Value")
_Entries = dict[bytes, bytes]  # Each is a pickled value, under the digest of its inputs.

_UNUSED_SECONDS = 30 * 24 * 3600
_CHECKSUM_BYTES = 4


class Cache:
    """The cache of one site. It acts only inside `section`, so a running service adds nothing to it."""

    def __init__(self, folder: Path | None = None, site_dir: Path | None = None) -> None:
        self.folder = folder if folder and _make_private(folder) else None
        self.program = program_stamp() if self.folder else ""
        self._site = (__file__, site_dir and site_dir.resolve())
        self._is_open = False
        self._earlier: _Entries = {}
        self._used: _Entries = {}

    @contextmanager
    def section(self, name: str) -> Iterator[None]:
        """Opens one file of the cache. If the block succeeds, the file keeps only what it used."""
        path = self.folder and self.folder / f"{_digest(self._site).hex()[:16]}-{name}{SUFFIX}"
        self._earlier = _load(path, self.program) if path else {}
        self._is_open = True
        try:
            yield
            if path and self._used.keys() != self._earlier.keys():
                _save(path, self.program, self._used)
        finally:
            self._is_open = False
            self._earlier, self._used = {}, {}

    def reuse(self, inputs: tuple[object, ...], make: Callable[[], _Value]) -> _Value:
        """Returns what `make` returns, which may depend only on the program and on the `repr` of `inputs`."""
        if not self._is_open:
            return make()
        key = _digest(inputs)
        if kept := self._used.get(key) or self._earlier.get(key):
            self._used[key] = kept
            value: _Value = pickle.loads(kept)
            return value
        value = make()
        self._used[key] = pickle.dumps(value)
        return value


def _digest(inputs: object) -> bytes:
    return sha256(ascii(inputs).encode()).digest()


def _make_private(folder: Path) -> bool:
    """Says whether the folder is there and is this user's alone, since loading a pickle can run code."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        status = folder.stat()
    except OSError:
        return False
    if sys.platform == "win32":  # The folder is in the user's profile, which Windows guards itself.
        return True
    return status.st_uid == os.getuid() and not status.st_mode & 0o022


def _checksum(program: str, body: bytes | memoryview) -> bytes:
    return program.encode() + zlib.crc32(body).to_bytes(_CHECKSUM_BYTES)


def _load(path: Path, program: str) -> _Entries:
    """Returns nothing from a file that is damaged, or that another version of the program wrote."""
    try:
        contents = memoryview(path.read_bytes())
        path.touch()  # A file that is still in use must not expire.
    except OSError:
        return {}
    start = len(program) + _CHECKSUM_BYTES
    if contents[:start] != _checksum(program, contents[start:]):
        return {}
    entries: _Entries = pickle.loads(contents[start:])
    return entries


def _save(path: Path, program: str, entries: _Entries) -> None:
    """Replaces the file all at once, since another worker or build may be reading it."""
    body = pickle.dumps(entries)
    draft = path.with_name(token_hex(8) + SUFFIX)
    with suppress(OSError):
        try:
            draft.write_bytes(_checksum(program, body) + body)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        _remove_unused(path.parent)


def _remove_unused(folder: Path) -> None:
    for path in folder.glob(f"*{SUFFIX}"):
        if time.time() - path.stat().st_mtime > _UNUSED_SECONDS:
            path.unlink()
