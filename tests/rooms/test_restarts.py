"""The relay may lose everything, and the browsers bring it back."""

import json
from itertools import permutations

import pytest
from starlette.testclient import TestClient

from pairs_site import Settings, create_app
from pairs_site.decks.link import Deck, encode
from tests.support import ROOT, SECRET
from tests.support.forms import HTMX, soup
from tests.support.rooms import Visitor

OTHER_SECRET = "another secret of 32 characters or more"


def bring_back(visitor):
    return visitor.ask(*(("held", token) for token in visitor.held))


def test_a_room_comes_back_at_its_newest_whoever_returns_first(client, restart):
    host = Visitor.host(client, query="board=3x4")
    in_the_lobby, at_the_start = host.guest("Budi"), host.guest("Citra")
    host.reload().click("#start")
    at_the_start.reload()
    host.flip(*host.pairs[0], host.pairs[1][0])
    board = host.page.select_one("#play")
    for order in permutations([host, in_the_lobby, at_the_start]):
        restart()
        assert host.ask().headers["room-answer"] == "wait"
        assert [bring_back(visitor).status_code for visitor in order] == [200] * 3
        assert Visitor(client, client.get(f"{host.link}&seat={host.seat}")).page.select_one("#play") == board


def test_a_browser_that_is_ahead_of_the_relay_is_asked_for_its_tokens(client, restart):
    host = Visitor.host(client)
    guest = host.guest("Budi")
    restart()
    bring_back(host)
    seen = ("seen", guest.page.select_one("#scene")["data-rank"])
    assert guest.ask(seen).headers["room-answer"] == "wait"
    bring_back(guest)
    assert guest.ask(seen).headers["room-answer"] == "ok"


def test_without_script_a_reload_brings_the_room_back(client, restart):
    deck = encode(Deck("", tuple((f"kata {number}", f"word {number}") for number in range(100))))
    host = Visitor.host(client, query=f"deck={deck}")
    stranger = host.guest()
    host.guest("Budi")
    host.reload().click("#start").flip(*host.pairs[0])
    restart()
    assert (stranger.reload().response.status_code, stranger.cause) == (404, "lost")
    assert host.reload().page.select_one("#status")["data-scores"] == "1,0"
    assert stranger.reload().page.select("[data-state=matched]")


def test_the_host_brings_back_the_games_of_pupils_who_have_gone(client, restart):
    host = Visitor.host(client, "race")
    pupil = host.guest("Ani")
    host.reload().click("#start")
    pupil.reload().flip(*(card for pair in pupil.pairs for card in pair))
    host.reload()
    restart()
    assert soup(bring_back(host)).select_one("#podium bdi").text == "Ani"


def test_a_races_host_is_asked_for_her_tokens_before_she_is_shown_a_room_that_a_pupil_rebuilt(
    client, restart, clock
):
    host = Visitor.host(client, "race")
    gone, slow = host.guest("Ani"), host.guest("Budi")
    host.reload().click("#start")
    gone.reload().flip(*gone.pairs[0])
    for visitor in (host, slow):
        visitor.reload()
    clock.pass_by(3)
    restart()
    bring_back(slow)
    assert host.ask(("polls", "1")).headers["room-answer"] == "wait"
    bring_back(host)
    assert soup(host.ask(("polls", "1"))).select_one("[data-name=Ani]")["data-pairs"] == "1"


def test_a_room_stays_with_the_secret_that_opened_it(client, restart):
    host = Visitor.host(client)
    host.guest("Budi")
    host.reload().click("#start")
    restart([OTHER_SECRET, SECRET])
    assert host.flip(*host.pairs[0]).page.select_one("#status")["data-scores"] == "1,0"
    restart(OTHER_SECRET)
    assert (host.reload().response.status_code, host.cause) == (404, "link")


def test_an_edited_theme_does_not_change_a_room_in_silence(tmp_path):
    def site(*words):
        pairs = ", ".join(f'["{word}", "{word.upper()}"]' for word in words)
        (tmp_path / "themes/own.toml").write_text(f'label = "Own"\npairs = [{pairs}]')
        return TestClient(create_app(Settings(SECRET, site_dir=tmp_path)))

    (tmp_path / "themes").mkdir()
    host = Visitor.host(site("a", "b", "c"), query="theme=own")
    host.client = site("a", "b", "c", "d")
    assert host.reload().page.select_one(".subject").text == "Own · 3 pairs"
    host.client = site("a", "b", "d")
    assert host.reload().cause == "changed"


def test_another_instance_refuses_the_room_and_logs_the_remedy_once(client, caplog):
    host = Visitor.host(client)
    other = TestClient(client.app, "http://testserver:8001")
    for _ in range(2):
        refused = Visitor(other, other.get(host.address))
        assert (refused.response.status_code, refused.cause) == (409, "elsewhere")
    (line,) = caplog.messages
    assert ":8001" in line and "PAIRS_RELAY_URL=redis://" in line


@pytest.mark.parametrize("kind", ["turns", "race"])
def test_a_room_of_version_1_opens(client, restart, monkeypatch, kind):
    saved = json.loads((ROOT / "tests/fixtures/room-v1.json").read_text("utf-8"))[kind]
    monkeypatch.setattr("pairs_site.rooms.routes.service.gethostname", lambda: "school")
    restart()
    page = soup(client.post(saved["link"], data={"seat": saved["seat"], "held": saved["held"]}, headers=HTMX))
    assert [card.get("data-face") for card in page.select("[name=card]")] == saved["faces"]
    assert saved["name"] in page.text


def test_outcomes_of_version_1_open(client, restart, monkeypatch):
    saved = json.loads((ROOT / "tests/fixtures/room-outcome-v1.json").read_text("utf-8"))
    monkeypatch.setattr("pairs_site.rooms.routes.service.gethostname", lambda: "school")
    restart()
    file = client.post(saved["link"], data={"seat": saved["seat"], "held": saved["held"], "results": ","})
    assert [line.split(",") for line in file.text.splitlines()[1:]] == saved["table"]
