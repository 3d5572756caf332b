"""Requests straight to the ASGI app, with no socket in between."""

import asyncio
import random
import re
from urllib.parse import unquote

from pairs_site import Settings, create_app
from tests.support import SECRET
from tests.support.forms import HTMX, nonce
from tests.support.pairs import solution

app = create_app(Settings(SECRET, "http://127.0.0.1"))


async def call(address, body=None, headers=HTMX):
    """The status and the body of the answer. A `body` makes it a post."""
    path, _, query = address.partition("?")
    scope = {
        "type": "http",
        "method": "GET" if body is None else "POST",
        "path": unquote(path),
        "query_string": query.encode(),
        "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
    }
    sent = []

    async def receive():
        return {"type": "http.request", "body": body}

    async def send(message):
        sent.append(message)

    await app(scope, receive, send)
    return sent[0]["status"], sent[1]["body"]


async def move(address, body):
    status, answer = await call(address, body.encode())
    assert status == 200
    return answer


def post(address, body):
    """Makes a move that is not timed, in an event loop of its own."""
    return asyncio.run(move(address, body))


def token_in(answer):
    return re.search(rb'name="token" value="([^"]+)"', answer)[1].decode()


def flips(address, games, lengths, found):
    """For each of many games, the post of its next flip. Half are first cards and half second cards.

    A game has had one of `lengths` moves, and one of `found` is its score.
    """
    rng, bodies = random.Random(1), []
    for seed in range(games):
        pairs = solution(address, seed)
        rng.shuffle(pairs)
        moves, matches = rng.choice(lengths), rng.choice(found)
        cards = [card for pair in pairs[:matches] for card in pair]
        for _ in range(moves - matches):
            cards += map(rng.choice, rng.sample(pairs[matches:], 2))
        last = rng.sample([card for pair in pairs[matches:] for card in pair], 1 + seed % 2)
        cards += last[:-1]
        token = ""
        for start in range(0, len(cards), 60):
            batch = "".join(f"&card={card}" for card in cards[start : start + 60])
            token = token_in(post(address, f"token={token}&nonce={nonce(seed)}{batch}"))
        bodies.append(f"token={token}&nonce=&ms=61000&card={last[-1]}")
    return bodies
