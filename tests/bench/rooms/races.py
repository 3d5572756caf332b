"""Many classes race at once. What the hosts hear is only read afterwards, to spare the CPU."""

import asyncio
import gc
import random
import re
from collections import defaultdict
from contextlib import suppress
from math import inf
from statistics import median
from time import monotonic
from typing import NamedTuple

from tests.support.rooms import key_of

from .. import Figure
from .player import Player

_RACES, _PUPILS = 15, 40
_FLIPS = 30  # by each pupil, one a second; the board needs at least 36
_MATCHING = 0.4  # the share of moves that do
_LAST_NEWS = 3  # seconds that the hosts get for it

_ROW = re.compile(rb'<li id="pupil-(\w+)"[^>]* data-pairs="(\d+)" data-moves="(\d+)"(.*?)</li>', re.DOTALL)
_ROW_TOKEN = re.compile(rb'name="held" value="([^"]+)"')
_STATUS = re.compile(rb'data-moves="(\d+)"[^>]* data-scores="(\d+)"')


class Standing(NamedTuple):
    flips: int
    moves: int
    pairs: int


class Pupil:
    def __init__(self, player, rng):
        self._player, self._offset = player, rng.random()
        self._cards, left = [], player.pairs
        rng.shuffle(left)
        for _ in range(_FLIPS // 2):
            self._cards += left.pop() if rng.random() < _MATCHING else map(rng.choice, rng.sample(left, 2))
        self.intended = Standing(_FLIPS, _FLIPS // 2, len(player.pairs) - len(left))
        self.due, self.answered = [], []

    async def play(self, start):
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
    def standing(self):
        """As the last answer had it."""
        return Standing(self.progress.seq, *map(int, _STATUS.search(self._answer.text).groups()))


def _told(host):
    """For each seat, every standing that the host's stream brought, with its time."""
    key, told = key_of(host.address), defaultdict(list)
    for event in host.heard:
        for seat, pairs, moves, rest in _ROW.findall(event.text):
            if token := _ROW_TOKEN.search(rest):
                flips = key.read_game(token[1].decode()).seq
                told[seat.decode()].append((event.arrived, Standing(flips, int(moves), int(pairs))))
    return told


async def _start_race(port, beats):
    host = await Player.host(port, "race", "board=6x6")
    beats.append(asyncio.create_task(host.keep_beating()))
    players = await asyncio.gather(*(host.guest(f"Murid {number}") for number in range(_PUPILS)))
    await host.press("start", 0)
    for player in players:
        await player.board()
    return host, players


def _percentile_99(values):
    return sorted(values)[len(values) * 99 // 100]


def _figures(classes):
    to_pupil, to_host, lost = [], [], 0
    for host, pupils in classes.items():
        told = _told(host)
        for pupil in pupils:
            rows = told[pupil.progress.owner]
            lost += not (rows and rows[-1][1] == pupil.standing == pupil.intended)
            for flips, (due, answered) in enumerate(zip(pupil.due, pupil.answered, strict=True), 1):
                shown = next((arrived for arrived, row in rows if row.flips >= flips), inf)
                to_pupil.append(1000 * (answered - due))
                to_host.append(1000 * (shown - due))
    yield Figure(f"{_RACES} races of {_PUPILS}: pupils with a flip lost or played twice", lost, at_most=0)
    for name, waits in {"its answer": to_pupil, "the host's stream": to_host}.items():
        yield Figure(f"From a flip to {name}, median", median(waits), "ms")
        yield Figure("The same, 99th percentile", _percentile_99(waits), "ms", at_most=250)


async def races(server):
    rng, beats = random.Random(1), []
    rooms = dict([await _start_race(server.port, beats) for _ in range(_RACES)])
    classes = {host: [Pupil(player, rng) for player in players] for host, players in rooms.items()}
    gc.disable()  # a pause of this process would count against the server
    try:
        cpu, start = server.cpu_seconds(), monotonic() + 0.1
        await asyncio.gather(*(pupil.play(start) for pupils in classes.values() for pupil in pupils))
        cpu = server.cpu_seconds() - cpu
        await asyncio.sleep(_LAST_NEWS)
    finally:
        gc.enable()
    for beat in beats:
        beat.cancel()
        with suppress(asyncio.CancelledError):
            await beat  # raises if one was refused
    for host, players in rooms.items():
        for player in (host, *players):
            player.leave()
    flips = _RACES * _PUPILS * _FLIPS
    return [
        *_figures(classes),
        Figure("The worker's CPU for each flip, streams included", 1e6 * cpu / flips, "µs"),
        Figure("The worker's memory at its highest", server.megabytes(peak=True), "MB", at_most=160),
    ]
