import random

import pytest

from pairs_site.engine.game import Refused
from pairs_site.engine.settings import GameSettings
from pairs_site.engine.stream import Dealer
from pairs_site.games.tiles.grid import DIRECTIONS, Position
from pairs_site.games.tiles.rules import Tiles
from pairs_site.games.tiles.state import UNDO_DEPTH, State

GAME, DEALER = Tiles(GameSettings()), Dealer(b"tiles")
UNDO, CONTINUE = ("undo", "1"), ("continue", "1")
MOVES = [("move", direction) for direction in DIRECTIONS]


def played(state, *actions):
    for action in actions:
        state = GAME.act(state, action, DEALER)
    return state


def outcome(state):
    return GAME.view([state], whole=True).outcome


@pytest.mark.parametrize("board", ["4x4", "5x5", "6x6"])
def test_a_game_survives_packing_and_undo_never_changes_a_new_tile(board):
    game, chance, seen, repeats = Tiles(GameSettings({"board": board})), random.Random(1), {}, 0
    state = game.start(DEALER)
    for _ in range(600):
        action = chance.choice([*MOVES, UNDO, UNDO])
        before, state = state.positions[-1], game.act(state, action, DEALER)
        packed = game.pack(state)
        assert game.unpack(packed, DEALER) == state
        assert len(packed) <= 17 + game.size**2 + UNDO_DEPTH
        if action != UNDO:
            key, after = (before[:3], action), state.positions[-1][:3]
            repeats += key in seen
            assert seen.setdefault(key, after) == after
    assert repeats > 30


def test_undo_takes_back_board_and_score_up_to_its_depth():
    state = GAME.start(DEALER)
    assert played(state, UNDO) is state
    history = [state.positions[-1][:3]]
    for action in MOVES * 8:
        if (after := played(state, action)) is not state:
            history.append((state := after).positions[-1][:3])
    for back in range(1, UNDO_DEPTH + 1):
        state = played(state, UNDO)
        assert state.positions[-1][:3] == history[-1 - back]
    assert played(state, UNDO) is state


def test_a_win_is_news_until_put_away_and_play_goes_on():
    won = played(State((Position(bytes([10, 10] + [0] * 14)),)), ("move", "left"))
    assert (outcome(won), won.positions[-1].score) == ("won", 2048)
    assert outcome(played(won, *MOVES)) == "won"
    assert outcome(played(won, CONTINUE)) == outcome(played(won, UNDO)) == ""
    later = played(won, *MOVES * 5)
    assert outcome(later) == "" and later.positions[-1].moves > UNDO_DEPTH
    assert played(later, CONTINUE) is later


def test_the_last_move_of_a_lost_game_can_be_undone():
    over = played(GAME.start(DEALER), *MOVES * 200)
    assert outcome(over) == "over"
    assert played(over, *MOVES) is over
    assert outcome(played(over, UNDO)) == ""


@pytest.mark.parametrize("action", [("move", "sideways"), ("move", ""), ("undo", "left"), ("continue", "0")])
def test_nonsense_is_refused(action):
    with pytest.raises(Refused):
        played(GAME.start(DEALER), action)


def test_a_saved_game_keeps_opening():
    saved = bytes.fromhex(
        "0000000000000014000000000000000a000101010002030200010001000000000002030001020300010203"
    )
    cells, score, moves, _ = GAME.unpack(saved, DEALER).positions[-1]
    assert (list(cells), score, moves) == ([0, 0, 0, 0, 0, 0, 1, 2, 2, 0, 0, 4, 1, 1, 4, 2], 96, 20)
