"""With a fifth of the requests, answers and news lost, every tap still counts once."""

from playwright.sync_api import expect

from tests.support.lossy import POST_FAULTS, lossy_proxy
from tests.support.relays import Service
from tests.support.room_screen import expect_row, expect_turn, find, game_of, miss, race_of
from tests.support.rooms import pairs_on
from tests.support.screen import expect_status, expect_winners


def test_a_game_and_a_race_are_played_to_the_end(visit, program):
    with Service("in-process", program) as service, lossy_proxy(service.port) as proxy:

        def visit_by_proxy(address):
            return visit(address.replace(service.origin, proxy.origin))

        players = host, guest = game_of(visit_by_proxy, "Budi", origin=service.origin)
        first, second, third = pairs_on(host)
        find(host, first)
        miss(host, second, third)
        expect_turn(guest)
        find(guest, second, third)
        for page in players:
            expect_winners(page, "2")
            expect_status(page, moves=4)

        projector, *pupils = race_of(visit_by_proxy, "Ani", "Budi", origin=service.origin)
        for pupil in pupils:
            find(pupil, *pairs_on(pupil))
        for page in (projector, *pupils):
            expect(page.locator("#podium bdi")).to_have_count(2)
        for name in ("Ani", "Budi"):
            expect_row(projector, name, pairs=3, moves=3)

        assert set(proxy.lost) == {*POST_FAULTS, "broken stream"}
        assert all(page.url.startswith(proxy.origin) for page in (*players, projector, *pupils))
