"""With a fifth of the requests, answers and news lost, every tap still counts once."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.lossy import POST_FAULTS, lossy_proxy
from tests.support.room_screen import (
    BOARD,
    HOLD_ANIMATIONS,
    RELEASE_ANIMATIONS,
    expect_row,
    expect_turn,
    find,
    game_of,
    join,
    link_of,
    miss,
    open_room,
    race_of,
    scripted,
    start,
)
from tests.support.rooms import pairs_on
from tests.support.screen import card, expect_status, expect_winners

pytestmark = pytest.mark.calm


def test_a_game_and_a_race_are_played_to_the_end(visit, origin):
    with lossy_proxy(urlsplit(origin).port) as proxy:

        def visit_by_proxy(address):
            return visit(address.replace(origin, proxy.origin))

        players = host, guest = game_of(visit_by_proxy, "Budi", origin=origin)
        first, second, third = pairs_on(host)
        find(host, first)
        miss(host, second, third)
        expect_turn(guest)
        find(guest, second, third)
        for page in players:
            expect_winners(page, "2")
            expect_status(page, moves=4)

        projector, *pupils = race_of(visit_by_proxy, "Ani", "Budi", origin=origin)
        for pupil in pupils:
            find(pupil, *pairs_on(pupil))
        for page in (projector, *pupils):
            expect(page.locator("#podium bdi")).to_have_count(2)
        for name in ("Ani", "Budi"):
            expect_row(projector, name, pairs=3, moves=3)

        assert set(proxy.lost) == {*POST_FAULTS, "broken stream"}
        assert all(page.url.startswith(proxy.origin) for page in (*players, projector, *pupils))


def test_a_miss_made_while_the_signal_was_gone_shows_before_the_turn(visit, origin):
    with lossy_proxy(urlsplit(origin).port) as proxy:
        proxy.lossy = False
        host = open_room(visit(BOARD))
        guest = join(scripted(visit(link_of(host).replace(origin, proxy.origin))), "Budi")
        start(host, host, guest)
        first, second, _ = pairs_on(host)
        guest.context.set_offline(True)
        proxy.cut()
        miss(host, first, second)
        expect(card(host, first[0]).locator(".face")).to_be_hidden()
        host.wait_for_timeout(300)
        guest.evaluate(HOLD_ANIMATIONS)
        guest.context.set_offline(False)
        expect(guest.locator("[data-state=missed] .face:visible")).to_have_count(2)
        expect(guest.locator("#turn .call")).to_be_hidden()
        guest.evaluate(RELEASE_ANIMATIONS)
        expect_turn(guest)
