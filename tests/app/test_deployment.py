"""What visitors get from the files in docs/deploy. tests/rooms/browser/test_nginx.py plays in its rooms."""

import re
import subprocess
from contextlib import closing, contextmanager
from http.client import HTTPSConnection
from itertools import islice
from socketserver import BaseRequestHandler, TCPServer
from threading import Thread

import httpx2
import pytest

from pairs_site.rooms import limits
from tests.support.decks import longest_query
from tests.support.deployment import CONFIG, Deployment
from tests.support.folders import FEW_THEMES, write
from tests.support.forms import FORM, HTMX, soup
from tests.support.rooms import Visitor
from tests.support.site import DATA
from tests.support.wire import assert_secure, assets, play_to_the_end

pytestmark = pytest.mark.slow

PUBLIC = "https://pairs.example.org"
PUPILS, KEYS_A_SECOND = 40, 10


@pytest.fixture(scope="module")
def deployed(tmp_path_factory, program):
    with Deployment(tmp_path_factory.mktemp("nginx"), program, PUBLIC) as deployment:
        deployment.start_relay()
        deployment.start_nginx()
        yield deployment


@pytest.fixture
def site(deployed):
    deployed.start_instances()
    return deployed


@pytest.fixture
def half_site(deployed):
    """Only the second instance runs."""
    deployed.start_instances(deployed.ports[1])
    if deployed.ports[0] in deployed.instances:
        deployed.stop_instance(deployed.ports[0])
    return deployed


def test_a_game_spans_two_instances_and_outlives_one(site):
    before = list(map(site.posts_to, site.ports))

    def stop_one():
        assert all(site.posts_to(port) > count for port, count in zip(site.ports, before, strict=True))
        site.stop_instance(site.ports[0])

    play_to_the_end(site.client, "/en/", midway=stop_one)


def test_any_post_reaches_the_living_instance(half_site):
    for _ in range(4):
        assert half_site.client.post("/buat-kartu/", data={"pairs": "a = b\nc = d"}).status_code == 200
        assert half_site.client.post("/", content="card=0", headers=FORM).status_code == 200


@contextmanager
def an_instance_that_hangs_up(site):
    class HangUp(BaseRequestHandler):
        def handle(self):
            self.request.recv(1)

    class Failing(TCPServer):
        allow_reuse_address = True

    with Failing(("127.0.0.1", site.ports[0]), HangUp) as failing:
        Thread(target=failing.serve_forever).start()
        try:
            yield
        finally:
            failing.shutdown()


@pytest.mark.parametrize(
    ("headers", "body", "statuses"),
    [
        (HTMX, "card=0", {200}),
        (FORM, "card=0", {200, 502}),
        (HTMX, "x" * 10_000, {413, 502}),
        (HTMX | {"content-type": "multipart/form-data; boundary=a"}, "--a\r\n--a--", {400, 502}),
    ],
    ids=["a move", "a plain post", "too large for a move", "a small upload"],
)
def test_only_a_move_is_sent_again_after_it_reached_an_instance(half_site, headers, body, statuses):
    with an_instance_that_hangs_up(half_site):
        answers = [half_site.client.post("/", content=body, headers=headers) for _ in range(12)]
    assert {answer.status_code for answer in answers} == statuses


def test_pages_come_from_disk_and_only_posts_and_queries_need_the_service(site):
    live = httpx2.get(f"http://127.0.0.1:{site.ports[0]}/en/", timeout=60, trust_env=False).text
    site.stop_instances()
    page = site.client.get("/en/")
    assert page.text == live
    for address in ("/", "/ar/", "/sitemap.xml", "/robots.txt", *assets(page)):
        assert site.client.head(address).status_code == 200

    private = {"referer": f"{PUBLIC}/?name1=Pupil"}
    for response in (site.client.post("/en/", headers=private), site.client.get("/en/?name1=Pupil")):
        assert (response.status_code, response.headers["cache-control"]) == (502, "no-store")
        assert_secure(response)
    assert " GET /en/ 502 127.0.0.1:" in site.logs()["pairs-site.log"]
    assert not site.logs_that_hold("Pupil")

    site.start_instances()
    assert site.client.post("/en/", content="card=0", headers=HTMX).status_code == 200


