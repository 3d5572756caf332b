"""Many classes race at once on one worker. What the hosts hear is only read afterwards, to spare the CPU."""

import asyncio
import gc
import random
import re
import shutil
from collections import defaultdict
from contextlib import suppress
from math import inf
from statistics import median, quantiles
from time import monotonic
from typing import NamedTuple

import uvloop

from pairs_site.app.workers import allow_many_connections
from tests.support.relays import redis_server
from tests.support.rooms import key_of

from .figures import WIDE_MARGIN, Amount, Figures, Timing, Yardstick
from .player import Player
from .worker import Worker, worker
from .yardsticks import LOOP, fixed_loop, fixed_loop_by_the_wall_clock

_RACES, _PUPILS = 15, 40
_FLIPS = 20  # by each pupil, one a second
_MATCHING = 0.4  # the share of moves that find a pair
_BATCH_MS = 100  # A class's flips go to the host in batches.

_ROW = re.compile(
    rb'<li id="pupil-(\w+)"[^>]*\s+data-pairs="(\d+)"\s+data-moves="(\d+)"(.*?)</li>', re.DOTALL
)
_ROW_TOKEN = re.compile(rb'name="held"\s+value="([^"]+)"')
_STATUS = re.compile(rb'data-moves="(\d+)"[^>]*\s+data-scores="(\d+)"')


class Standing(NamedTuple):
    flips: int
    moves: int
    pairs: int


