"""`make bench`, or `make bench ARGS="throughput memory"` for some parts. A missed target fails it."""

import shutil
import sys
from importlib.util import find_spec

from .actions import flip_cost, tools
from .bursts import bursts
from .class_table import class_table
from .device import device
from .duels import computer
from .generator import builds, restarts
from .keystrokes import keystrokes
from .memory import memory
from .office import office
from .page import visit
from .presses import presses
from .rooms import rooms
from .service import throughput
from .slow_line import slow_line
from .uploads import uploads
from .worst import worst

PARTS = {
    part.__name__: part
    for part in (
        throughput,
        flip_cost,
        worst,
        bursts,
        office,
        uploads,
        keystrokes,
        memory,
        rooms,
        visit,
        device,
        presses,
        class_table,
        slow_line,
        tools,
        builds,
        restarts,
        computer,
    )
}
chosen = sys.argv[1:] or PARTS
if unknown := set(chosen) - PARTS.keys():
    sys.exit(f"No part {', '.join(unknown)}. The parts are {', '.join(PARTS)}.")
if "throughput" in chosen and not shutil.which("wrk"):
    sys.exit("The part throughput needs wrk: apt-get install wrk")
if {"builds", "restarts"} & set(chosen) and not find_spec("mkdocs"):
    sys.exit("The parts builds and restarts need MkDocs, which `make bench` installs.")
missed = False
for name in chosen:
    for figure in PARTS[name]():
        print(figure, flush=True)
        missed |= not figure.met
sys.exit(missed)
