"""A lost seat is given back only when somebody else agrees."""

import pytest

from pairs_site.rooms import limits
from tests.support.forms import soup
from tests.support.rooms import Visitor


def race(client):
    """The host and two pupils of a locked race that is running."""
    host = Visitor.host(client, "race")
    pupils = [host.guest(name) for name in ("Ani", "Budi")]
    host.reload().click("#start").click("#door")
    return [host, *(pupil.reload() for pupil in pupils)]


def turns(client):
    """The three players of a running game. The host has given no name."""
    host = Visitor.host(client)
    guests = [host.guest(name) for name in ("Budi", "Citra")]
    host.reload().click("#start")
    return [host, *(guest.reload() for guest in guests)]


def ask_for(name, member):
    """A new browser that opens the room's link, types the name and presses the button."""
    guest = member.guest()
    form = guest.page.select_one("#ask").find_parent("form")
    address = member.link.partition("?")[0] + form["action"]
    fields = {"seat": guest.seat, "name": name, "claim": ""}
    return Visitor(guest.client, guest.client.post(address, data=fields, follow_redirects=True))


def numbers(visitor):
    return [number.text for number in visitor.reload().page.select(".check-number")]


def request_id(member):
    return member.reload().page.select_one("[name=refuse]")["value"]


def reloads_itself(visitor):
    return bool(visitor.page.select("meta[http-equiv=refresh]"))


def test_a_pupil_is_back_in_her_game_as_soon_as_the_host_agrees(client):
    host, ani, _ = race(client)
    ani.flip(*ani.pairs[0])
    asker = ask_for(" ani ", host)
    assert reloads_itself(asker) and numbers(asker) == numbers(host) != []
    host.click("[name=agree]")
    assert asker.reload().seat == ani.seat
    assert len(asker.page.select("[data-state=matched]")) == 2
    assert numbers(host) == []


@pytest.mark.parametrize("room", [race, turns])
def test_no_silence_gives_a_seat_away(client, clock, room):
    host, *players = room(client)
    clock.pass_by(100)
    asker = ask_for("Budi", host)
    clock.pass_by(100)
    assert asker.reload().seat not in [player.seat for player in players]
    assert not asker.page.select("[name=held], [name=card]")


def test_a_refused_guest_is_told_and_may_ask_again(client):
    host, ani, _ = race(client)
    asker = ask_for("Ani", host)
    host.reload().click("[name=refuse]")
    assert asker.reload().cause == "seat-refused" and asker.seat != ani.seat
    assert numbers(asker.press("claim", "Ani")) == numbers(host) != []


def test_of_two_who_ask_for_one_name_only_she_whose_number_is_chosen_gets_it(client):
    host, ani, _ = race(client)
    classmate, asker = ask_for("Ani", host), ask_for("Ani", host)
    assert numbers(host) == numbers(classmate) + numbers(asker) and len(set(numbers(host))) == 2
    host.click(".seat-request:last-child [name=agree]")
    assert (asker.reload().seat, classmate.reload().cause) == (ani.seat, "seat-refused")


def test_in_a_race_only_the_host_sees_and_answers_a_request(client):
    host, ani, budi = race(client)
    asker = ask_for("Ani", host)
    for visitor in (ani, budi, host.guest()):
        assert not visitor.reload().page.select(".seat-request")
        assert visitor.press("agree", request_id(host)).cause == "host"
    assert asker.reload().seat != ani.seat


@pytest.mark.parametrize("room", [race, turns])
def test_a_request_cannot_agree_to_itself(client, room):
    host, *_ = room(client)
    asker = ask_for("Budi", host)
    answer = {"seat": asker.seat, "agree": request_id(host)}
    assert client.post(host.link, data=answer).status_code == 403
    assert numbers(asker) == numbers(host) != []


def test_another_player_gives_the_unnamed_host_her_seat_back(client):
    host, _, citra = turns(client)
    asker = ask_for(host.guest().page.select_one("#seated option")["value"], host)
    citra.reload().click("[name=agree]")
    assert asker.reload().seat == host.seat
    assert asker.flip(0).page.select("[data-state=up]")


def test_a_player_can_only_refuse_a_request_for_her_own_seat(client):
    host, budi, _ = turns(client)
    asker = ask_for("Budi", host)
    assert not budi.reload().page.select("[name=agree]")
    assert budi.press("agree", request_id(budi)).cause == "host"
    budi.click("[name=refuse]")
    assert asker.reload().cause == "seat-refused"


