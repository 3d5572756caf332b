"""The app's address and its keys."""

import logging
import re

import httpx2
import pytest
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.testclient import TestClient

from pairs_site import ConfigError, Settings, create_app
from tests.support import SECRET
from tests.support.folders import FEW_THEMES, write
from tests.support.forms import FORM, HTMX, Board, soup
from tests.support.servers import in_thread
from tests.support.wire import assert_secure, assets, faces, play_to_the_end

pytestmark = pytest.mark.slow

NEW_SECRET = "another secret that is also long enough"
FORGED = {
    "host": "forged.example",
    "x-forwarded-host": "forged.example",
    "x-forwarded-prefix": "/forged",
    "forwarded": "host=forged.example",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write(tmp_path_factory.mktemp("site"), FEW_THEMES)


@pytest.fixture(scope="module")
def prefixed(folder):
    return create_app(Settings(SECRET, "https://school.example/fun/games/", folder))


@pytest.fixture(scope="module")
def homeless(folder):
    """An app that has not been told its address."""
    return create_app(Settings(SECRET, site_dir=folder))


def stripping(app, prefix, root_path=""):
    """A proxy that takes the prefix off, before a server that may put it back as `root_path`."""

    async def proxy(scope, receive, send):
        assert scope["path"].startswith(prefix)
        path = root_path + scope["path"].removeprefix(prefix)
        await app(scope | {"path": path, "root_path": root_path}, receive, send)

    return proxy


def mounted(app, prefix):
    return Starlette(routes=[Mount(prefix, app, name="pairs")])


def assert_works_under(client, prefix, public):
    response = play_to_the_end(client, f"{prefix}/en/?board=2x3").response
    page = soup(response)
    assert page.select_one("link[rel=canonical]")["href"] == f"{public}{prefix}/en/"
    links = {tag.get("href") or tag["action"] for tag in page.select("a[href^='/'], form")}
    for address in (*links, *assets(response)):
        assert address.startswith(f"{prefix}/")
        assert client.head(address).status_code == 200, address
    assert f"<loc>{public}{prefix}/en/</loc>" in client.get(f"{prefix}/sitemap.xml").text
    moved = client.get(f"{prefix}/en?board=6x6", follow_redirects=False)
    assert moved.headers["location"] == f"{prefix}/en/?board=6x6"
    missing = client.get(f"{prefix}/en/nothing")
    assert (missing.status_code, soup(missing).html["lang"]) == (404, "en")
    assert_secure(missing)


@pytest.mark.parametrize(
    "front",
    [
        lambda app: app,
        lambda app: stripping(app, "/fun/games"),
        lambda app: stripping(app, "/fun/games", root_path="/fun/games"),
        lambda app: mounted(app, "/fun/games"),
        lambda app: stripping(mounted(app, "/games"), "/fun"),
    ],
    ids=["kept", "stripped", "root path", "mounted", "stripped and mounted"],
)
def test_the_site_works_under_a_prefix(prefixed, front):
    assert_works_under(TestClient(front(prefixed)), "/fun/games", "https://school.example")


def test_a_mount_adds_its_path_to_a_base_url_that_has_none(app):
    assert_works_under(TestClient(mounted(app, "/games")), "/games", "https://pairs.example")


def test_a_mount_needs_no_base_url(homeless):
    with (
        in_thread(mounted(homeless, "/games")) as address,
        httpx2.Client(base_url=address, timeout=60) as client,
    ):
        assert_works_under(client, "/games", address)


def test_the_bare_prefix_leads_to_the_game_and_health_needs_none(prefixed):
    client = TestClient(prefixed, follow_redirects=False)
    assert client.get("/fun/games").headers["location"] == "/fun/games/"
    assert client.get("/healthz").text == client.get("/fun/games/healthz").text == "ok\n"


@pytest.mark.parametrize("which", ["app", "homeless"])
def test_a_forged_host_reaches_no_answer(request, which):
    with (
        in_thread(request.getfixturevalue(which)) as address,
        httpx2.Client(base_url=address, headers=FORGED, timeout=60) as client,
    ):
        sitemap = client.get("/sitemap.xml")
        answers = [
            sitemap,
            *map(client.get, ["/robots.txt", "/en", "/nothing", f"{address}//forged.example"]),
        ]
        for path in re.findall(r"<loc>https?://[^/]+(/en/[^<]*)", sitemap.text):
            answers += [client.get(path), client.get(f"{path}?players=2"), client.get(path[:-1])]
            answers.append(client.post(path, content="pairs=cat%0Adog", headers=FORM))
        answers += [client.post("/", content="token=x", headers=headers) for headers in (FORM, HTMX)]
        answers.append(play_to_the_end(client, "/?board=2x3").response)
    assert {answer.status_code for answer in answers} >= {200, 308, 400, 404}
    for answer in answers:
        assert "forged" not in answer.text + str(answer.headers.raw), answer.url


def test_a_redirect_keeps_the_query_and_stays_one_header(client):
    response = client.get("/en?name1=%0D%0Ax:y&players=2", follow_redirects=False)
    assert response.headers["location"] == "/en/?name1=%0D%0Ax%3Ay&players=2"


def test_rotating_the_secret_keeps_games_and_their_deals(client):
    both, retired = (TestClient(create_app(Settings(s))) for s in ([NEW_SECRET, SECRET], [NEW_SECRET]))
    deal = faces(Board(client))
    running = Board(client)
    running.press("card", 0)
    running.client = both
    assert faces(running) == deal
    challenge = play_to_the_end(client).page.select_one("[href*='deal='], [value*='deal=']")
    link = "/?" + re.search(r"deal=[\w-]+", str(challenge))[0]
    assert faces(Board(both, link, seed=1)) == deal

    fresh = Board(both)
    assert faces(fresh) != deal
    fresh.client = running.client = retired
    assert fresh.post(("card", 0)).status_code == 200
    assert running.post(("card", 0)).status_code == 400
    assert Board(retired, link).page.select_one(".notice")


def test_the_app_needs_a_secret():
    with pytest.raises(ConfigError, match="pairs-site secret"):
        create_app(Settings())


@pytest.mark.parametrize("address", ["/games/?name1=Pupil", "/games/%3Fname1=Pupil"])
def test_a_mounted_app_keeps_queries_out_of_uvicorns_log(app, caplog, monkeypatch, address):
    with in_thread(mounted(app, "/games")) as origin, caplog.at_level("INFO", "uvicorn.access"):
        monkeypatch.setattr(logging.getLogger("uvicorn.access"), "handlers", [caplog.handler])
        httpx2.get(origin + address, trust_env=False, timeout=60)
    assert '"GET /games/ HTTP/1.1"' in caplog.text
    assert "Pupil" not in caplog.text
