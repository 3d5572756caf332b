import random
import time
from importlib.metadata import version

import pytest
from starlette.requests import Request
from starlette.testclient import TestClient

from pairs_site import ConfigError, Settings, create_app
from pairs_site.rooms import limits
from pairs_site.rooms.routes.counting import sender
from tests.support import SECRET
from tests.support.forms import FORM, Board, soup
from tests.support.rooms import Visitor
from tests.support.servers import free_port
from tests.support.site import DATA


def from_address(client, address):
    return TestClient(client.app, client=(address, 50000))


@pytest.mark.parametrize("lang", DATA.languages)
def test_the_menu_leads_to_both_kinds_of_room_for_the_same_cards(client, lang):
    home = soup(client.get(DATA.pages[lang]["pairs"].route + "?theme=food&board=2x3"))
    entrance = soup(client.get(home.select_one("#menu [href*=together]")["href"]))
    for page in (home, entrance):
        for button in page.select("#invite, #race"):
            opened = client.post(button.find_parent("form")["action"], data={"open": button["value"]})
            assert DATA.languages[lang].text("Food") in soup(opened).select_one(".subject").text
    assert len(home.select("#invite, #race") + entrance.select("#invite, #race")) == 4


def test_a_plain_visit_loads_nothing_of_rooms(client):
    loaded = [
        tag.get("src") or tag["href"]
        for tag in soup(client.get("/")).select("script[src], link[rel=stylesheet]")
    ]
    assert loaded and not [address for address in loaded if "room" in address or "sse" in address]


def test_with_rooms_off_nothing_offers_one():
    client = TestClient(create_app(Settings(SECRET, relay_url="OFF")))
    for address in ("/", "/?players=2&together=1", "/gabung/", "/gabung/?room=x", "/tema/"):
        assert not soup(client.get(address)).select("#invite, #race, #by-code, [href*=together]"), address
    assert client.head("/gabung/?probe").status_code != 204
    assert Visitor.host(client).cause == "off"


@pytest.mark.parametrize("url", ["http://127.0.0.1", "127.0.0.1:6379", "redis://:hunter2@127.0.0.1:port"])
def test_a_bad_relay_address_stops_the_start_and_is_not_quoted(url):
    with pytest.raises(ConfigError, match="PAIRS_RELAY_URL must look like") as caught:
        create_app(Settings(SECRET, relay_url=url))
    assert "hunter2" not in str(caught.value) + repr(Settings(SECRET, relay_url="redis://:hunter2@a"))


def test_with_the_relay_down_rooms_say_so_and_other_pages_play_on(caplog):
    with TestClient(
        create_app(Settings(SECRET, relay_url=f"redis://:hunter2@127.0.0.1:{free_port()}"))
    ) as client:
        for visitor in (Visitor.host(client), Visitor(client, client.get("/gabung/?code=BBBBBB"))):
            assert (visitor.response.status_code, visitor.cause) == (503, "relay")
        assert Board(client).press("card", 0).select("[data-face]")
    assert caplog.text.count("PAIRS_RELAY_URL") == 1 and "hunter2" not in caplog.text


def test_wrong_codes_slow_an_address_down_but_do_not_bar_its_right_one(client, restart, monkeypatch):
    monkeypatch.setattr(limits, "GUESSES", 3)
    monkeypatch.setattr(limits, "GUESS_WAIT", 0.2)
    restart()
    host = Visitor.host(client)
    code, school = host.page.select_one("#room-code").text, from_address(client, "8.8.4.4")
    assert [school.get("/gabung/?code=BBBBBB").status_code for _ in range(3)] == [404] * 3
    asked = time.monotonic()
    assert school.get(f"/gabung/?code={code}").status_code == 200 and time.monotonic() > asked + 0.2
    monkeypatch.setattr(limits, "GUESSES_WAITING", 0)
    assert [each.get(f"/gabung/?code={code}").status_code for each in (school, client)] == [429, 200]


def test_unused_rooms_shut_nobody_out_and_a_running_one_always_comes_back(client, restart, monkeypatch):
    monkeypatch.setattr(limits, "OPENINGS", 2)
    monkeypatch.setattr(limits, "ROOMS", 2)
    restart()
    first, second = from_address(client, "8.8.4.4"), from_address(client, "8.8.8.8")
    running = Visitor.host(first).guest("Budi")
    hosts = [Visitor.host(each) for each in (first, first, second, second)]
    assert [host.cause for host in hosts] == ["", "openings", "", ""] and running.guest().page.select("#join")
    restart()
    for _ in range(2):
        Visitor.host(first).guest("Other")
    assert Visitor.host(second).cause == "rooms"
    assert running.reload().page.select("#leave")


def test_the_health_check_has_figures_for_whoever_asks_for_json(client):
    def figures(client):
        return client.get("/healthz", headers={"accept": "application/json"}).json()

    Visitor.host(client)
    assert figures(client) == {
        "version": version("pairs-site"),
        "relay": "in-process",
        "rooms": 1,
        "streams": 0,
    }
    assert client.get("/healthz").text == "ok\n"
    for url, relay in (("off", "off"), (f"redis://127.0.0.1:{free_port()}", "down")):
        assert figures(TestClient(create_app(Settings(SECRET, relay_url=url))))["relay"] == relay


def test_only_a_nearby_proxy_can_name_the_visitor():
    def seen(host, forwarded=None):
        headers = [(b"x-forwarded-for", forwarded.encode())] if forwarded else []
        return sender(Request({"type": "http", "client": (host, 1), "headers": headers}))

    assert seen("127.0.0.1", "1.1.1.1, 8.8.4.4") == seen("8.8.4.4", "1.1.1.1") == seen("::ffff:8.8.4.4")
    assert seen("2a00:1::1") == seen("2a00:1::2") != seen("2a00:2::1")
    for proxy in ("100.64.0.1", "::ffff:10.0.0.1", "fd00::1"):
        assert seen(proxy, "8.8.4.4") == seen(proxy, "8.8.4.4:5678") == seen("8.8.4.4")
        assert seen(proxy, "[2a00:1::1]:443") == seen(proxy, "[2a00:1::1]") == seen("2a00:1::1")
    assert seen("127.0.0.1", "junk") != seen("8.8.4.4")


@pytest.mark.parametrize("kind", ["turns", "race"])
def test_damaged_requests_get_a_message_and_never_a_fault(client, kind):
    rng, host = random.Random(1), Visitor.host(client, kind)
    guest = host.guest("Budi")
    host.reload().click("#start")
    tokens = [*guest.reload().held, guest.seat, host.seat]
    values = [*tokens, *(token[:-1] for token in tokens), "", "0", "1", "-1", "9" * 5000, "é\0", "<u>", "%ff"]
    names = [
        "seat",
        "token",
        "held",
        "seen",
        "card",
        "skip",
        "name",
        "remove",
        "door",
        "readmit",
        "claim",
        "agree",
        "refuse",
        "start",
        "hard",
        "end",
    ]
    for _ in range(200):
        fields = [(rng.choice(names), rng.choice(values)) for _ in range(rng.randint(1, 4))]
        visitor = rng.choice([host, guest])
        for response in (visitor.ask(*fields), client.post(visitor.address, data=dict(fields))):
            assert response.status_code < 500 and "<u>" not in response.text
    for link in ("", "x", host.link.partition("=")[2][:-1], "é" * 31):
        assert Visitor(client, client.get("/gabung/", params={"room": link})).cause == "link"
    assert client.post(host.link, content="held=" + "x" * 330_000, headers=FORM).status_code == 413
