"""A class opens one link at once, while others play."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from jinja2 import Template
from starlette.testclient import TestClient

from pairs_site import Settings, create_app
from pairs_site.decks.link import Deck, encode
from pairs_site.device.files import DeviceFiles
from pairs_site.pages.renderer import Renderer
from pairs_site.sources.resource import Resource
from tests.support import SECRET
from tests.support.forms import FORM, HTMX, soup
from tests.support.rooms import Visitor

PUBLIC = "https://pairs.example"
DECK = encode(Deck("Kelas 3", tuple((f"kata {n}", f"word {n}") for n in range(8))))
UNDEALT = [f"/?deck={DECK}", f"/cetak-kartu/?deck={DECK}", "/?board=6x6", "/tema/?q=hewan"]
DEALT = [f"/?deck={DECK}&practice=1", "/?faces=up"]


@pytest.fixture(scope="module")
def client():
    """The app is this file's own, so that other tests have made none of its pages and files."""
    with TestClient(create_app(Settings(SECRET, PUBLIC)), PUBLIC) as client:
        yield client


@pytest.fixture
def flip_during(client, monkeypatch):
    """Holds a request inside a function, and returns the status of a flip that is sent meanwhile."""

    def flip_during(owner, name, request, flip_headers=HTMX):
        work, begun, flipped = getattr(owner, name), threading.Event(), threading.Event()

        def held(*arguments, **options):
            if not begun.is_set():
                begun.set()
                assert flipped.wait(10), "The flip had to wait."
            return work(*arguments, **options)

        monkeypatch.setattr(owner, name, held)
        with ThreadPoolExecutor() as pool:
            other = pool.submit(request)
            assert begun.wait(60)
            flip = client.post("/", content="card=0", headers=flip_headers)
            flipped.set()
            other.result()
        return flip.status_code

    return flip_during


@pytest.mark.parametrize("address", UNDEALT + DEALT)
def test_a_flip_is_answered_while_a_page_is_drawn(client, flip_during, address):
    assert flip_during(Renderer, "page", lambda: client.get(address)) == 200


def test_a_move_without_script_does_not_wait_for_the_pages_that_others_open(client, flip_during):
    assert flip_during(Renderer, "page", lambda: client.get("/?faces=up"), FORM) == 200


def test_a_flip_is_answered_while_a_move_without_script_is_drawn(client, flip_during):
    assert flip_during(Renderer, "page", lambda: client.post("/", data={"card": "0"})) == 200


def test_a_flip_is_answered_while_rooms_are_offered(client, flip_during):
    assert flip_during(Renderer, "page", lambda: client.get("/?together=1")) == 200


def test_a_flip_is_answered_while_a_room_is_drawn_for_a_guest(client, flip_during):
    link = Visitor.host(client, "race").page.select_one("#room-link")["href"]
    assert flip_during(Template, "render", lambda: client.get(link)) == 200


def test_a_flip_is_answered_while_a_script_is_compressed(client, flip_during):
    script = soup(client.get("/")).select_one("script[defer]")["src"]
    assert flip_during(Resource, "encoded", lambda: client.get(script)) == 200


def test_a_flip_is_answered_while_the_files_of_the_device_are_made(client, flip_during):
    assert flip_during(DeviceFiles, "cards", lambda: client.get("/static/device/jv/kit.json")) == 200


@pytest.mark.parametrize("address", [f"/en/?deck={DECK}", "/cetak-kartu/?backs=on", "/tema/?q=buah"])
def test_a_class_that_opens_one_link_shares_one_drawing(client, monkeypatch, address):
    draw, drawings = Renderer.page, []

    def counted(*arguments, **options):
        drawings.append(address)
        return draw(*arguments, **options)

    monkeypatch.setattr(Renderer, "page", counted)
    with ThreadPoolExecutor(10) as pool:
        pages = {answer.raise_for_status().text for answer in pool.map(client.get, [address] * 10)}
    assert len(pages) == 1
    assert len(drawings) in (1, 2)  # The cache may empty itself during this test.


@pytest.mark.parametrize("address", DEALT)
def test_each_visitor_of_a_face_up_board_gets_a_deal_of_her_own(client, address):
    nonces = {soup(client.get(address)).select_one("[name=nonce]")["value"] for _ in range(3)}
    assert len(nonces) == 3


def test_the_link_to_todays_game_changes_at_midnight(client, set_time):
    days = []
    for time in ("2026-03-04T16:59:59Z", "2026-03-04T17:00:00Z"):
        set_time(time)
        days.append(soup(client.get("/?day=today")).select_one("#day-heading")["data-day"])
    assert days == ["2026-03-04", "2026-03-05"]
