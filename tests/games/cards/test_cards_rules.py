import random
from collections import Counter

import pytest

from pairs_site.engine.game import Refused
from pairs_site.engine.settings import GameSettings
from pairs_site.engine.stream import Dealer
from pairs_site.games.cards.deck import DECKS
from pairs_site.games.cards.rules import MAX_DRAW, Cards, State

SHUFFLE = ("shuffle", "1")
DEALER = Dealer(b"cards")


def play(game, *counts, state=None, dealer=DEALER):
    state = state or game.start(dealer)
    for count in counts:
        state = game.act(state, ("draw", str(count)), dealer)
    return state


@pytest.fixture(params=DECKS)
def game(request):
    return Cards(GameSettings({"deck": request.param}))


def test_the_decks_hold_the_usual_cards():
    assert {name: len(deck) for name, deck in DECKS.items()} == {"52": 52, "32": 32, "54": 54}
    assert (len(set(DECKS["52"])), len(set(DECKS["32"]))) == (52, 32)
    assert {card.rank for card in DECKS["32"]} == {"7", "8", "9", "10", "J", "Q", "K", "A"}
    assert {card.suit for card in DECKS["52"] if card.colour == "red"} == {"hearts", "diamonds"}
    assert [card.rank for card in DECKS["54"] if card not in DECKS["52"]] == ["joker", "joker"]


def test_every_card_comes_once_however_it_is_drawn(game):
    singly = play(game, *[1] * len(game.deck)).drawn
    assert sorted(singly) == sorted(game.deck)
    assert play(game, 5, 13, 2, 13, 13, 13).drawn == singly


def test_a_short_deck_gives_what_is_left_and_an_empty_one_is_idle():
    game = Cards(GameSettings({"deck": "32"}))
    empty = play(game, 13, 13, 13)
    assert (len(empty.hand), empty.asked) == (6, 13)
    assert play(game, 1, state=empty) is empty


def test_a_reshuffle_returns_every_card_in_a_new_order(game):
    first = play(game, *[13] * 5)
    shuffled = game.act(first, SHUFFLE, DEALER)
    second = play(game, *[13] * 5, state=shuffled)
    assert shuffled.drawn == ()
    assert second.drawn != first.drawn
    assert sorted(second.drawn) == sorted(first.drawn)


def test_chances_agree_with_counting_the_undrawn_cards(game):
    chooser, state = random.Random(1), game.start(DEALER)
    for _ in range(200):
        action = SHUFFLE if chooser.random() < 0.1 else ("draw", str(chooser.randint(1, MAX_DRAW)))
        state = game.act(state, action, DEALER)
        undrawn = play(game, *[13] * 5, state=state).drawn[len(state.drawn) :]
        view = game.view([state], whole=True)
        assert view.remaining == len(undrawn)
        for counts, kind in zip(view.left, ("suit", "colour", "rank"), strict=True):
            kinds = {getattr(card, kind) for card in game.deck}
            assert counts == {name: sum(getattr(card, kind) == name for card in undrawn) for name in kinds}
        assert game.unpack(game.pack(state), DEALER) == state


def test_any_card_is_equally_likely_at_any_place():
    game, shuffles = Cards(GameSettings({"deck": "32"})), 1600
    orders = [play(game, 13, 13, 13, state=State(shuffles=number)).drawn for number in range(shuffles)]
    counts = Counter(placed for order in orders for placed in enumerate(order))
    expected, freedom = shuffles / 32, 31**2
    statistic = sum((count - expected) ** 2 / expected for count in counts.values()) * 31 / 32
    assert len(counts) == 32**2
    assert abs(statistic - freedom) < 5 * (2 * freedom) ** 0.5


def test_the_token_says_nothing_of_the_order(game):
    one, other = (play(game, 5, 3, dealer=Dealer(seed)) for seed in (b"one", b"other"))
    assert one.drawn != other.drawn
    assert game.pack(one) == game.pack(other)


def test_released_tokens_keep_their_cards(game):
    state = game.unpack(bytes.fromhex("00000000000000070203"), Dealer(b"pinned"))
    hands = {
        "52": "8 hearts, 7 diamonds, 8 spades",
        "32": "J diamonds, Q spades, A spades",
        "54": "10 hearts, 7 spades, 9 clubs",
    }
    assert (state.shuffles, len(state.earlier)) == (7, 2)
    assert ", ".join(f"{card.rank} {card.suit}" for card in state.hand) == hands[game.choices["deck"]]


@pytest.mark.parametrize("action", [*(("draw", n) for n in ("", "0", "14", "-1", "ace")), ("shuffle", "2")])
def test_nonsense_is_refused(action):
    with pytest.raises(Refused):
        Cards(GameSettings()).act(State(), action, DEALER)
