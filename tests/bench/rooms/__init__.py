"""Rooms on one worker with the in-process relay."""

import uvloop

from pairs_site.app.workers import allow_many_connections

from ..worker import worker
from .leftovers import deaf_listeners, waves
from .races import races
from .turns import turns

_IDLE = 1  # seconds


def rooms():
    allow_many_connections()
    with worker() as server:
        for trial in (turns, deaf_listeners, races):  # what the races set free would hide a later growth
            yield from uvloop.run(trial(server))
    with worker(idle=_IDLE) as server:
        yield from uvloop.run(waves(server, _IDLE))
