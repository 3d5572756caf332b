"""What the costliest requests cost, and how long they keep a player waiting."""

from functools import partial
from statistics import median

from . import costly_inputs as inputs
from .bursts import longest_flip
from .direct import cpu_for
from .figures import WIDE_MARGIN, Figures, Timing, Yardstick, in_turns
from .worker import worker
from .yardsticks import LOOP, fixed_loop, fixed_loop_by_the_wall_clock

_ROUNDS = 3
# The editor answers 400 when it asks how to read a list. A refusal for size would be too cheap to count.
_READ = (200, 400)


def _loops() -> float:
    """One loop would be too short a sample beside a request that takes seconds."""
    return median(fixed_loop() for _ in range(7))


def costliest() -> Figures:
    # Each request has its usual ratio beside it.
    cases = {
        "a list of 512 KB, all separators": (inputs.list_of("-="), 60),
        "a list of 512 KB, all quotes, in one line": (inputs.list_of("„“ ", lines=1), 22),
        "a full list and a full file in one post": (inputs.list_and_file(), 115),
        "the editor's fullest table": (inputs.full_table(), 30),
        "a sheet of 2,000 rows": (inputs.long_sheet(), 20),
        "a workbook of 1.5 MB": (inputs.large_workbook(), 70),
        "the largest deck in the editor": (inputs.deck_in_the_editor(), 1.6),
        "the most moves in one post": (inputs.longest_move(), 0.5),
    }
    for name, (request, usual) in cases.items():
        own, loop = in_turns(_ROUNDS, partial(cpu_for, request, statuses=_READ), _loops)
        yield Timing(f"CPU for {name}", own, Yardstick(LOOP, loop), usual, margin=2)

    with worker() as server:

        def beside_each() -> float:
            return max(longest_flip(server.port, [request], _READ) for request, _ in cases.values())

        own, loop = in_turns(_ROUNDS, beside_each, fixed_loop_by_the_wall_clock)
    yield Timing(
        "The longest flip beside any of them", own, Yardstick(LOOP, loop), usual=3, margin=WIDE_MARGIN
    )
