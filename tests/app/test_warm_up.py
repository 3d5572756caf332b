"""What the app prepares before its first visitor comes."""

import pytest
from jinja2 import BaseLoader
from starlette.testclient import TestClient

from pairs_site import Settings, create_app
from pairs_site.app import warm_up
from pairs_site.pages.renderer import Renderer
from tests.support import SECRET, shortcuts
from tests.support.folders import write
from tests.support.forms import HTMX, soup
from tests.support.servers import wait_for

PUBLIC = "https://pairs.example"


@pytest.fixture(autouse=True)
def true_warm_up(monkeypatch):
    monkeypatch.setattr(warm_up, "warming_up", shortcuts.TRUE_WARM_UP)


def refuse(*arguments, **options):
    raise AssertionError("A visitor had to wait for this.")


@pytest.mark.parametrize(
    ("settings", "address"),
    [
        (Settings(SECRET, PUBLIC), PUBLIC),
        (Settings(SECRET), "http://127.0.0.1:8000"),
        (Settings(SECRET, network_port=8123), "http://127.0.0.1:8123"),
    ],
    ids=["a base URL", "the usual address", "every address"],
)
def test_the_first_front_page_is_already_drawn(monkeypatch, settings, address):
    monkeypatch.setattr("pairs_site.web.network.own_addresses", lambda: ["192.168.43.7"])
    with TestClient(create_app(settings), address) as client:
        monkeypatch.setattr(Renderer, "page", refuse)
        assert soup(client.get("/")).select("#card-0")


def test_the_first_flip_loads_no_template(monkeypatch):
    with TestClient(create_app(Settings(SECRET, PUBLIC))) as client:
        monkeypatch.setattr(BaseLoader, "load", refuse)
        assert soup(client.post("/", content="card=0", headers=HTMX)).select("#card-0[data-face]")


def test_the_other_languages_are_drawn_before_anybody_asks(monkeypatch):
    draw, languages = Renderer.page, set()

    def noted(renderer, page):
        languages.add(page.lang)
        return draw(renderer, page)

    monkeypatch.setattr(Renderer, "page", noted)
    with TestClient(create_app(Settings(SECRET, PUBLIC))):
        wait_for(lambda: len(languages) == 4)
    assert languages == {"id", "en", "jv", "ar"}


def test_a_faulty_front_page_leaves_the_rest_of_the_site_running(tmp_path):
    write(tmp_path, {"templates/play/page.html": "{{ misspelt }}"})
    app = create_app(Settings(SECRET, PUBLIC, tmp_path))
    with TestClient(app, raise_server_exceptions=False) as client:
        assert [client.get(address).status_code for address in ("/", "/en/faq/")] == [500, 200]
