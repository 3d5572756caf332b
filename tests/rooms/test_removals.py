"""A name that the host removes leaves every shared screen."""

import pytest

from tests.support.forms import soup
from tests.support.races import finish, pair_ids, podium, slip_on, standings, started, table
from tests.support.rooms import Visitor


def places(host):
    return [tuple(row[:2]) for row in table(host)]


def race_that_rude_leads(client):
    host, rude, ani = started(client, "Rude", "Ani")
    finish(rude)
    slip_on(ani, pair_ids(ani)[0])
    return host, rude, ani


@pytest.mark.parametrize("when", ["during the race", "after the end"])
def test_a_removed_name_leaves_the_podium_and_is_marked_in_the_file(client, when):
    host, _, ani = race_that_rude_leads(client)
    if when == "after the end":
        finish(ani)
    host.reload().click("#standings [data-name=Rude] [name=remove]")
    if when == "during the race":
        finish(ani)
    for viewer in (host, ani):
        assert podium(viewer) == ["Ani"]
        assert viewer.page.select_one("#podium li")["value"] == "1"
        assert "Rude" not in viewer.markup
    assert places(host) == [("Ani", "1"), ("Rude", "Removed")]


def test_undoing_a_removal_gives_the_place_back(client):
    host, _, ani = race_that_rude_leads(client)
    finish(ani)
    host.reload().click("#standings [data-name=Rude] [name=remove]").click("#readmit")
    assert podium(ani) == ["Rude", "Ani"]
    assert places(host) == [("Rude", "1"), ("Ani", "2")]


@pytest.mark.parametrize(("escape", "seated"), [("leaving", ["Ani"]), ("renaming", ["Nice", "Ani"])])
def test_a_name_that_is_only_on_the_podium_can_be_removed_there(client, escape, seated):
    host, rude, ani = race_that_rude_leads(client)
    finish(ani)
    if escape == "leaving":
        rude.reload().click("#leave")
    else:
        rude.reload().press("name", "Nice")
    host.reload().click("#podium [name=remove]")
    assert podium(ani) == ["Ani"]
    assert [name for name, _, _ in standings(host)] == seated
    assert podium(host.click("#readmit")) == ["Rude", "Ani"]
    assert [name for name, _, _ in standings(host)] == seated


def test_a_removal_outlasts_many_later_ones_and_a_new_name(client):
    host, rude, ani = race_that_rude_leads(client)
    finish(ani)
    host.reload().click("#standings [data-name=Rude] [name=remove]")
    rude.reload().press("name", "Nice")
    for number in range(11):
        host.ask(("remove", host.guest(f"Joker {number}").seat_id))
    assert podium(ani) == ["Ani"]


def test_the_file_keeps_the_mark_when_the_host_brings_back_an_older_outcome(client):
    host, _, ani = race_that_rude_leads(client)
    finish(ani)
    older = host.reload().held
    host.click("#standings [data-name=Rude] [name=remove]")
    host.ask(*(("held", token) for token in older))
    host.click("#start")
    assert places(host)[:2] == [("Ani", "1"), ("Rude", "Removed")]


def test_a_name_that_is_removed_after_a_game_of_turns_leaves_its_board(client):
    host = Visitor.host(client)
    host.guest("Rude")
    host.reload().click("#start").flip(*(card for pair in host.pairs for card in pair))
    seen = host.page.select_one("#scene")["data-rank"]
    removal = host.page.select_one("[data-name=Rude] [name=remove]")["value"]
    answer = soup(host.ask(("seen", seen), ("token", host.token), ("remove", removal)))
    assert "Player 2" in answer.select_one("#status").text
    assert "Rude" not in host.reload().markup
    assert "Rude" in host.click("#readmit").page.select_one("#status").text


def test_a_removed_name_keeps_its_line_when_its_pupil_races_on_under_another(client):
    host, rude, ani = race_that_rude_leads(client)
    for removed, better in (("Rude", "Ruder"), ("Ruder", "Nice")):
        host.reload().click(f"#standings [data-name={removed}] [name=remove]")
        rude.reload().press("name", better)
    finish(ani)
    assert podium(ani) == ["Nice", "Ani"]
    assert "Rude" not in host.reload().markup
    assert places(host) == [("Nice", "1"), ("Ani", "2"), ("Rude", "Removed"), ("Ruder", "Removed")]


def test_the_next_child_on_a_renamed_pupils_phone_has_her_own_game(client):
    host, phone, _ = race_that_rude_leads(client)
    host.reload().click("#standings [data-name=Rude] [name=remove]")
    phone.reload().press("name", "Nice").click("#leave").press("name", "Budi")
    assert ("Budi", 0, 0) in standings(host)
    assert places(host) == [("Nice", "1"), ("Budi", ""), ("Ani", ""), ("Rude", "Removed")]


def test_a_removal_cannot_be_undone_once_its_pupil_has_raced_on_and_left(client):
    host, phone, _ = race_that_rude_leads(client)
    host.reload().click("#standings [data-name=Rude] [name=remove]")
    undo = host.page.select_one("#readmit")
    phone.reload().press("name", "Nice").click("#leave")
    assert not host.reload().page.select("#readmit")
    host.press(undo["name"], undo["value"])
    assert places(host) == [("Nice", "1"), ("Ani", ""), ("Rude", "Removed")]