class Pupil:
    def __init__(self, player: Player, rng: random.Random) -> None:
        self._player, self._offset = player, rng.random()
        self._cards, left = [], player.pairs
        rng.shuffle(left)
        for _ in range(_FLIPS // 2):
            self._cards += left.pop() if rng.random() < _MATCHING else map(rng.choice, rng.sample(left, 2))
        self.intended = Standing(_FLIPS, _FLIPS // 2, len(player.pairs) - len(left))
        self.due, self.answered = [], []

    async def play(self, start: float) -> None:
        """Each flip has its time, however late the last answer was, so that a backlog shows."""
        for second, card in enumerate(self._cards):
            self.due.append(start + self._offset + second)
            await asyncio.sleep(self.due[-1] - monotonic())
            self._answer = await self._player.flip(card)
            self.answered.append(self._answer.arrived)

    @property
    def progress(self):
        return key_of(self._player.address).read_game(self._player.token)

    @property
    def standing(self) -> Standing:
        """As the last answer had it."""
        return Standing(self.progress.seq, *map(int, _STATUS.search(self._answer.text).groups()))


def _told(host: Player) -> dict[str, list[tuple[float, Standing]]]:
    """For each seat, every standing that the host's stream brought, with its time."""
    key, told = key_of(host.address), defaultdict(list)
    for event in host.heard:
        for seat, pairs, moves, rest in _ROW.findall(event.text):
            if token := _ROW_TOKEN.search(rest):
                flips = key.read_game(token[1].decode()).seq
                told[seat.decode()].append((event.arrived, Standing(flips, int(moves), int(pairs))))
    return told


async def _start_race(port: int, beats: list[asyncio.Task]) -> tuple[Player, list[Player]]:
    host = await Player.host(port, "race", "board=6x6")
    beats.append(asyncio.create_task(host.keep_beating()))
    players = await asyncio.gather(*(host.guest(f"Murid {number}") for number in range(_PUPILS)))
    await host.press("start", 0)
    for player in players:
        await player.board()
    return host, players


async def _until_quiet(hosts: list[Player]) -> None:
    heard = None
    while (now := sum(len(host.heard) for host in hosts)) != heard:
        heard = now
        await asyncio.sleep(2)


async def _play(server: Worker) -> tuple[dict[Player, list[Pupil]], float]:
    """Returns each host with her pupils, and the worker's milliseconds of CPU for each flip."""
    chance, beats = random.Random(1), []
    rooms = dict([await _start_race(server.port, beats) for _ in range(_RACES)])
    classes = {host: [Pupil(player, chance) for player in players] for host, players in rooms.items()}
    gc.disable()  # A pause of this process would count against the server.
    cpu, start = server.cpu_seconds(), monotonic() + 0.1
    await asyncio.gather(*(pupil.play(start) for pupils in classes.values() for pupil in pupils))
    cpu = server.cpu_seconds() - cpu
    await _until_quiet(list(rooms))
    gc.enable()
    for beat in beats:
        beat.cancel()
        with suppress(asyncio.CancelledError):
            await beat  # This raises if one was refused.
    for host, players in rooms.items():
        for player in (host, *players):
            player.leave()
    return classes, 1000 * cpu / (_RACES * _PUPILS * _FLIPS)


def _outcome(classes: dict[Player, list[Pupil]]) -> tuple[int, list[float], list[float]]:
    """Returns how many pupils lost a flip, and each flip's wait for its answer and for the projector."""
    lost, to_pupil, to_host = 0, [], []
    for host, pupils in classes.items():
        told = _told(host)
        for pupil in pupils:
            rows = told[pupil.progress.owner]
            lost += not (rows and rows[-1][1] == pupil.standing == pupil.intended)
            for flips, (due, answered) in enumerate(zip(pupil.due, pupil.answered, strict=True), 1):
                shown = next((arrived for arrived, row in rows if row.flips >= flips), inf)
                to_pupil.append(1000 * (answered - due))
                to_host.append(1000 * (shown - due))
    return lost, to_pupil, to_host


async def _race_alone(port: int) -> tuple[list[float], list[float]]:
    """Returns the wait for each flip of a pupil who has the worker to herself, and a yardstick for each."""
    host = await Player.host(port, "race", "board=6x6")
    pupil = await host.guest("Sari")
    await host.press("start", 0)
    await pupil.board()
    waits, loops = [], []
    for card in (card for pair in pupil.pairs for card in pair):
        start = monotonic()
        waits.append(1000 * ((await pupil.flip(card)).arrived - start))
        loops.append(fixed_loop_by_the_wall_clock())
    host.leave()
    pupil.leave()
    return waits, loops


def _races_on(server: Worker, relay: str, usual_cpu: float) -> Figures:
    waits, loops = uvloop.run(_race_alone(server.port))
    yield Timing(
        f"A flip in a race of one {relay}", waits, Yardstick(LOOP, loops), usual=0.1, margin=WIDE_MARGIN
    )

    loops = [fixed_loop() for _ in range(15)]
    classes, cpu = uvloop.run(_play(server))
    loops += [fixed_loop() for _ in range(15)]
    lost, to_pupil, to_host = _outcome(classes)
    answer, projector = (quantiles(waits, n=100)[-1] for waits in (to_pupil, to_host))

    yield Amount(f"{_RACES} races of {_PUPILS} {relay}: pupils with a flip lost or doubled", lost, budget=0)
    # These races nearly fill a core, so on a slower one the waits grow out of all proportion. The race of one
    # and the CPU for a flip therefore guard the pupil's wait, and the projector is held to that wait.
    yield Timing(
        "CPU for each flip, streams included", [cpu], Yardstick(LOOP, [median(loops)]), usual_cpu, margin=2
    )
    yield Amount("From a flip to its answer, 99th percentile", answer, "ms", target=250)
    yardstick = Yardstick("that answer and one batch", [answer + _BATCH_MS])
    name = "From a flip to the projector, 99th percentile"
    yield Timing(name, [projector], yardstick, usual=1, margin=2, target_ms=250)
    # The budget leaves room for the backlog that a slow machine builds up.
    yield Amount("The worker's highest memory", server.megabytes(peak=True), "MB", budget=200, target=160)


def races() -> Figures:
    allow_many_connections()
    with worker() as server:
        yield from _races_on(server, "without Redis", usual_cpu=0.04)
    redis = shutil.which("redis-server")
    if not redis:
        print("  The races on Redis are left out, since redis-server is not installed.")
        return
    with redis_server(redis) as url, worker(PAIRS_RELAY_URL=url) as server:
        yield from _races_on(server, "on Redis", usual_cpu=0.06)
