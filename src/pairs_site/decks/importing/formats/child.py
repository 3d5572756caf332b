"""Reads an office file in a short-lived process, which takes its libraries, memory and GIL away with it."""

import json
import subprocess
import sys
from importlib import import_module
from zipfile import ZipFile

from ..reading import Fault
from . import READERS
from .contents import Cells, Contents, Table, Unreadable
from .grid import gather
from .package import unpack

_START = f"import sys; sys.path[:] = sys.argv[2:]; from {__name__} import main; main(sys.argv[1])"


def read_apart(data: bytes, locale: str) -> Contents:
    command = [sys.executable, "-c", _START, locale, *sys.path]
    answer = json.loads(subprocess.run(command, input=data, capture_output=True, timeout=8).stdout)
    if "fault" in answer:
        raise Unreadable(Fault(answer["fault"]))
    tables = (
        Table(name, tuple(Cells(line, tuple(cells)) for line, cells in rows))
        for name, rows in answer["tables"]
    )
    return Contents(tables=tuple(tables), left_out=tuple(answer["left_out"]))


def main(locale: str) -> None:
    try:
        print(json.dumps(read_here(sys.stdin.buffer.read(), locale)._asdict()))
    except Unreadable as error:
        print(json.dumps({"fault": error.cause}))


def read_here(data: bytes, locale: str) -> Contents:
    try:
        package = unpack(data)
        return gather(import_module(f".{_format(package)}", __package__).read(package, locale))
    except (Unreadable, ImportError):
        raise
    except Exception as error:  # the libraries have no one error for a damaged file
        raise Unreadable(Fault.DAMAGED_FILE) from error


def _format(package: ZipFile) -> str:
    for part, reader in READERS.items():
        if part in package.namelist():
            return reader
    raise Unreadable(Fault.NOT_TEXT)
