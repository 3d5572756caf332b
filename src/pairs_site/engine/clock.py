"""Measures how much time has passed, even if somebody has set the machine's clock meanwhile.

The wall clock is the same on every machine, but can be set. The steady clock cannot be set, but means
something only on one machine, until that is switched off. A token's stamp holds a reading of each.
"""

from functools import cache
from pathlib import Path
from socket import gethostname
from time import monotonic_ns, time_ns
from zlib import crc32

_WALL_SPAN = 1 << 42  # a stamp's low bits hold the wall clock, in milliseconds
_STEADY_SPAN = (1 << 22) - 1  # its high bits hold the steady clock, in seconds from 1, or 0 for no reading
_STEADY_PRECISION = 1000  # milliseconds
_LONGEST_THOUGHT = 300_000  # milliseconds between two taps


def wall_ms() -> int:
    return time_ns() // 1_000_000


def steady_ms() -> int:
    return monotonic_ns() // 1_000_000


def stamp_now() -> int:
    """Returns this moment in 64 bits, for `ms_between`."""
    seconds = 1 + (_steady_origin() + steady_ms() // 1000) % _STEADY_SPAN
    return seconds * _WALL_SPAN + wall_ms()


def ms_between(earlier: int, later: int) -> int:
    """Returns the time between two stamps, which may come from different processes or machines."""
    steady_before, wall_before = divmod(earlier, _WALL_SPAN)
    steady_after, wall_after = divmod(later, _WALL_SPAN)
    by_wall = max(0, wall_after - wall_before)
    if not (steady_before and steady_after):
        return by_wall
    by_steady = 1000 * ((steady_after - steady_before) % _STEADY_SPAN)
    # The steady readings of two machines are days apart, so such a gap shows that they cannot be compared.
    is_one_machine = by_steady <= max(by_wall, _LONGEST_THOUGHT)
    clock_was_set = abs(by_wall - by_steady) > _STEADY_PRECISION
    return by_steady if is_one_machine and clock_was_set else by_wall


@cache
def _steady_origin() -> int:
    """Returns a number that all processes on a machine share. It sets apart machines that booted together."""
    try:
        return crc32(Path("/proc/sys/kernel/random/boot_id").read_bytes())
    except OSError:  # only Linux has it
        return crc32(gethostname().encode(errors="replace"))