def test_joining_a_lobby_gives_no_say_while_the_host_is_there(client):
    host = Visitor.host(client).press("name", "Ani")
    budi, second_window = host.guest("Budi"), host.guest("X")
    assert ask_for("Ani", host).cause == "nobody-to-agree"
    asker = ask_for("Budi", host)
    assert second_window.press("agree", request_id(host)).cause == "host"
    assert asker.reload().seat != budi.seat


def test_a_guest_in_the_lobby_lets_a_host_who_has_gone_back_in(client, clock):
    host = Visitor.host(client).press("name", "Ani")
    budi = host.guest("Budi")
    clock.pass_by(71)
    asker = ask_for("Ani", host)
    budi.reload().click("[name=agree]")
    assert asker.reload().seat == host.seat


def test_a_repeated_agreement_applies_to_no_later_request(client):
    host, ani, _ = race(client)
    ask_for("Ani", host)
    old = request_id(host)
    host.press("agree", old)
    classmate = ask_for("Ani", host)
    host.press("agree", old)
    assert classmate.reload().seat != ani.seat and len(numbers(host)) == 1


def test_an_agreement_does_not_follow_the_asker_to_another_seat(client):
    host, _, budi = race(client)
    asker = ask_for("Ani", host)
    old = request_id(host)
    asker.press("claim", "Budi")
    host.press("agree", old)
    assert asker.reload().seat != budi.seat and numbers(asker)


@pytest.mark.parametrize("event", ["time", "restart", "removal"])
def test_an_agreement_lapses(client, clock, restart, event):
    host, ani, _ = race(client)
    asker = ask_for("Ani", host)
    host.reload().click("[name=agree]")
    if event == "time":
        clock.pass_by(limits.SEAT_REQUEST_LIFE)
    elif event == "restart":
        restart()
    else:
        host.click(".remove")
    host.reload()
    assert asker.reload().cause == "unanswered" and asker.seat != ani.seat


def test_what_is_typed_never_reaches_the_projector(client):
    host, *_ = race(client)
    rude = ask_for("Budi smells", host)
    assert (rude.cause, rude.page.select_one("#name")["value"]) == ("claim", "Budi smells")
    assert not reloads_itself(rude)
    ask_for("bUDI", host)
    assert {name.text for name in host.reload().page.select("#seat-requests bdi")} == {"Budi"}
    assert "smells" not in host.response.text


def test_requests_cannot_fill_the_projector(client):
    host, *_ = race(client)
    first, *_, last = (ask_for("Ani", host) for _ in range(limits.SEAT_REQUESTS + 1))
    assert (last.response.status_code, last.cause) == (429, "seat-requests")
    assert numbers(first) == numbers(first.press("claim", "Ani"))
    assert len(numbers(host)) == limits.SEAT_REQUESTS


def test_a_guests_first_page_has_one_field_and_never_reloads_itself(client):
    lobby = Visitor.host(client, "race")
    lobby.guest("Ani")
    for host in (lobby, race(client)[0], turns(client)[0]):
        guest = host.guest()
        (field,) = guest.page.select("#room input:not([type=hidden])")
        assert field.find_parent("form").select("#ask") and not reloads_itself(guest)


def test_a_latecomer_who_watches_has_no_field_and_follows_the_game(client):
    host, *_ = turns(client)
    address = host.link.partition("?")[0] + host.guest().page.select_one("#watch")["href"]
    watcher = Visitor(client, client.get(address))
    host.flip(0)
    assert watcher.reload().page.select("[data-state=up]")
    assert reloads_itself(watcher) and not watcher.page.select("#name")


def test_a_races_host_is_told_the_title_of_her_page_in_the_history(client):
    host, ani, _ = race(client)
    title = host.guest().page.select_one("#lost-host bdi").text
    assert host.page.title.text.startswith(title) and not ani.page.title.text.startswith(title)


def test_a_script_with_no_stream_learns_of_a_request_and_answers_it(client):
    host, ani, _ = race(client)
    asker = ask_for("Ani", host)
    button = soup(host.ask(("polls", "1"))).select_one("[name=agree]")
    assert not soup(host.ask(("agree", button["value"]))).select_one("#seat-requests").select("button")
    assert asker.reload().seat == ani.seat
