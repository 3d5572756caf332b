"""docs/deploy/nginx.conf under real nginx, before two instances started by the systemd unit's command."""

import re
import socket
import ssl
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPSConnection
from pathlib import Path
from socketserver import BaseRequestHandler, TCPServer
from threading import Thread

import httpx2
import pytest

from pairs_site.cli import main
from tests.support import ROOT, SECRET
from tests.support.decks import longest_query
from tests.support.forms import FORM, HTMX, soup
from tests.support.servers import environment, free_port, running
from tests.support.site import DATA
from tests.web.wire import assert_secure, assets, play_to_the_end

pytestmark = pytest.mark.slow

CONFIG = (ROOT / "docs/deploy/nginx.conf").read_text()
UNIT = (ROOT / "docs/deploy/pairs-site.service").read_text()
PUBLIC = "https://pairs.example.org"
PUPILS, KEYS_A_SECOND = 40, 10

# What the file relies on in Debian's own nginx.conf, and a place for all that nginx writes.
MAIN = """
daemon off; master_process off; pid nginx.pid; error_log main-error.log;
events {{ worker_connections 768; }}
http {{
    include {types}; access_log main-access.log; gzip on;
    client_body_temp_path temp; proxy_temp_path temp;
    fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
    include pairs-site.conf;
}}
"""


def substituted(text, changes):
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, str(new))
    return text


class Deployment(ExitStack):
    def __init__(self, folder, program):
        super().__init__()
        self.folder, self.program = folder, program
        self.ports, self.instances = [free_port(), free_port()], {}

    def start_instances(self):
        """Starts those that are not running."""
        env = environment(PAIRS_SECRET=SECRET, PAIRS_BASE_URL=PUBLIC)
        for port in self.ports:
            if port not in self.instances:
                changes = {"/opt/pairs-site/.venv/bin": Path(sys.executable).parent, "%i": port}
                command = [
                    *substituted(re.search("ExecStart=(.*)", UNIT)[1], changes).split(),
                    "--access-log",
                ]
                with (self.folder / f"{port}.log").open("a") as log:
                    self.instances[port] = self.enter_context(running(command, port, env, stdout=log))

    def stop_instance(self, port):
        self.instances[port].terminate()
        self.instances.pop(port).wait()

    def posts_to(self, port):
        return (self.folder / f"{port}.log").read_text().count("POST")

    def logs(self):
        # nginx logs after it answers. It is one process here, so another answer means that it has.
        self.client.head("/robots.txt")
        return {log.name: log.read_text() for log in self.folder.glob("*.log")}

    def logs_that_hold(self, text):
        return [name for name, log in self.logs().items() if text in log]

    def start_nginx(self):
        nginx, folder = self.program("nginx"), self.folder
        request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test"
        request += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        subprocess.run([self.program("openssl"), *request.split()], cwd=folder, check=True)
        self.tls = ssl.create_default_context(cafile=folder / "fullchain.pem")
        assert main(["build", str(folder / "public"), "--base-url", PUBLIC]) == 0

        self.plain_port, self.port = free_port(), free_port()
        changes = {
            ":8000 ": f":{self.ports[0]} ",
            ":8001 ": f":{self.ports[1]} ",
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "[::]:80;": f"127.0.0.1:{free_port()};",  # not every machine has IPv6
            "[::]:443 ": f"127.0.0.1:{free_port()} ",
            "/etc/letsencrypt/live/pairs.example.org": folder,
            "/var/log/nginx": folder,
            "/var/www/pairs-site": folder / "public",
        }
        (folder / "pairs-site.conf").write_text(substituted(CONFIG, changes))
        built = subprocess.run([nginx, "-V"], capture_output=True, text=True).stderr
        types = Path(re.search(r"--conf-path=(\S+)", built)[1]).with_name("mime.types")
        (folder / "nginx.conf").write_text(MAIN.format(types=types))
        self.enter_context(running((nginx, "-p", folder, "-c", "nginx.conf"), self.port))
        address = f"https://127.0.0.1:{self.port}"
        self.client = self.enter_context(httpx2.Client(base_url=address, verify=self.tls, timeout=60))

    def rush(self, source, visitors, requests):
        """From each of many connections at one address, sends all the requests at once. Returns the heads."""
        text = "".join(
            f"{line} HTTP/1.1\r\nHost: a\r\nHX-Request: true\r\nContent-Length: {len(body)}\r\n\r\n{body}"
            for line, body in requests
        )
        text += "GET / HTTP/1.0\r\n\r\n"  # which closes the connection

        def visit(_):
            plain = socket.create_connection(("127.0.0.1", self.port), 60, (source, 0))
            with (
                self.tls.wrap_socket(plain, server_hostname="127.0.0.1") as line,
                line.makefile("rb") as read,
            ):
                line.sendall(text.encode())
                return read.read().decode(errors="replace")

        with ThreadPoolExecutor(visitors) as pool:
            answers = "".join(pool.map(visit, range(visitors)))
        return re.findall(r"HTTP/1.1 (\d{3} .*?)\r\n\r\n", answers, re.DOTALL)


