"""Four take turns: how much later than its own player the others see a flip."""

import asyncio
from statistics import median

from .. import Figure, timing
from .player import Player, rank_in

_REVEAL = 2  # seconds for which a miss stays open
_BETWEEN_FLIPS = 0.03
_MATCHES_IN_A_TURN = 4


def _turns(pairs):
    """The cards of each player's one turn. All but the last end in a miss."""
    for _ in range(3):
        found, pairs = pairs[:_MATCHES_IN_A_TURN], pairs[_MATCHES_IN_A_TURN:]
        yield [*(card for pair in found for card in pair), pairs[0][0], pairs[1][0]]
    yield [card for pair in pairs for card in pair]


async def _heard_at(player, rank):
    await player.until(lambda: any(rank_in(event) >= rank for event in player.heard))
    return next(event.arrived for event in player.heard if rank_in(event) >= rank)


async def turns(server):
    host = await Player.host(server.port, "turns", f"board=6x6&reveal={_REVEAL}")
    players = [host, *[await host.guest(name) for name in "BCD"]]
    await host.press("start", 0)
    lags = []
    for player, cards in zip(players, _turns(host.pairs), strict=True):
        await asyncio.sleep(_BETWEEN_FLIPS if player is host else _REVEAL)
        for card in cards:
            answer = await player.flip(card)
            heard = {each: await _heard_at(each, rank_in(answer)) for each in players}
            own = min(answer.arrived, heard.pop(player))
            lags.append(1000 * (max(heard.values()) - own))
            await asyncio.sleep(_BETWEEN_FLIPS)
    assert b"data-winners" in answer.text
    for player in players:
        player.leave()
    return [
        Figure("Taking turns: a flip reaches the last of the others later by, median", median(lags), "ms"),
        timing(f"The same, slowest of {len(lags)}", max(lags), "ms", usual=10),
    ]
