"""Taking turns, by plain forms and as the script would."""

import random

import pytest

from pairs_site.decks.link import Deck, encode
from tests.support.forms import FORM, Board, soup
from tests.support.rooms import Visitor, key_of


def started(client, *names, query="board=2x3"):
    host = Visitor.host(client, query=query).press("name", "Ani")
    guests = [host.guest(name) for name in names]
    host.reload().click("#start")
    return [host, *(guest.reload() for guest in guests)]


def states(visitor):
    return [card["data-state"] for card in visitor.page.select("[name=card]")]


def status(visitor, mark):
    return visitor.reload().page.select_one("#status")[f"data-{mark}"]


def miss(player):
    (first, _), (second, _), *_ = (pair for pair in player.pairs if states(player)[pair[0]] != "matched")
    return player.flip(first, second)


def test_a_room_plays_the_cards_of_the_page_that_opened_it(client):
    deck = encode(Deck("Warna", (("merah", "red"), ("biru", "blue"), ("hijau", "green"))))
    form = soup(client.get(f"/?deck={deck}&opponent=hard&look=on&reveal=tap&name1=Zed")).select_one("#rooms")
    entrance, _, query = form["action"].partition("?")
    host = Visitor.host(client, form.select_one("#invite")["value"], query, entrance)
    assert "Warna" in host.page.select_one(".subject").text and host.page.select_one("#qr")
    host.guest("Budi")
    host.reload().click("#start").flip(*host.pairs[0])
    assert (len(states(host)), status(host, "scores")) == (6, "1,0")
    assert "Zed" not in host.markup


def test_a_whole_game_and_a_rematch_that_the_next_player_begins(client):
    host, guest = started(client, "Budi")
    first_deal = host.pairs
    assert guest.pairs == first_deal
    host.flip(*(card for pair in host.pairs for card in pair))
    assert guest.reload().page.select_one("#result")["data-winners"] == "1"
    assert "Ani" in guest.page.select_one("#result h2").text
    guest.click("#again")
    host.click("#again")  # at the same moment
    assert (status(host, "turn"), set(states(host))) == ("2", {"down"})
    assert key_of(host.link).read_game(host.token).round == 2


def test_two_to_four_play_and_only_the_host_starts(client):
    host = Visitor.host(client)
    assert host.click("#start").cause == "few"
    guests, fifth = [host.guest(name) for name in "BCD"], host.guest()
    assert not fifth.page.select("#join")
    assert (fifth.press("name", "E").cause, fifth.response.status_code) == ("full", 409)
    for guest in (guests[0], fifth):
        assert not guest.page.select("#start")
        assert (guest.press("start", "0").cause, guest.response.status_code) == ("host", 403)
    assert guests[0].press("remove", key_of(host.link).read_seat(guests[1].seat)).cause == "host"
    guests[0].click("#leave")
    assert len(fifth.reload().press("name", "E").page.select("#seats [data-name]")) == 4


def test_a_latecomer_watches_and_may_join_the_rematch(client):
    host, _ = started(client, "Budi")
    late = host.flip(0).guest()
    assert states(late)[0] == "up" and not late.page.select("#join")
    assert (late.flip(1).cause, late.press("name", "Citra").cause) == ("turn", "started")
    host.flip(host.deal.partner(0), *(card for pair in host.pairs[1:] for card in pair))
    assert late.reload().press("start", "1").cause == "host"
    assert status(late.press("name", "Citra").click("#again"), "scores") == "0,0,0"


def test_only_the_player_on_turn_flips_and_not_before_a_miss_has_shown(client, clock):
    host, guest = started(client, "Budi")
    assert (guest.flip(0).cause, set(states(guest))) == ("turn", {"down"})
    miss(host)
    clock.pass_by(3)  # they play without script, so it shows for 4 s
    assert guest.reload().flip(5).cause == "early" and states(guest).count("missed") == 2
    clock.pass_by(1)
    assert host.flip(5).cause == "turn"
    assert states(guest.flip(5)) == ["down"] * 5 + ["up"]


def test_taps_that_run_past_a_miss_do_not_spend_the_next_turn(client):
    host, _ = started(client, "Budi")
    (first, _), (second, _), (third, _) = host.pairs
    answer = soup(host.ask(("token", host.token), *(("card", card) for card in (first, second, third))))
    assert {card["id"] for card in answer.select("[data-face]")} == {f"card-{first}", f"card-{second}"}


