"""What a server's processes need before they start, so that rooms work or plainly do not."""

import gc
import os
import sys
from contextlib import suppress

from ..rooms import limits
from ..settings import NO_ROOMS, ROOMS_NEED_A_RELAY

_OBJECTS_BETWEEN_SWEEPS = 20_000  # at Python's 700, sweeping the open streams stalls a class's flips
_OPEN_FILES = 4 * limits.STREAMS  # a player has a stream and a line for her taps; Linux starts at 1,024


def settle_rooms(*, several_workers: bool) -> None:
    """Turns rooms off for `serve --workers` with no relay. It uses the environment, which workers read."""
    if several_workers and not os.environ.get("PAIRS_RELAY_URL", "").strip():
        os.environ["PAIRS_RELAY_URL"] = NO_ROOMS
        print(ROOMS_NEED_A_RELAY, file=sys.stderr)


def allow_many_connections() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
    with suppress(ImportError, ValueError, OSError):
        import resource  # Windows has none

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _OPEN_FILES:
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (hard if 0 <= hard < _OPEN_FILES else _OPEN_FILES, hard)
            )
