"""Rooms rebuild themselves from the browsers after the service or its relay has stopped."""

import pytest
from playwright.sync_api import expect

from tests.support.relays import Service
from tests.support.room_screen import (
    BOARD,
    expect_everywhere,
    expect_row,
    expect_turn,
    find,
    game_of,
    link_of,
    race_of,
)
from tests.support.rooms import pairs_on
from tests.support.screen import card, expect_state, expect_winners
from tests.support.servers import free_port, new_site

pytestmark = pytest.mark.calm


def test_a_game_and_a_race_outlive_a_killed_server_and_its_relay(visit, program):
    with Service("redis", program) as service:
        players = host, guest = game_of(visit, "Budi", origin=service.origin)
        first, second, third = pairs_on(host)
        find(host, first)
        card(host, second[0]).click()
        expect_everywhere(players, "up", second[0])

        projector, gone, slow = race_of(visit, "Gone", "Slow", origin=service.origin)
        find(gone, *pairs_on(gone))
        found, *left = pairs_on(slow)
        find(slow, found)
        expect_row(projector, "Gone", pairs=3)
        gone.close()  # only the projector has her game now

        service.kill()
        card(host, third[0]).click()
        expect(host.locator("#connection")).to_have_text("Reconnecting…")
        service.start()

        expect_turn(guest)  # so the tap that waited has counted
        find(guest, second, third)
        for page in players:
            expect_winners(page, "2")
            expect(page.locator("#connection")).to_be_empty()

        find(slow, *left)
        for page in (projector, slow):
            expect(page.locator("#podium")).to_contain_text("Gone")
            expect(page.locator("#podium")).to_contain_text("Slow")


def test_a_room_that_nobody_had_open_comes_back_with_its_first_player(visit):
    port = free_port()
    with new_site(port) as origin:
        players = host, guest = game_of(visit, "Budi", origin=origin)
        link, (first, second, _) = link_of(host), pairs_on(host)
        find(host, first)
        expect_state(guest, "matched", *first)
        for page in players:
            page.goto("about:blank")

    with new_site(port):
        stranger = visit(link)
        expect(stranger.locator("#refusal")).to_have_attribute("data-cause", "lost")
        guest.goto(link)
        expect_everywhere([guest, stranger], "matched", *first)
        host.goto(link)
        expect_turn(host)
        find(host, second)
        expect_everywhere([guest, stranger], "matched", *second)


def test_while_redis_is_down_a_room_says_so_and_other_games_play_on(visit, program):
    with Service("redis", program) as service:
        players = host, _ = game_of(visit, "Budi", origin=service.origin)
        pair = pairs_on(host)[0]
        card(host, pair[0]).click()
        expect_everywhere(players, "up", pair[0])

        service.stop_relay()
        card(host, pair[1]).click()
        for page in players:
            expect(page.locator("#connection")).to_contain_text("Rooms are not working just now")
        alone = visit(service.origin + BOARD)
        with alone.expect_response(lambda response: response.request.method == "POST") as flip:
            card(alone, 0).click()
        assert flip.value.ok

        service.start_relay()
        expect_everywhere(players, "matched", *pair)
        for page in players:
            expect(page.locator("#connection")).to_be_empty()


def test_a_room_whose_secret_has_gone_says_so_whatever_is_tapped(visit):
    port = free_port()
    with new_site(port) as origin:
        _, pupil = race_of(visit, "Ani", origin=origin)
    with new_site(port, secret="another secret of 32 characters or more"):
        expect(pupil.locator("#refusal")).to_contain_text("out of date")
        card(pupil, 0).click()
        expect(pupil.locator("#refusal")).to_contain_text("out of date")
