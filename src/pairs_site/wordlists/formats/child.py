"""Reads an office file in a short-lived process, which takes its libraries, memory and GIL away with it."""

import json
import logging
import subprocess
import sys
from importlib import import_module

from ..reading import Fault, Unreadable
from .contents import Cells, Contents, Table

_WAIT = 8  # seconds, however busy the machine; nginx waits 10
_BROKEN = 1  # Python's exit status after an exception
# The path is handed on, since a serverless host or an embedding program may have added to it.
_START = f"import sys; sys.path[:] = sys.argv[2:]; from {__package__}.work import main; main(sys.argv[1])"


def read_apart(data: bytes, locale: str) -> Contents:
    command = [sys.executable or "", "-c", _START, locale, *map(str, sys.path)]
    try:
        child = subprocess.run(command, input=data, capture_output=True, timeout=_WAIT, check=False)
    except subprocess.TimeoutExpired:
        raise Unreadable(Fault.UNPACKS_TOO_LARGE) from None
    except OSError as error:
        logging.getLogger(__name__).warning("Reading a file in the worker itself, uncapped: %s", error)
        contents: Contents = import_module(".work", __package__).read_here(data, locale)
        return contents
    if child.returncode == _BROKEN:
        raise ChildProcessError(
            f"The reader of office files cannot start:\n{child.stderr.decode(errors='replace')}"
        )
    if child.returncode:  # ended at a limit
        raise Unreadable(Fault.UNPACKS_TOO_LARGE)
    answer = json.loads(child.stdout.splitlines()[-1])
    if "fault" in answer:
        raise Unreadable(Fault(answer["fault"]))
    tables = (
        Table(name, tuple(Cells(line, tuple(cells), is_header) for line, cells, is_header in rows), *counts)
        for name, rows, *counts in answer["tables"]
    )
    return Contents(tables=tuple(tables), left_out=tuple(answer["left_out"]))