@pytest.mark.parametrize(
    ("method", "address", "status", "caching"),
    [
        ("GET", "/", 200, "no-cache"),
        ("GET", "/?players=2", 200, "no-cache"),
        ("GET", "/healthz", 200, "no-store"),
        ("GET", "/en", 308, None),
        ("GET", "/static/absent.css", 404, "no-store"),
        ("GET", "/.pairs-site.json", 404, "no-store"),
        ("PUT", "/", 405, "no-store"),
        ("TRACE", "/", 405, "no-store"),
        ("POST", "/", 200, "private, no-cache"),
    ],
)
def test_headers_come_once_whoever_answers(site, method, address, status, caching):
    response = site.client.request(method, address, headers={"host": "forged.example"})
    assert (response.status_code, response.headers.get("cache-control")) == (status, caching)
    assert response.headers["strict-transport-security"] == "max-age=31536000"
    assert "forged" not in response.text + response.headers.get("location", "")
    assert_secure(response)


def test_files_are_compressed_and_cached(site):
    page = site.client.get("/", headers={"accept-encoding": "gzip"})
    assert page.headers["content-type"] == "text/html; charset=utf-8"
    assert site.client.get("/", headers={"if-none-match": page.headers["etag"]}).status_code == 304
    for address in assets(page):
        response = site.client.get(address, headers={"accept-encoding": "gzip"})
        assert response.headers["cache-control"] == "public, max-age=31536000, immutable"
        assert response.headers.get("content-encoding") == "gzip" or len(response.content) <= 200
        assert response.headers["vary"] == "Accept-Encoding"
        assert_secure(response)
    flip = site.client.post("/", content="card=0", headers=HTMX | {"accept-encoding": "gzip"})
    assert page.headers["content-encoding"] == flip.headers["content-encoding"] == "gzip"
    assert flip.headers["cache-control"] == "no-store"


def test_the_projector_view_stays_embeddable(site):
    assert_secure(site.client.get("/?view=projector"), ancestors="*")
    assert_secure(site.client.post("/?view=projector", content="card=0", headers=FORM), ancestors="*")


def test_plain_http_leads_to_the_true_name(site):
    response = site.client.get(
        f"http://127.0.0.1:{site.plain_port}/en/?a=b", headers={"host": "forged.example"}
    )
    assert (response.status_code, response.headers["location"]) == (308, f"{PUBLIC}/en/?a=b")
    assert not site.logs()["main-access.log"]
    assert_secure(response)


@pytest.mark.parametrize("version", ["1.1", "2"])
def test_the_longest_link_passes_also_as_referer(site, program, version):
    query = longest_query()
    curl = [
        program("curl"),
        f"--http{version}",
        "--silent",
        "--noproxy",
        "*",
        "--output",
        site.folder / "answer",
    ]
    curl += ["--cacert", site.folder / "fullchain.pem", "--referer", f"{PUBLIC}/ar/?{query}"]
    curl += ["--write-out", "%{http_version} %{http_code}"]
    for path, status, *options in [("/ar/", 200), ("/ar/", 200, "--data", "card=0"), ("/ar", 308)]:
        command = [*curl, *options, f"{site.client.base_url}{path}?{query}"]
        assert subprocess.run(command, capture_output=True, text=True).stdout == f"{version} {status}"


def test_the_largest_upload_passes_and_the_service_explains_a_larger_one(site):
    editor = next(page.route for page in DATA.routes.values() if page.layout == "deck")
    words = b"cat,kucing\ndog,anjing\n"
    accepted = site.client.post(editor, files={"file": ("words.csv", words.ljust(512 * 1024, b"\n"))})
    assert len(soup(accepted).select("[data-pair]")) == 2
    refused = site.client.post(editor, files={"file": ("long.xlsx", b"PK\x03\x04".ljust(8_000_000, b"\0"))})
    assert refused.status_code == 413
    assert soup(refused).select_one("main")


def test_nginx_itself_refuses_a_huge_body(site):
    with closing(HTTPSConnection("127.0.0.1", site.port, context=site.tls)) as connection:
        connection.request("POST", "/", headers={"content-length": str(10**9)})
        with connection.getresponse() as answer:
            response = httpx2.Response(answer.status, headers=answer.getheaders(), content=answer.read())
    assert response.status_code == 413
    assert_secure(response)


def test_a_critical_error_of_nginx_logs_no_query(site):
    loop = site.folder / "public/loop"
    loop.symlink_to(loop)  # Like a folder that nginx may not read, it fails at the level "crit".
    site.client.get("/loop", headers={"referer": f"{PUBLIC}/?name1=Pupil"})
    loop.unlink()
    assert not site.logs_that_hold("Pupil")


