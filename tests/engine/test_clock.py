"""The playing time without script, when the server's clock is set or another machine answers."""

import pytest

from pairs_site.engine.clock import ms_between, stamp_now, wall_ms
from tests.support.clock import Clock
from tests.support.forms import Board


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.mark.parametrize("step", [-86_400, -3600, -5, 0, 5, 3600, 86_400])
def test_a_game_without_script_counts_the_time_that_passed(client, clock, step):
    board = Board(client, "/en/?board=2x3")
    board.post(("card", 0))
    clock.step_by(step)
    clock.pass_by(14)
    board.post(("card", 1))
    assert board.page.select_one("#token")["data-ms"] == "14000"


@pytest.mark.parametrize("seconds", [0.001, 0.999, 1.234, 4000.5])
def test_a_clock_that_was_left_alone_counts_to_the_millisecond(clock, seconds):
    clock.pass_by(0.9)
    before = stamp_now()
    clock.pass_by(seconds)
    assert ms_between(before, stamp_now()) == round(1000 * seconds)


@pytest.mark.parametrize(("seconds", "counted"), [(14, 14_000), (-3600, 0)])
def test_another_machine_goes_by_the_wall_clock_and_never_back(clock, seconds, counted):
    before = stamp_now()
    clock.pass_by(86_400)  # it has been running for a day longer
    clock.step_by(seconds - 86_400)
    assert ms_between(before, stamp_now()) == counted


def test_a_stamp_with_the_wall_clock_alone_goes_by_that(clock):
    before = wall_ms()
    clock.pass_by(14)
    assert ms_between(before, stamp_now()) == 14_000