def test_between_games_the_players_may_remove_a_host_who_has_gone(client, clock):
    host, budi, citra = started(client, "Budi", "Citra")
    host.flip(*(card for pair in host.pairs for card in pair))
    host_id = key_of(host.link).read_seat(host.seat)
    assert budi.press("remove", host_id).cause == "host"
    clock.pass_by(80)
    assert host.guest("Latecomer").press("remove", host_id).cause == "host"
    citra.reload()
    budi.reload().click("[data-name=Ani] [name=remove]")
    assert [seat["data-name"] for seat in budi.page.select("#seats [data-name]")] == [
        "Budi",
        "Citra",
        "Latecomer",
    ]

    assert host.reload().page.select("#removed") and host.page.select("form#join")
    assert host.press("name", "Ani").page.select("#seats [data-name=Ani][aria-current]")


def test_the_link_gives_nobody_a_seat(client):
    host, guest = started(client, "Budi")
    stranger = host.guest()
    assert not {host.seat, guest.seat} & {stranger.seat}
    assert host.seat not in stranger.response.text + guest.response.text
    assert stranger.response.headers["cache-control"] == "private, no-cache"
    elsewhere = Visitor.host(client)
    forged = f"{host.seat.partition('.')[0]}.{stranger.seat.partition('.')[2]}"
    for seat in (stranger.seat, forged, elsewhere.seat, host.token, "x"):
        assert host.ask(("token", host.token), ("card", 0), seat=seat).status_code in (400, 403)
    assert set(states(host.reload())) == {"down"}


def test_the_tokens_of_a_room_and_of_a_board_do_not_open_each_other(client):
    host, _ = started(client, "Budi")
    board = Board(client, "/?board=2x3&players=2")
    board.press("card", 0)
    assert host.ask(("token", board.token), ("card", 1)).status_code == 400
    for token in (*host.flip(0).held, host.seat):
        assert client.post(board.action, content=f"token={token}&card=1", headers=FORM).status_code == 400


def test_an_old_token_neither_moves_the_game_back_nor_shows_a_card(client):
    host, guest = started(client, "Budi")
    old, old_held = host.token, host.held
    host.flip(*host.pairs[0])
    before = states(host)
    for taps in ([], [host.pairs[1][0]], host.pairs[1], [*host.pairs[1], host.pairs[2][0]]):
        fields = [("token", old), *(("held", token) for token in old_held), *(("card", tap) for tap in taps)]
        assert len(soup(host.ask(*fields)).select("[data-face]")) == 2
    assert states(guest.reload()) == before


def test_no_command_of_the_host_rewinds_a_running_game(client):
    host, guest = started(client, "Budi")
    host.flip(*host.pairs[0])
    guest_id = key_of(host.link).read_seat(guest.seat)
    for command in [("remove", ""), ("remove", guest_id), ("start", "0"), ("start", "1"), ("end", "1")]:
        host.ask(command)
        assert status(guest, "scores") == "1,0", command


@pytest.mark.parametrize("seed", range(8))
def test_lost_late_and_repeated_requests_play_each_tap_once(client, seed):
    host, _ = started(client, "Budi", query="board=3x4")
    rng, taps = random.Random(seed), [("card", card) for pair in host.pairs[:5] for card in pair]
    requests = [taps[:length] for length in [*rng.choices(range(1, 11), k=12), 10]]
    rng.shuffle(requests)
    for request in requests:
        assert host.ask(("token", host.token), *request).status_code == 200
    assert (status(host, "moves"), status(host, "scores")) == ("5", "5,0")


def test_an_absent_player_is_shown_and_can_be_skipped_once(client, clock):
    host, second, third = started(client, "Budi", "Citra")
    host.flip(0).ask()  # from now on by script, which must be heard from sooner
    clock.pass_by(16)
    assert "Ani" in second.reload().page.select_one("#away").text and not second.page.select("#skip")
    assert status(second.press("skip", key_of(host.link).read_game(second.token).rank), "turn") == "1"
    clock.pass_by(10)
    watcher, rank = host.guest(), third.reload().page.select_one("#skip")["value"]
    assert status(watcher.press("skip", rank), "turn") == "1"
    second.reload().click("#skip")
    assert (status(third.click("#skip"), "turn"), set(states(third))) == ("2", {"down"})
    host.ask()
    assert not second.reload().page.select_one("#away").text


