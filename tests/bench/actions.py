"""The time of single requests."""

import asyncio
import re
import time
from statistics import median

from pairs_site.decks.link import Deck, encode
from tests.support.forms import nonce
from tests.support.site import DATA

from . import Figure, timing
from .direct import flips, move, post, token_in

# By game: its settings, the actions that lead up to the costliest one, that action, and its usual time in ms.
COSTLIEST = {
    "mines": ("level=expert", "", "dig=255", 2),
    "tiles": ("", "&move=left&move=up&move=right&move=down" * 10, "move=left", 2),
    "tictactoe": ("opponent=unbeatable", "", "square=1", 2),
    "dice": ("dice=10&sides=20", "&roll=1" * 12, "roll=1", 3),
    "cards": ("deck=54", "&draw=13" * 3, "draw=13", 8),
    "aim": ("mode=time", "", "start=0", 2),
}


async def _time_each(address, bodies):
    costs = []
    for body in bodies:
        start = time.perf_counter()
        await move(address, body)
        costs.append(time.perf_counter() - start)
    return costs


def _costs(address, bodies):
    return asyncio.run(_time_each(address, bodies))


def flip_cost():
    address = "/?board=6x6"
    deck = "&deck=" + encode(Deck("", tuple((f"kata ke-{n}", f"word number {n}") for n in range(100))))
    cases = [(address, 3), (address, 300), (address + deck, 3)]
    posts = [(where, flips(where, 400, [moves], [1])) for where, moves in cases]
    rounds = [[median(_costs(*case)) for case in posts] for _ in range(9)]
    early, late, own = map(median, zip(*rounds, strict=True))
    yield timing("A flip at move 3, without the server", early * 1e6, "µs", usual=230)
    yield Figure("A flip at move 300 against move 3", late / early)
    boards = (f"/?faces=up{deck}&only=ff", f"/?practice=1{'3' * 50}{'0' * 50}{deck}")
    taps = [f"token=&nonce={nonce(seed)}&card=0&card=1" for seed in range(400)]
    face_up, practice = (min(median(_costs(board, taps)) for _ in range(5)) for board in boards)
    yield Figure("A try in the practice of 100 pairs against a face-up board", practice / face_up, at_most=2)
    yield timing("A flip with a deck of 100 pairs", own * 1e6, "µs", usual=230)


def tools():
    routes = {page.game: page.route for page in DATA.pages["id"].values()}
    for game, (query, before, action, usual) in COSTLIEST.items():
        address = f"{routes[game]}?{query}"
        tokens = [token_in(post(address, f"nonce={nonce(seed)}{before}")) for seed in range(300)]
        costs = sorted(_costs(address, [f"token={token}&{action}" for token in tokens]))
        yield timing(f"{game}: {action}, 99th percentile", costs[-3] * 1000, "ms", usual=usual)
    chart = re.search(
        rb'<svg class="chart.*?</svg>', post(f"{routes['dice']}?dice=10&sides=20", "roll=1"), re.DOTALL
    )
    yield Figure("The widest chart of the dice", len(chart[0]), "bytes", at_most=2000)
