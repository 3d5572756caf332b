"""A stamp is a text that changes whenever the files behind it do."""

import os
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
_MOST_READ = 500_000  # bytes. Reading every photo would take much of the time that the cache saves.


def stamp_of(values: Iterable[object]) -> str:
    return sha256("\n".join(map(ascii, values)).encode()).hexdigest()


def file_stamp(path: str | Path) -> str:
    """Take it before reading the file, so that an edit in between counts as a change in the next run.

    It covers a small file's contents too, since a memory stick keeps times only to two seconds.
    """
    try:
        status = os.stat(path)  # noqa: PTH116 (A build stamps a thousand files, and pathlib doubles that time.)
        contents = ""
        if status.st_size <= _MOST_READ and os.path.isfile(path):  # noqa: PTH113
            with open(path, "rb", buffering=0) as file:  # noqa: PTH123
                contents = sha256(file.read()).hexdigest()
    except OSError as error:
        return f"{path} {error.strerror}"
    return f"{path} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {contents}"


def files_in(folder: Path) -> Iterator[str]:
    """Yields the path of every file in it and below it, always in the same order."""
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = sorted(name for name in folders if name not in ("__pycache__", "_bundled", ".git"))
        for name in sorted(names):
            yield parent + os.sep + name


@cache
def program_stamp() -> str:
    """Covers this package's code, Python, and the version of every installed library."""
    libraries = []
    for folder in sys.path:
        with suppress(OSError):
            libraries += [path.name for path in Path(folder).iterdir() if path.suffix == ".dist-info"]
    code = map(file_stamp, files_in(_PACKAGE))
    return stamp_of([sys.version, zlib.ZLIB_RUNTIME_VERSION, *sorted(libraries), *code])