def test_a_player_who_is_there_but_idle_can_be_skipped_after_a_minute(client, clock):
    host, guest = started(client, "Budi")
    for seconds, skippable in ((59, False), (2, True)):
        clock.pass_by(seconds)
        assert not host.reload().page.select("#skip")
        assert bool(guest.reload().page.select("#skip")) == skippable


def test_without_script_the_page_reloads_except_while_somebody_types_or_aims(client):
    def reloads_after(visitor):
        meta = visitor.page.select_one("noscript meta[http-equiv=refresh]")
        return meta and int(meta["content"].partition(";")[0])

    assert reloads_after(Visitor.host(client).guest()) is None
    host, guest = started(client, "Budi")
    assert (reloads_after(host), reloads_after(guest)) == (30, 2)
    still = Visitor(client, client.get(guest.page.select_one("#reload + a")["href"]))
    assert (reloads_after(still), still.seat) == (None, guest.seat)


def test_another_language_keeps_the_seat(client):
    host, _ = started(client, "Budi")
    arabic = Visitor(client, client.get(host.page.select_one(".languages [hreflang=ar]")["href"]))
    assert (arabic.page.html["lang"], states(arabic.flip(0))[0]) == ("ar", "up")


def test_whoever_leaves_is_passed_over_and_not_seated_again(client, clock):
    host, second, third, fourth = started(client, "B", "C", "D")
    host.flip(0).click("#leave")
    third.click("#leave")
    assert status(second, "turn") == "2" and set(states(second)) == {"down"}
    assert [name.text for name in second.page.select("#left bdi")] == ["Ani", "C"]
    miss(second)
    assert status(fourth, "turn") == "4"
    clock.pass_by(5)
    assert host.reload().flip(0).cause == "turn"
    fourth.flip(*(card for pair in fourth.pairs for card in pair))
    second.reload().click("#again")
    assert [name.text for name in second.page.select("#status bdi")] == ["B", "D"]
    for player in (second, fourth.reload()):
        player.click("#leave")
    assert host.guest("New").page.select("#start")


def test_another_player_can_start_once_the_host_has_gone(client, clock):
    host = Visitor.host(client)
    second, third = host.guest("B"), host.guest("C")
    assert not second.reload().page.select("#start")
    clock.pass_by(80)
    third.reload()
    assert second.reload().click("#start").page.select("[name=card]")


def missed_in(parts):
    return {int(card["value"]) for card in parts.select("[data-state=missed]")}


def test_a_player_who_was_skipped_while_offline_is_shown_the_miss_before_the_skip(client, clock):
    host, guest = started(client, "Budi")
    missed = missed_in(miss(host).page)
    clock.pass_by(90)
    host.reload().click("#skip")
    assert missed_in(host.page) == set()
    assert missed_in(soup(guest.ask())) == missed  # Her page has been reloaded, so it names no game.
    host.flip(*host.pairs[0])
    answer = soup(guest.ask(("token", guest.token)))
    assert missed_in(answer) == missed and len(missed) == 2
    assert soup(guest.ask(("token", answer.select_one("#token")["value"]))).select("[data-state=matched]")


def test_a_skip_does_not_show_the_miss_again_to_those_who_saw_it(client, clock):
    host, _ = started(client, "Budi")
    miss(host)
    clock.pass_by(90)
    rank = host.reload().page.select_one("#skip")["value"]
    answer = soup(host.ask(("token", host.token), ("skip", rank)))
    assert len(answer.select("[data-state=down]")) == 6


def test_a_host_who_has_left_is_offered_no_rematch_until_she_joins_again(client):
    host, second, _ = started(client, "Budi", "Citra")
    host.click("#leave")
    second.reload().flip(*(card for pair in second.pairs for card in pair))
    assert host.reload().page.select("#result[data-winners]") and not host.page.select("#again")
    assert host.press("start", "1").cause == "host"
    assert host.press("name", "Ani").page.select("#again")
