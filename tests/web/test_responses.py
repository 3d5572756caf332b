import gzip

import brotli
import pytest
from starlette.testclient import TestClient

from pairs_site.pages.renderer import Renderer
from tests.support.forms import FORM, HTMX, Board, soup
from tests.support.wire import assert_secure, assets, exchange

PLAIN = {"accept-encoding": "identity"}


@pytest.fixture(scope="module")
def sheet(client):
    return next(address for address in assets(client.get("/")) if address.endswith(".css"))


@pytest.mark.parametrize(
    ("method", "address", "headers", "body", "status", "caching"),
    [
        ("GET", "/", {}, "", 200, "no-cache"),
        ("GET", "/en/?board=6x6", {}, "", 200, "no-cache"),
        ("GET", "/", {"if-none-match": "*"}, "", 304, "no-cache"),
        ("GET", "/sitemap.xml", {}, "", 200, "no-cache"),
        ("GET", "/robots.txt", {}, "", 200, "no-cache"),
        ("GET", "/healthz", {}, "", 200, "no-store"),
        ("GET", "/en", {}, "", 308, None),
        ("GET", "/?deck=cut-short", {}, "", 400, "no-store"),
        ("GET", "/nothing/", {}, "", 404, "no-store"),
        ("GET", "/a%0Ab", {}, "", 404, "no-store"),
        ("GET", "/static/css/site.0000000000.css", {}, "", 404, "no-store"),
        ("PUT", "/", {}, "", 405, "no-store"),
        ("POST", "/robots.txt", HTMX, "", 405, "private, no-cache"),
        ("POST", "/", FORM, "card=0", 200, "private, no-cache"),
        ("POST", "/", FORM, "card=99", 400, "private, no-cache"),
        ("POST", "/", FORM, "card=0&" * 65, 413, "private, no-cache"),
        ("POST", "/", HTMX, "card=0", 200, "no-store"),
        ("POST", "/", HTMX, "token=x", 400, "no-store"),
        ("POST", "/", HTMX, "card=0&" * 65, 413, "no-store"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else None,
)
def test_every_kind_of_answer_has_its_headers(client, method, address, headers, body, status, caching):
    response = client.request(method, address, headers=headers, content=body, follow_redirects=False)
    assert response.status_code == status
    assert response.headers.get("cache-control") == caching
    assert_secure(response)


@pytest.mark.parametrize("headers", [FORM, HTMX])
def test_a_fault_gets_a_page_with_headers_and_no_detail(app, monkeypatch, headers):
    def fail(*arguments, **options):
        raise RuntimeError("an inner detail")

    monkeypatch.setattr(Renderer, "page", fail)
    monkeypatch.setattr("pairs_site.play.board.changed_parts", fail)
    response = TestClient(app, raise_server_exceptions=False).post("/en/", content="card=0", headers=headers)
    assert response.status_code == 500
    assert "Something went wrong" in response.text
    assert "inner detail" not in response.text
    assert_secure(response)


def test_a_wrong_method_is_told_the_right_ones(client):
    for address in ("/robots.txt", "/healthz", "/en/faq/", "/en/print-cards/"):
        for method in ("POST", "PUT", "OPTIONS"):
            response = client.request(method, address)
            assert (response.status_code, response.headers["allow"]) == (405, "GET, HEAD")
    assert set(client.delete("/").headers["allow"].split(", ")) == {"GET", "HEAD", "POST"}


@pytest.mark.parametrize(("address", "lang"), [("/x", "id"), ("/ar/x/y", "ar"), ("/static/x", "id")])
def test_a_missing_page_speaks_the_language_of_its_address(client, address, lang):
    assert soup(client.get(address)).html["lang"] == lang


def test_the_projector_view_may_be_framed_in_every_state(client):
    board = Board(client, "/?view=projector")
    for response in (board.response, board.post(("card", 0)), board.post(("card", 99))):
        assert_secure(response, ancestors="*")


def test_assets_are_immutable(client):
    addresses = assets(client.get("/"))
    assert {address.rpartition(".")[2] for address in addresses} >= {"css", "js", "svg"}
    for response in map(client.get, addresses):
        assert response.headers["cache-control"] == "public, max-age=31536000, immutable"
        assert_secure(response)


@pytest.mark.parametrize("address", ["/", "/?board=6x6", "/sitemap.xml"])
def test_an_etag_saves_the_body(client, address):
    first = client.get(address)
    etag = first.headers["etag"]
    for wanted in (etag, etag.removeprefix("W/"), f'"other", {etag}'):
        again = client.get(address, headers={"if-none-match": wanted})
        assert (again.status_code, again.content) == (304, b"")
        assert all(again.headers[name] == first.headers[name] for name in ("etag", "cache-control", "vary"))
    other = client.get("/en/").headers["etag"]
    assert client.get(address, headers={"if-none-match": other}).content == first.content


def test_posts_and_errors_are_never_answered_with_304(client):
    anything = {"if-none-match": "*"}
    assert client.post("/", content="card=0", headers=FORM | anything).status_code == 200
    assert client.get("/nothing", headers=anything).status_code == 404


@pytest.mark.parametrize("address", ["/", "/?board=6x6", "/healthz", "/nothing"])
def test_head_gives_the_headers_of_get(client, address):
    head, get = client.head(address), client.get(address)
    assert (head.status_code, head.headers, head.content) == (get.status_code, get.headers, b"")


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [
        ("gzip, deflate, br, zstd", "br"),
        ("gzip, deflate", "gzip"),
        ("GZIP", "gzip"),
        ("br;q=0, gzip", "gzip"),
        ("br ;\tq=0.000, gzip;q=0.001", "gzip"),
        ("br;q=0.2, gzip;q=0.9", "gzip"),
        ("br;q=high, gzip", "gzip"),
        ("*", "br"),
        ("*, br;q=0", "gzip"),
        ("*;q=0, identity", None),
        ("identity, gzip;q=0.5", None),
        ("gzip;q=0", None),
        ("deflate", None),
        ("", None),
    ],
)
def test_compression_follows_what_the_client_accepts(client, sheet, accepted, encoding):
    unpack = {"br": brotli.decompress, "gzip": gzip.decompress, None: bytes}[encoding]
    for address in (sheet, "/", "/?players=2"):
        with client.stream("GET", address, headers={"accept-encoding": accepted}) as response:
            body = b"".join(response.iter_raw())
        assert response.headers.get("content-encoding") == encoding
        assert response.headers["vary"] == "Accept-Encoding"
        assert int(response.headers["content-length"]) == len(body)
        assert unpack(body) == client.get(address, headers=PLAIN).content


def test_an_asset_is_compressed_only_once(client, sheet, monkeypatch):
    first = client.get(sheet, headers={"accept-encoding": "br"})
    monkeypatch.delattr(brotli, "compress")
    assert client.get(sheet, headers={"accept-encoding": "br"}).content == first.content


@pytest.mark.parametrize("path", ["/static/../../pyproject.toml", "/static/css/site.css", "/static/", "*"])
def test_only_the_sites_own_files_are_served(client, path):
    assert exchange(client, "GET", path).status_code == 404
