from random import Random

import pytest

from pairs_site.engine.game import Refused
from pairs_site.engine.settings import GameSettings
from pairs_site.engine.stream import Dealer
from pairs_site.games.tictactoe.rules import TicTacToe
from pairs_site.games.tictactoe.state import MAX_SCORE, ROUNDS, State
from tests.support.forms import Board

DEALER = Dealer(b"seed")
NEXT = ("next", "round")
FRIENDS = TicTacToe(GameSettings({"opponent": "friend"}))


def played(squares, state=None, game=FRIENDS):
    state = state or game.start(DEALER)
    for square in squares:
        state = game.act(state, ("square", square), DEALER)
    return state


@pytest.mark.parametrize(
    ("squares", "line", "scores"),
    [
        ("03142", (0, 1, 2), (0, 1, 0)),
        ("021586", (), (0, 0, 0)),
        ("021486", (2, 4, 6), (0, 0, 1)),
        ("012435768", (), (1, 0, 0)),
        ("142538670", (0, 1, 2, 3, 6), (0, 1, 0)),
    ],
)
def test_how_a_round_ends(squares, line, scores):
    state = played(squares)
    assert (state.line, state.scores, state.over) == (line, scores, any(scores))


def test_the_game_has_its_known_numbers_of_positions_and_endings():
    layer, positions, endings = [State()], 0, [0, 0, 0]
    while layer:
        positions += len(layer)
        following = {}
        for state in layer:
            endings[state.winner] += state.over
            for square in "012345678":
                if (after := played(square, state)) is not state:
                    following[after.taken(1), after.taken(2)] = after
        layer = list(following.values())
    assert (positions, endings) == (5478, [16, 626, 316])


@pytest.mark.parametrize("opponent", TicTacToe.options[0].values)
def test_a_long_match(opponent):
    game, random = TicTacToe(GameSettings({"opponent": opponent})), Random(opponent)
    state, tally = game.start(DEALER), [0, 0, 0]
    for number in range(200):
        assert state.seat(0) == number % 2 + 1
        assert len(state.moves) == (opponent != "friend" and number % 2)
        while not state.over:
            assert opponent == "friend" or state.turn == 1
            assert game.act(state, NEXT, DEALER) is state
            state = played(random.choice("012345678"), state, game)
            assert len(set(state.moves)) == len(state.moves)
            assert game.unpack(game.pack(state), DEALER) == state
        assert played("012345678", state, game) is state
        tally[state.winner] += 1
        assert list(state.scores) == tally
        state = game.act(state, NEXT, DEALER)
    assert (tally[1] == 0) == (opponent == "unbeatable")


def test_the_counters_stay_in_bounds_and_the_start_still_alternates():
    state = played("03142", State(ROUNDS - 1, (MAX_SCORE,) * 3))
    assert (state.winner, state.scores) == (2, (MAX_SCORE,) * 3)
    state = FRIENDS.act(state, NEXT, DEALER)
    assert (state.round, state.turn) == (0, 1)


@pytest.mark.parametrize("action", [("square", "9"), ("square", "-1"), ("square", ""), ("next", "1")])
def test_nonsense_is_refused(action):
    with pytest.raises(Refused):
        FRIENDS.act(State(), action, DEALER)


def test_the_packed_form_is_stable():
    assert FRIENDS.unpack(bytes.fromhex("0007 0001 0002 0004 0400"), DEALER) == State(7, (1, 2, 4), b"\4\0")
    assert TicTacToe.options[0].values[:4] == ("medium", "easy", "unbeatable", "friend")


def test_the_computer_varies_its_opening():
    game = TicTacToe(GameSettings({"opponent": "unbeatable"}))
    finished = [played("03142", State(2 * number)) for number in range(60)]
    assert {game.act(state, NEXT, DEALER).moves[0] for state in finished} == {0, 2, 4, 6, 8}


def test_one_plain_post_brings_both_moves_and_says_them(client):
    page = Board(client, "/en/tic-tac-toe/?opponent=unbeatable").press("square", 0)
    marks = {button["value"]: button["data-mark"] for button in page.select("[data-mark]")}
    assert marks == {"0": "X", "4": "O"}
    assert " ".join(page.title.text.split()).startswith(
        "Player (X): Row 1, column 1. Computer (O): Row 2, column 2. Your turn"
    )
    assert [button["id"] for button in page.select("[autofocus]")] == ["square-4"]


def test_a_double_post_of_a_square_or_of_play_again_spends_nothing(client):
    board = Board(client, "/en/tic-tac-toe/?opponent=friend")
    page = board.press("square", *"0033114422", htmx=True)
    assert page.select_one("#outcome p").text.strip() == "Player 1 wins!"
    page = board.press("next", "round", "round", htmx=True)
    status = page.select_one("#status")
    assert (status["data-turn"], status["data-scores"], page.select("[data-mark]")) == ("2", "1,0", [])
    assert [bool(said.text.strip()) for said in page.select("#say > span")] == [True, False]
