"""Taps, the clock and the takeover on lines that are slow or dead. No page is loaded, and no time is real."""

import pytest

from tests.support.kits import cards_of, kit_of
from tests.support.site import THEMES

MINUTE = 60_000


class Game:
    """A game in tests/scripts/one-game.js. Times are in milliseconds."""

    def __init__(self, module):
        self._module = module

    def pairs(self):
        return self._module.pairs()

    def press(self, name, *values):
        self._module.press(name, *values)

    def flip(self, *cards):
        self.press("card", *cards)

    def wait(self, time):
        self._module.take("wait", time)

    def set_line(self, name):
        """The names are in walks/line.js."""
        self._module.take("line", name)

    def delay_answers(self, time):
        self._module.delayAnswers(time)

    def reload(self):
        self._module.take("reload", 0)

    def restart_service(self, downtime):
        self._module.take("restartService", downtime, "same secret")

    def expect(self, **expected):
        shown = self._module.shown()
        assert {name: shown[name] for name in expected} == expected


@pytest.fixture
def begin(script):
    def begun(query, game="pairs"):
        module = script("tests/scripts/one-game.js")
        module.open(game, query, {"kit": kit_of(game), "cards": cards_of(THEMES["animals"])})
        return Game(module)

    return begun


def test_fast_taps_over_a_slow_line_all_count(begin):
    game = begin("board=2x4&engine=server")
    (a, _), (b, _), *_ = pairs = game.pairs()
    game.delay_answers(300)
    for card in (b, a, *(card for pair in reversed(pairs) for card in pair)):
        game.flip(card)
        game.wait(120)
    game.wait(300)
    game.expect(mode="finished", moves=5)


def test_a_double_tap_does_not_hold_up_the_second_card(begin):
    game = begin("board=2x4&players=2")
    (a, _), (b, _), *_ = game.pairs()
    game.flip(a, a, b)
    game.expect(pending=[str(a), str(b)], requests=2)


def test_a_double_tap_on_a_misss_second_card_starts_no_move_before_the_answer_or_after_it(begin):
    game = begin("board=2x4")
    (a, _), (b, _), *_ = game.pairs()
    game.flip(a, b, b)
    game.wait(50)
    game.flip(b)
    game.expect(pending=[], requests=2, open=[a, b])
    game.wait(500)
    game.flip(b)
    game.wait(50)
    game.expect(open=[b])


def test_no_more_taps_are_queued_than_the_service_takes_in_one_request(begin):
    game = begin("board=2x4")
    (a, _), (b, _), *_ = game.pairs()
    game.flip(*[a, b] * 40)
    game.wait(50)
    game.expect(moves=30)


def test_swipes_do_not_pile_up_behind_an_answer_that_does_not_come(begin):
    game = begin("engine=server", "tiles")
    game.delay_answers(1800)
    game.press("move", "left")
    game.wait(1500)
    game.press("move", *["up", "right", "down"] * 4)
    game.expect(mode="waiting", pending=["left"])


def test_a_slow_line_takes_nothing_off_the_clock(begin):
    game = begin("board=2x4&engine=server")
    *early, last = (card for pair in game.pairs() for card in pair)
    game.delay_answers(2200)
    for card in early:
        game.flip(card)
        game.wait(2200)
    game.flip(last)
    game.wait(MINUTE)
    game.expect(mode="finished", time=7 * 2200)


def test_an_answer_that_never_comes_is_asked_for_again(begin):
    game = begin("board=2x4")
    game.set_line("silent")
    game.flip(0)
    game.set_line("quick")
    game.wait(2900)
    game.expect(open=[0], engine="service", requests=2)


def test_a_reload_keeps_taps_that_were_never_answered(begin):
    game = begin("board=2x4&engine=server")
    pair, *_ = game.pairs()
    game.set_line("failing")
    game.flip(*pair)
    game.wait(100)
    game.reload()
    game.set_line("quick")
    game.wait(MINUTE)
    game.expect(moves=1, scores="1")


def test_taps_that_are_made_while_the_service_restarts_count_once_it_is_back(begin):
    game = begin("board=2x4&players=2&engine=server")
    pair, (b, _), (c, _), _ = game.pairs()
    game.flip(*pair)
    game.wait(50)
    game.restart_service(downtime=5000)
    game.flip(b, c)
    game.wait(4000)
    game.expect(mode="reconnecting", moves=1)
    game.wait(MINUTE)
    game.expect(mode="playing", moves=2, turn=2, scores="1,0")


def test_after_three_seconds_the_device_plays_each_tap_once_and_a_late_answer_changes_nothing(begin):
    game = begin("board=2x4")
    pair, (b, _), *_ = game.pairs()
    game.flip(*pair)
    game.wait(50)
    game.delay_answers(5000)
    game.flip(b)
    game.wait(2900)
    game.expect(engine="service", open=pair)
    game.wait(200)
    game.expect(engine="device", open=sorted([*pair, b]), elapsed=3150)
    game.wait(MINUTE)
    game.expect(engine="device", open=sorted([*pair, b]), moves=1)


def test_a_player_who_has_chosen_the_service_waits_for_it(begin):
    game = begin("board=2x4&engine=server")
    game.set_line("offline")
    game.flip(0)
    game.wait(MINUTE)
    game.expect(mode="reconnecting", open=[])
    game.set_line("quick")
    game.wait(50)
    game.expect(mode="playing", open=[0], engine="service")


def test_the_computer_takes_its_turn_on_the_device(begin):
    game = begin("board=2x4&opponent=expert")
    (a, _), (b, _), *_ = game.pairs()
    game.flip(a, b)
    game.wait(50)
    game.set_line("offline")
    game.expect(turn=2, moves=1, engine="service")
    game.wait(2200)
    game.expect(moves=2, engine="device")
