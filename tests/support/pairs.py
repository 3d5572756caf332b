"""Pairs games with their deal laid bare."""

import random

from pairs_site.engine.link import read_link
from pairs_site.engine.token import Key
from tests.support.site import GAMES

from . import SECRET

_KEY = Key(SECRET)


class Dealt:
    """The rules alone. A seed gives the deal that the tests' servers give for it."""

    def __init__(self, query="", seed=0):
        self.game = read_link(GAMES["pairs"], query).game
        nonce = _KEY.nonce_of(self.game.occasion) if self.game.occasion else seed.to_bytes(32)
        self.dealer = _KEY.dealer(self.game, nonce)
        self.state = self.game.start(self.dealer)

    def act(self, name, value="1"):
        self.state = self.game.act(self.state, (name, str(value)), self.dealer)
        return self.state

    def flip(self, *cards):
        for card in cards:
            self.act("card", card)
        return self.state

    @property
    def pairs(self):
        """The two cards of each pair, by the place of the first."""
        partner = self.state.deal.partner
        return [(card, partner(card)) for card in range(len(self.state.owners)) if card < partner(card)]

    @property
    def view(self):
        return self.game.view([self.state], whole=True)


def solution(address, seed):
    return Dealt(address.partition("?")[2], seed).pairs


def stumbling(pairs, seed=0):
    """A whole game's moves, with a miss before every second match. No card is tapped twice running."""
    rng, moves = random.Random(seed), []
    for done, pair in enumerate(pairs):
        if done % 2 == 0 and len(pairs) - done > 1:
            miss = tuple(map(rng.choice, rng.sample(pairs[done:], 2)))
            moves.append(miss[::-1] if miss[1] == pair[0] else miss)
        moves.append(pair)
    return moves
