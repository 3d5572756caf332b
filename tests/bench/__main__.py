"""`make bench` runs every part, and `make bench ARGS="taps memory"` runs those that it names."""

import os
import sys
import time

from .bursts import bursts, first_requests
from .class_table import class_table
from .computer import computer
from .costliest import costliest
from .first_visit import first_visit
from .generator import builds, restarts
from .keystrokes import keystrokes
from .memory import memory
from .races import races
from .sizes import sizes
from .taps import slow_line, taps
from .throughput import throughput

IN_A_BROWSER = (sizes, first_visit, taps, slow_line, class_table)
OF_THE_SERVICE = (throughput, bursts, first_requests, keystrokes, races, costliest, memory)
PARTS = {part.__name__: part for part in (*IN_A_BROWSER, *OF_THE_SERVICE, builds, restarts, computer)}


def main(names: list[str]) -> None:
    if unknown := [name for name in names if name not in PARTS]:
        sys.exit(f"There is no part {', '.join(unknown)}. The parts are {', '.join(PARTS)}.")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Each server would compile the package again.
    start, failures = time.monotonic(), []
    for name in names:
        print(f"{name}, at {time.monotonic() - start:.0f} s", flush=True)
        for figure in PARTS[name]():
            print(figure, flush=True)
            if figure.failed:
                print("    FAILED", flush=True)
                failures.append(f"{name}: {figure.name}")
    print(f"The bench took {(time.monotonic() - start) / 60:.1f} minutes.")
    if failures:
        sys.exit("\n  ".join(["These figures failed:", *failures]))


main(sys.argv[1:] or list(PARTS))
