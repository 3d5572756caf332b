"""A seat outlasts a reload, another language, a second window, a lost signal and a new release."""

import json
import time

import pytest
from playwright.sync_api import expect

from tests.support import ROOT
from tests.support.room_screen import (
    BOARD,
    expect_everywhere,
    expect_row,
    expect_turn,
    find,
    game_of,
    gather,
    join,
    link_of,
    miss,
    open_room,
    race_of,
    scripted,
    start,
)
from tests.support.rooms import key_of, pairs_on
from tests.support.screen import (
    BLOCKED_STORAGE,
    card,
    click_at_once,
    expect_state,
    expect_status,
    stop_clock,
    wait_until_kept,
)
from tests.support.servers import free_port, new_site

pytestmark = pytest.mark.calm

KEPT = "pairs-site:room:"


def keeping(link, seat, held, age=0):
    """A script that leaves version 1 of a kept room in the browser."""
    kept = {"v": 1, "seat": seat, "held": held, "savedAt": 1000 * (time.time() - age)}
    slot = json.dumps(KEPT + link.partition("=")[2])
    return f"localStorage[{slot}] ??= {json.dumps(json.dumps(kept))}"


@pytest.mark.parametrize(("kind", "role"), [("turns", "host"), ("race", "player")])
def test_a_kept_room_of_version_1_opens(visit, monkeypatch, kind, role):
    room = json.loads((ROOT / "tests/fixtures/room-v1.json").read_text())[kind]
    monkeypatch.setattr("pairs_site.rooms.routes.service.home_of", lambda instance: key_of(room["link"]).home)
    page = visit(room["link"], before=keeping(room["link"], room["seat"], room["held"]))
    expect(page.locator("#scene")).to_have_attribute("data-role", role)
    expect(page.locator("#play")).to_contain_text(room["name"])
    assert [card(page, number).get_attribute("data-face") for number in range(12)] == room["faces"]


def test_a_room_kept_for_over_a_day_is_deleted_in_the_next(visit):
    page = open_room(visit(BOARD, before=keeping("?room=OLD", "seat", [], age=25 * 3600)))
    kept = [slot for slot in page.evaluate("Object.keys(localStorage)") if slot.startswith(KEPT)]
    assert kept == [KEPT + link_of(page).partition("=")[2]]


@pytest.mark.parametrize("before", ["", BLOCKED_STORAGE], ids=["storage", "no storage"])
def test_a_reload_back_and_another_language_keep_the_seat(visit, before):
    players = host, _ = game_of(visit, "Budi", before=before)
    first, second, _ = pairs_on(host)
    host.reload()
    expect_turn(host)
    card(host, first[0]).click()
    expect_everywhere(players, "up", first[0])

    host.click("a.brand")
    expect(host.locator("#invite")).to_be_attached()
    host.go_back()
    expect_turn(host)
    card(host, first[1]).click()
    expect_everywhere(players, "matched", *first)

    host.locator(".languages a[hreflang=id]").first.evaluate("(link) => link.click()")
    expect(host.locator("#turn")).to_have_text("Ayo, Pemain 1!")
    find(scripted(host), second)
    expect_everywhere(players, "matched", *second)
    assert "seat=" not in host.url


def test_a_reload_during_a_miss_shows_it_at_once(visit):
    host = open_room(visit(BOARD + "&reveal=4"))
    (guest,) = gather(visit, host, "Budi")
    start(host, guest)
    first, second, _ = pairs_on(host)
    guest.clock.install()
    guest.clock.pause_at(time.time() + 60)  # so that no wait in the script can end
    miss(host, first, second)
    guest.reload()
    expect(guest.locator("html.live:not(.returning) #turn[data-own]")).to_be_attached()


def test_a_new_stream_during_a_miss_does_not_prolong_it(visit):
    host = open_room(visit(BOARD + "&reveal=4"))
    (guest,) = gather(visit, host, "Budi")
    start(host, guest)
    first, second, _ = pairs_on(host)
    streams = []
    stop_clock(guest).route("**/*&listen=1", lambda stream: streams.append(stream))
    miss(host, first, second)
    expect_state(guest, "missed", first[0])
    with guest.expect_request("**/*&listen=1"):
        guest.reload()
    guest.clock.run_for(4000)
    guest.evaluate("token.dataset.before = true")
    streams[-1].continue_()
    expect(guest.locator("#token:not([data-before])")).to_be_attached()
    expect_turn(guest)  # The clock stands still, so a wait that began anew would never end.
    find(guest, first)


def test_without_script_back_and_joining_again_takes_no_second_seat(visit):
    projector = open_room(visit(BOARD), "#race")
    pupil = join(visit(link_of(projector), script=False), "Ani")
    pupil.go_back()
    join(pupil, "Ani")
    expect(pupil.locator("#headline")).to_have_text("Hello, Ani!")


def test_an_installed_page_that_is_reloaded_with_no_signal_finds_its_way_back(visit):
    port = free_port()
    with new_site(port) as origin:
        host = visit(origin + BOARD, worker=True)
        card(host, 0).click()
        wait_until_kept(host, "/", "animals")
        open_room(host)
    host.reload()
    expect(host.get_by_role("link", name="Try again")).to_be_visible()
    with new_site(port):
        expect(host.locator("#scene")).to_have_attribute("data-role", "host")


def test_a_second_window_plays_the_same_game(visit):
    projector, pupil = race_of(visit, "Siti")
    first, second, _ = pairs_on(pupil)
    find(pupil, first)
    other = pupil.context.new_page()
    other.goto(pupil.url)
    expect_state(other, "matched", *first)
    find(other, second)

    # This window is behind, so its tap only catches it up. Its own beat may have done that already.
    click_at_once(pupil, second[0])
    expect_state(pupil, "matched", *second)
    expect_status(pupil, moves=2)
    expect_row(projector, "Siti", pairs=2, moves=2)
    expect(projector.locator("#standings li")).to_have_count(1)


def test_a_lost_signal_keeps_the_seat_and_the_tap(visit):
    host, guest = game_of(visit, "Budi")
    first, second, third = pairs_on(host)
    guest.route("**/*", lambda route: route.abort())
    guest.evaluate("dispatchEvent(new Event('online'))")  # so that it lets its open stream go
    expect(guest.locator("#connection")).to_have_text("Reconnecting…")
    find(host, first)
    miss(host, second, third)
    expect(host.locator("#away")).to_have_text("Offline: Budi")
    expect_state(guest, "down", *first)

    guest.unroute("**/*")
    expect_state(guest, "matched", *first)
    expect(host.locator("#away")).to_be_empty()
    expect_turn(guest)
    guest.route("**/*", lambda route: route.abort())
    card(guest, second[1]).click()
    expect(guest.locator("#connection")).to_have_text("Reconnecting…")
    guest.unroute("**/*")
    expect_everywhere([host, guest], "up", second[1])
    expect(guest.locator("#connection")).to_be_empty()


def test_the_others_skip_a_player_who_has_gone(visit, monkeypatch):
    monkeypatch.setattr("pairs_site.rooms.room_view.SKIP_WHEN_AWAY", 1000)
    host, guest = game_of(visit, "Budi")
    link, (first, *_) = link_of(host), pairs_on(host)
    expect(guest.locator("#skip")).to_have_count(0)
    host.goto("about:blank")
    expect(guest.locator("#away")).to_have_text("Offline: Player 1")
    guest.click("#skip")
    expect_turn(guest)
    find(guest, first)

    host.goto(link)
    expect_state(host, "matched", *first)
    expect(host.locator("#scene")).to_have_attribute("data-role", "host")
    expect(guest.locator("#away")).to_be_empty()
