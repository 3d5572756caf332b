import random
from collections import Counter

import pytest

from pairs_site.engine.game import Refused
from pairs_site.engine.settings import GameSettings
from pairs_site.engine.stream import Dealer
from pairs_site.games.mines.field import LEVELS, members
from pairs_site.games.mines.rules import Mines

GAME, DEALER = Mines(GameSettings()), Dealer(b"mines")
HIDDEN_FACES = {"covered", "flag"}


def played(state, *actions, game=GAME, dealer=DEALER):
    for name, value in actions:
        state = game.act(state, (name, str(value)), dealer)
    return state


def faces(state, game=GAME):
    return dict(game.view([state], whole=True).cells)


def neighbours(field, cell):
    row, column = divmod(cell, field.columns)
    return {
        r * field.columns + c
        for r in range(max(row - 1, 0), min(row + 2, field.rows))
        for c in range(max(column - 1, 0), min(column + 2, field.columns))
    } - {cell}


def flooded(field, mines, cell):
    """Flood fill the slow and obvious way."""
    found, waiting = set(), {cell}
    while waiting:
        found.add(cell := waiting.pop())
        if not neighbours(field, cell) & mines:
            waiting |= neighbours(field, cell) - found
    return found


@pytest.fixture
def begun():
    return played(GAME.start(DEALER), ("dig", 40))


@pytest.fixture
def edge(begun):
    """An open 1, its mine, and its safe neighbours that are still covered."""
    mines, opened = set(members(begun.mines)), set(members(begun.opened))
    for cell in sorted(opened):
        around = neighbours(GAME.field, cell)
        if len(around & mines) == 1 and (safe := around - mines - opened):
            return cell, min(around & mines), sorted(safe)
    raise AssertionError("this deal has no such cell")


def test_the_levels_are_the_classic_ones():
    sizes = {name: (field.columns, field.rows, field.mines) for name, field in LEVELS.items()}
    assert sizes == {"beginner": (9, 9, 10), "intermediate": (16, 16, 40), "expert": (30, 16, 99)}


@pytest.mark.parametrize("level", LEVELS)
def test_any_first_click_is_safe_and_opens_an_area(level):
    game = Mines(GameSettings({"level": level}))
    field = game.field
    for first in range(field.size):
        state = played(game.start(DEALER), ("cell", first), game=game, dealer=Dealer(b"%d" % first))
        mines = set(members(state.mines))
        assert len(mines) == field.mines and max(mines) < field.size
        assert not mines & {first, *neighbours(field, first)}
        assert set(members(state.opened)) == flooded(field, mines, first)


def test_every_other_cell_is_as_likely_to_hold_a_mine():
    deals = 3000
    counts = Counter(cell for n in range(deals) for cell in members(GAME.field.lay(0, Dealer(b"%d" % n))))
    assert len(counts) == 77
    assert all(count == pytest.approx(deals * 10 / 77, rel=0.2) for count in counts.values())


@pytest.mark.parametrize("level", LEVELS)
def test_a_whole_game_shows_true_counts_and_no_mine_until_it_is_won(level):
    game, chance = Mines(GameSettings({"level": level})), random.Random(2)
    field = game.field
    state = played(game.start(DEALER), ("dig", 20), game=game)
    mines = set(members(state.mines))
    counts = [str(len(neighbours(field, cell) & mines)) for cell in range(field.size)]
    while game.running(state):
        assert game.pack(state) == game.pack(state._replace(mines=0))
        assert game.unpack(game.pack(state), DEALER) == state
        shown = faces(state, game)
        assert all(shown[cell] in HIDDEN_FACES for cell in mines)
        assert all(face in HIDDEN_FACES or face == counts[cell] for cell, face in shown.items())
        cell = chance.choice([cell for cell, face in shown.items() if face in HIDDEN_FACES])
        flagging = cell in mines or shown[cell] == "flag" or chance.random() < 0.1
        before, state = state, played(state, ("flag" if flagging else "dig", cell), game=game)
        update = dict(game.view([before, state], whole=False).cells)
        assert shown | update == faces(state, game)
    view = game.view([state], whole=True)
    assert (view.outcome, view.unflagged, view.covered) == ("won", 0, 0)
    assert {cell for cell, face in view.cells if face == "flag"} == mines


def test_a_flag_guards_its_cell_and_counts_down(begun, edge):
    number, mine, _ = edge
    flagged = played(begun, ("flag", mine), ("dig", mine), ("flag", number))
    assert (flagged.opened, flagged.flags) == (begun.opened, 1 << mine)
    assert GAME.view([flagged], whole=True).unflagged == 9
    assert played(flagged, ("flag", mine)).flags == 0


def test_flags_before_the_first_click_start_no_clock_and_do_not_block_the_opening(begun):
    flagged = played(GAME.start(DEALER), ("flag", 41))
    assert not GAME.running(flagged)
    assert played(flagged, ("dig", 40)) == begun


def test_a_chord_needs_exactly_as_many_flags_as_its_number(begun, edge):
    number, mine, safe = edge
    assert played(begun, ("dig", number)).opened == begun.opened
    assert played(begun, ("flag", mine), ("flag", safe[0]), ("dig", number)).opened == begun.opened
    chorded = played(begun, ("flag", mine), ("dig", number))
    assert set(safe) <= set(members(chorded.opened)) and GAME.running(chorded)


def test_a_chord_on_a_wrong_flag_loses_and_shows_every_mine(begun, edge):
    number, mine, safe = edge
    lost = played(begun, ("flag", safe[0]), ("dig", number))
    shown = faces(begun) | dict(GAME.view([begun, lost], whole=False).cells)
    assert shown == faces(lost)
    assert (shown[mine], shown[safe[0]], Counter(shown.values())["mine"]) == ("blown", "wrong", 9)
    assert not GAME.running(lost)
    assert played(lost, ("dig", safe[0]), ("flag", 0), ("mode", "flag")) is lost


def test_the_flag_mode_flags_covered_cells_and_still_chords(begun, edge):
    number, mine, safe = edge
    state = played(begun, ("mode", "flag"), ("cell", mine), ("cell", number))
    assert (faces(state)[mine], state.opened >> safe[0] & 1) == ("flag", 1)
    assert faces(played(begun, ("mode", "flag"), ("mode", "dig"), ("cell", mine)))[mine] == "blown"


def test_an_answer_covers_a_flag_that_came_and_went(begun, edge):
    _, mine, _ = edge
    flagged = played(begun, ("flag", mine))
    trail = [begun, flagged, played(flagged, ("flag", mine))]
    assert GAME.view(trail, whole=False).cells == [(mine, "covered")]


@pytest.mark.parametrize("action", [("cell", 81), ("dig", -1), ("flag", "x"), ("mode", "both")])
def test_nonsense_is_refused(begun, action):
    with pytest.raises(Refused):
        played(begun, action)


def test_a_running_game_keeps_its_mines():
    state = GAME.unpack(bytes.fromhex("0028000601000000000000000000008000c07f3ffffffe7f7fbf"), DEALER)
    assert list(members(state.mines)) == [6, 15, 23, 24, 55, 65, 66, 69, 78, 80]
    assert (state.opened.bit_count(), state.flags, state.latest, state.flagging) == (59, 1 << 6, 6, True)
