"""A room in the five-minute recipe: nginx, two instances and Redis."""

import pytest

from tests.support.deployment import Deployment
from tests.support.room_screen import POSTS, expect_everywhere, expect_turn, find, game_of, miss
from tests.support.rooms import pairs_on
from tests.support.screen import card, expect_winners

pytestmark = pytest.mark.calm


def test_a_game_of_three_spans_two_instances_and_outlives_each(visit, program, tmp_path):
    with Deployment(tmp_path, program) as site:
        site.start_relay()
        site.start_instances()
        site.start_nginx()
        players = game_of(visit, "Budi", "Citra", origin=site.address, ignore_https_errors=True)
        host, budi, citra = players
        citra.route(POSTS, lambda route: route.abort())  # so all that she sees came by her stream
        first, second, third = pairs_on(host)
        find(host, first)
        expect_everywhere(players, "matched", *first)
        assert all(map(site.posts_to, site.ports))

        site.stop_instance(site.ports[0])
        miss(host, second, third)
        expect_turn(budi)
        card(budi, second[1]).click()
        expect_everywhere(players, "up", second[1])

        site.start_instances()
        site.stop_instance(site.ports[1])
        card(budi, second[0]).click()
        expect_everywhere(players, "matched", *second)
        find(budi, third)
        for page in players:
            expect_winners(page, "2")
        for private in ("Budi", "room=", "seat="):
            assert not site.logs_that_hold(private)