def test_a_class_behind_one_address_is_never_refused(site):
    # A busy machine may be too slow to reach the limit, so the figures are checked as well.
    assert int(re.search(r"rate=(\d+)r/s", CONFIG)[1]) > PUPILS * KEYS_A_SECOND
    assert int(re.search(r"burst=(\d+)", CONFIG)[1]) > 2 * PUPILS * KEYS_A_SECOND
    link = "/?board=6x6"
    arrival = [(f"GET {address}", "") for address in (link, *assets(site.client.get(link)))]
    two_seconds = [(f"POST {link}", "card=0")] * 2 * KEYS_A_SECOND  # as when a stalled line lets them go
    heads = site.rush("127.0.0.2", PUPILS, arrival + two_seconds)
    assert [head[:3] for head in heads] == ["200"] * PUPILS * (len(arrival + two_seconds) + 1)


def test_a_flood_is_refused_and_other_addresses_are_not(site):
    site.stop_instances()  # or the flood would be only as fast as the service
    heads = site.rush("127.0.0.3", 10, [("POST /?name1=Pupil", "card=0")] * 600)
    refused = [head for head in heads if head.startswith("429")]
    assert refused
    assert "Content-Security-Policy: default-src" in refused[0]
    assert {head[:3] for head in site.rush("127.0.0.4", 1, [("POST /", "card=0")] * 600)} == {"502", "200"}
    assert not site.logs_that_hold("Pupil")


def listening(visitor):
    """Opens the room's stream, with as many tokens as the host of a large class holds."""
    fields = {"seat": visitor.seat, "held": visitor.held * 60}
    return visitor.client.stream("POST", f"{visitor.link}&listen=1", data=fields, headers=HTMX)


def test_a_stream_brings_each_message_as_it_happens(site):
    host = Visitor.host(site.client)
    with listening(host) as stream:
        assert int(stream.request.headers["content-length"]) >= 10_000  # more than any move
        assert stream.headers["content-type"].startswith("text/event-stream")
        assert "content-encoding" not in stream.headers
        assert stream.headers["x-content-type-options"] == "nosniff"
        lines = stream.iter_lines()
        for name in ("Pupil One", "Pupil Two"):
            host.guest(name)
            assert any(name in line for line in islice(lines, 200))
    for private in ("Pupil", host.seat, host.link.partition("=")[2]):
        assert not site.logs_that_hold(private)


def test_a_stream_is_sent_again_after_it_reached_an_instance(half_site):
    host = Visitor.host(half_site.client)
    with an_instance_that_hangs_up(half_site):
        for _ in range(limits.STREAMS_OF_A_SEAT):
            with listening(host) as stream:
                assert stream.status_code == 200


def test_nginx_allows_an_address_more_streams_than_both_instances_do():
    assert int(re.search(r"limit_conn \S+ (\d+);", CONFIG)[1]) > 2 * limits.STREAMS_FROM_AN_ADDRESS


def test_without_a_relay_the_other_instance_refuses_a_room_and_logs_the_remedy(deployed, monkeypatch):
    site = deployed
    monkeypatch.setattr(site, "relay_url", "")
    site.stop_instances()
    site.start_instances()
    try:
        opened = site.client.post("/en/join/", data={"open": "turns"})
        pages = [Visitor(site.client, site.client.get(opened.headers["location"])) for _ in range(4)]
        assert {page.cause for page in pages} == {"", "elsewhere"}
        assert len(site.logs_that_hold("PAIRS_RELAY_URL=redis://")) == 1
    finally:
        site.stop_instances()


def test_two_releases_side_by_side_lose_no_asset(half_site, tmp_path):
    site = half_site
    write(tmp_path, FEW_THEMES | {"static/css/_base.css": "body { margin: 1px; }"})
    site.start_instances(PAIRS_SITE_DIR=str(tmp_path))
    pages = [site.client.get("/?board=2x3") for _ in range(4)]
    releases = {soup(page).select_one("#game")["data-release"] for page in pages}
    assert len(releases) == 2
    sheets = {soup(page).select_one("[rel=stylesheet]")["href"] for page in pages}
    assert [site.client.get(sheet).status_code for sheet in sheets for _ in range(4)] == [200] * 8
    own = HTMX | {"pairs-release": releases.pop()}
    assert {site.client.post("/", content="card=0", headers=own).status_code for _ in range(4)} == {200, 409}
    assert site.client.get("/static/none.css").status_code == 404
    site.stop_instance(site.ports[0])
