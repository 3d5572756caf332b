"""Pupils who take one phone in turn during a race."""

from tests.support.forms import soup
from tests.support.races import finish, podium, standings, started, table


def hand_over(phone, name):
    return phone.reload().click("#leave").press("name", name)


def test_a_second_child_gets_a_game_and_a_line_of_her_own(client):
    host, phone, _ = started(client, "Ani", "Other")
    finish(phone)
    hand_over(phone, "Budi")
    assert not phone.page.select("[data-face], #result[data-winners]")
    phone.flip(*phone.pairs[0])
    assert standings(host) == [("Other", 0, 0), ("Budi", 1, 1)]
    host.click("#end")
    assert [row[:3] for row in table(host)] == [["Ani", "1", "6"], ["Budi", "", "1"], ["Other", "", "0"]]
    assert podium(phone) == ["Ani"]
    assert phone.page.select_one("#own-result bdi").text == "Budi"


def test_each_child_comes_back_to_her_own_game_by_her_name(client):
    host, _, phone = started(client, "Siti", "Siti")
    phone.flip(*phone.pairs[0])
    hand_over(phone, "Budi").flip(*phone.pairs[0], *phone.pairs[1])
    for typed, expected in (("siti", ("Siti (2)", 1, 1)), ("BUDI", ("Budi", 2, 2))):
        hand_over(phone, typed)
        assert standings(host)[1] == expected
    assert len(table(host)) == 3


def test_a_page_that_shows_the_first_childs_board_gets_the_seconds_and_plays_nothing_on_it(client):
    host, phone, _ = started(client, "Ani", "Other")
    first_token = phone.flip(0).token
    hand_over(phone, "Budi")
    answer = soup(phone.ask(("token", first_token), ("card", 1), ("card", 2)))
    assert len(answer.select("#play [data-state=down]")) == 12
    assert standings(host)[1] == ("Budi", 0, 0)


def test_the_host_brings_both_games_back_after_a_restart(client, restart):
    host, phone, _ = started(client, "Ani", "Other")
    finish(phone)
    hand_over(phone, "Budi").flip(*phone.pairs[0])
    held = host.reload().held
    restart()
    host.ask(*(("held", token) for token in held))
    assert [(row[0], row[2]) for row in table(host)] == [("Ani", "6"), ("Budi", "1"), ("Other", "0")]


def test_removing_the_second_child_leaves_the_first_her_place(client):
    host, phone, _ = started(client, "Ani", "Other")
    finish(phone)
    hand_over(phone, "Rude")
    host.reload().click("[data-name=Rude] [name=remove]").click("#end")
    assert podium(host) == ["Ani"]
