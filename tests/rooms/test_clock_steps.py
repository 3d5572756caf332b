"""Somebody sets the server's clock while a room is open."""

import pytest

from tests.support.rooms import Visitor

HOUR = 3600
either_way = pytest.mark.parametrize("step", [-HOUR, HOUR])


def two_players(client):
    host = Visitor.host(client).press("name", "Ani")
    guest = host.guest("Budi")
    return host.reload().click("#start"), guest.reload()


def miss(player):
    return player.flip(player.pairs[0][0], player.pairs[1][0])


def race_of_one(client):
    host = Visitor.host(client, "race")
    pupil = host.guest("Ani")
    host.reload().click("#start")
    return host, pupil.reload(), [card for pair in pupil.pairs for card in pair]


def seconds_on_the_podium(host):
    return host.reload().page.select_one("#podium small").text.rpartition(" ")[2]


@either_way
def test_a_miss_stays_open_for_its_own_time(client, clock, step):
    host, guest = two_players(client)
    miss(host)
    clock.step_by(step)
    assert guest.reload().flip(0).cause == "early"
    clock.pass_by(4)
    assert guest.reload().flip(0).cause == ""


@either_way
def test_a_race_records_the_time_that_passed(client, clock, step):
    host, pupil, cards = race_of_one(client)
    pupil.flip(cards[0])
    clock.step_by(step)
    clock.pass_by(14)
    pupil.flip(*cards[1:])
    assert seconds_on_the_podium(host) == "0:14"


@either_way
def test_a_player_is_away_only_after_a_real_silence(client, clock, step):
    _, guest = two_players(client)
    clock.step_by(step)
    assert not guest.reload().page.select("#away bdi, #skip")
    clock.pass_by(81)
    assert len(guest.reload().page.select("#away bdi, #skip")) == 2


@either_way
def test_a_name_is_barred_for_ten_real_minutes(client, clock, step):
    host, _, _ = race_of_one(client)
    host.click(".remove")
    clock.step_by(step)
    assert host.guest("Ani").cause == "barred"
    clock.pass_by(601)
    assert host.guest("Ani").cause == ""


@either_way
def test_a_game_of_turns_goes_on_after_a_restart_at_another_time(client, clock, restart, step):
    host, guest = two_players(client)
    miss(host)
    clock.step_by(step)
    clock.pass_by(5)
    restart()
    assert not host.reload().page.select("#skip")
    assert guest.reload().flip(0).cause == ""


@either_way
def test_a_race_across_a_restart_counts_the_time_on_either_side(client, clock, restart, step):
    host, pupil, cards = race_of_one(client)
    pupil.flip(cards[0])
    clock.pass_by(5)
    pupil.flip(cards[1])
    clock.step_by(step)
    restart()
    pupil.reload().flip(cards[2])
    clock.pass_by(9)
    pupil.flip(*cards[3:])
    assert seconds_on_the_podium(host) == "0:14"


@either_way
def test_missing_results_are_named_after_a_restart_at_another_time(client, clock, restart, step):
    host, pupil, cards = race_of_one(client)
    pupil.flip(cards[0])
    clock.step_by(step)
    restart()
    assert "Ani" in host.reload().page.select_one("#missing").text


def test_a_restart_at_an_earlier_time_does_not_bar_a_name_for_the_whole_step(client, clock, restart):
    host, _, _ = race_of_one(client)
    host.click(".remove")
    clock.step_by(-HOUR)
    restart()
    assert host.reload().guest("Ani").cause == "barred"
    clock.pass_by(601)
    assert host.guest("Ani").cause == ""