@pytest.fixture(scope="module")
def deployed(tmp_path_factory, program):
    with Deployment(tmp_path_factory.mktemp("nginx"), program) as deployment:
        deployment.start_nginx()
        yield deployment


@pytest.fixture
def site(deployed):
    deployed.start_instances()
    return deployed


def test_a_game_spans_two_instances_and_outlives_one(site):
    before = list(map(site.posts_to, site.ports))

    def stop_one():
        assert all(site.posts_to(port) > count for port, count in zip(site.ports, before, strict=True))
        site.stop_instance(site.ports[0])

    play_to_the_end(site.client, "/en/", midway=stop_one)


def test_any_post_reaches_the_living_instance(site):
    site.stop_instance(site.ports[0])
    for _ in range(4):
        assert site.client.post("/buat-kartu/", data={"pairs": "a = b\nc = d"}).status_code == 200
        assert site.client.post("/", content="card=0", headers=FORM).status_code == 200


@pytest.mark.parametrize(
    ("headers", "body", "statuses"),
    [(HTMX, "card=0", {200}), (FORM, "card=0", {200, 502}), (HTMX, "x" * 10_000, {413, 502})],
    ids=["a move", "a plain post", "too large for a move"],
)
def test_only_a_move_is_sent_again_after_it_reached_an_instance(site, headers, body, statuses):
    class HangUp(BaseRequestHandler):
        def handle(self):
            self.request.recv(1)

    class Failing(TCPServer):
        allow_reuse_address = True

    site.stop_instance(site.ports[0])
    with Failing(("127.0.0.1", site.ports[0]), HangUp) as failing:
        Thread(target=failing.serve_forever).start()
        try:
            answers = [site.client.post("/", content=body, headers=headers) for _ in range(12)]
        finally:
            failing.shutdown()
    assert {answer.status_code for answer in answers} == statuses


def test_pages_come_from_disk_and_only_posts_and_queries_need_the_service(site):
    live = httpx2.get(f"http://127.0.0.1:{site.ports[0]}/en/", trust_env=False).text
    for port in site.ports:
        site.stop_instance(port)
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
    accepted = site.client.post(editor, files={"file": ("words.csv", words.ljust(64 * 1024, b"\n"))})
    assert len(soup(accepted).select("[data-pair]")) == 2
    refused = site.client.post(editor, files={"file": ("photo.jpg", bytes(3_000_000))})
    assert refused.status_code == 413
    assert soup(refused).select_one("main")


def test_nginx_itself_refuses_a_huge_body(site):
    with closing(HTTPSConnection("127.0.0.1", site.port, context=site.tls)) as connection:
        connection.request("POST", "/", headers={"content-length": str(10**9)})
        with connection.getresponse() as answer:
            response = httpx2.Response(answer.status, headers=answer.getheaders(), content=answer.read())
    assert response.status_code == 413
    assert_secure(response)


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
    for port in site.ports:
        site.stop_instance(port)  # or the flood would be only as fast as the service
    heads = site.rush("127.0.0.3", 10, [("POST /?name1=Pupil", "card=0")] * 600)
    refused = [head for head in heads if head.startswith("429")]
    assert refused
    assert "Content-Security-Policy: default-src" in refused[0]
    assert {head[:3] for head in site.rush("127.0.0.4", 1, [("POST /", "card=0")] * 600)} == {"502", "200"}
    assert not site.logs_that_hold("Pupil")
