"""Every round ends, whatever order its pupils play in. They play here by taps, through the real rules."""

import random

import pytest

from pairs_site.decks.link import Deck, encode
from pairs_site.games.pairs.practice import MOST_MISSES, START
from pairs_site.rooms.standings import round_after_race
from tests.support.pairs import Dealt
from tests.support.practice import word_deck

SAME_ANSWERS = encode(Deck("", tuple((f"kata {n}", f"word {n % 3}") for n in range(9))))
CARDS = [*(f"deck={word_deck(size)}" for size in (2, 3, 9, 17)), f"deck={SAME_ANSWERS}", "theme=animals"]
SEEDS = range(5)


def open_pairs(board):
    return [pair for pair in board.pairs if not board.state.owners[pair[0]]]


def pair_id(board, card):
    return board.state.deal.face(card)[0]


def find_in_order(board, pairs, rng):
    """Tries to choose the first of these pairs. If another card stays chosen, she answers that rightly."""
    while not board.state.over:
        wanted = next(pair for pair in pairs if pair in open_pairs(board))
        if len(board.state.turned) == 1:
            board.flip(next(card for card in wanted if in_chosen_half(board, card)))
        else:
            board.flip(rng.choice(wanted))
        board.flip(board.state.deal.partner(board.state.turned[0]))


def in_chosen_half(board, card):
    slots = board.state.deal.slots
    return slots[card] % 2 == slots[board.state.turned[0]] % 2


def put_off_what_is_asked(board, rng):
    """Finds the known pairs first, and saves for last the one that has waited longest."""
    round = board.game.setup.round
    asked = [round.theme.pairs[place].id for place in round.asked]
    waiting = [pair for wanted in asked for pair in board.pairs if pair_id(board, pair[0]) == wanted]
    known = [pair for pair in board.pairs if pair not in waiting]
    find_in_order(board, [*known, *reversed(waiting)], rng)


def put_off_one_word(board, rng):
    find_in_order(board, sorted(board.pairs, key=lambda pair: pair_id(board, pair[0])), rng)


def miss_everything(board, rng):
    for (card, _), (_, other) in zip(board.pairs, board.pairs[1:] + board.pairs[:1], strict=True):
        board.flip(card, other)
    put_off_what_is_asked(board, rng)


def tap_anywhere(board, rng):
    while not board.state.over:
        board.flip(rng.choice(rng.choice(open_pairs(board))))


def stop_after_one_move(board, rng):
    """Plays as a pupil does whose teacher ends the race early."""
    while not board.state.moves:
        board.flip(rng.choice(rng.choice(board.pairs)))


def do_nothing(board, rng):
    """Plays as a pupil does who has put her phone away."""


PUPILS = [put_off_what_is_asked, put_off_one_word, miss_everything, tap_anywhere]


def assert_round_ends(cards, play_board):
    """`play_board` takes a board's query, and returns the round after it."""
    round = Dealt(f"{cards}&practice={START}").game.setup.round
    # Before each try that counts, a pair may be left for last once.
    for _ in range(2 * MOST_MISSES * round.total):
        before, round = round, play_board(f"{cards}&practice={round.code}")
        assert round.code != before.code
        if round.over:
            return
    pytest.fail(f"The round goes on at {round.code}.")


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("pupil", PUPILS)
def test_a_pupils_round_ends(pupil, seed):
    rng = random.Random(seed)

    def play_alone(query):
        board = Dealt(query, rng.getrandbits(32))
        pupil(board, rng)
        return board.view.round

    for cards in CARDS:
        assert_round_ends(cards, play_alone)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("most_pupils", [*PUPILS, stop_after_one_move])
def test_a_class_race_ends(most_pupils, seed):
    rng = random.Random(seed)
    pupils = [*[most_pupils] * 4, *rng.sample([*PUPILS, do_nothing], seed % 3)]

    def play_as_a_class(query):
        boards = [Dealt(query, rng.getrandbits(32)) for _ in pupils]
        for pupil, board in zip(pupils, boards, strict=True):
            pupil(board, rng)
        return round_after_race(boards[0].game.setup.round, [board.state for board in boards])

    for cards in CARDS:
        assert_round_ends(cards, play_as_a_class)
