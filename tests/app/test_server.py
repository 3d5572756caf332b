"""Real server processes."""

import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import httpx2
import pytest

from tests.support import ROOT, SECRET
from tests.support.decks import longest_query
from tests.support.folders import FEW_THEMES, write
from tests.support.forms import HTMX, Board, soup
from tests.support.servers import QUICK_PAIRS_SITE, environment, free_port, running, two_workers, wait_for
from tests.support.wire import assert_secure, faces, play_to_the_end

pytestmark = pytest.mark.slow

SERVE = (*QUICK_PAIRS_SITE, "serve")
UVICORN = (sys.executable, "-m", "uvicorn", "pairs_site.asgi:app")
GRANIAN = (sys.executable, "-m", "granian", "--interface", "asgi", "pairs_site.asgi:app")


@pytest.fixture
def log(tmp_path):
    return tmp_path / "output"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write(tmp_path_factory.mktemp("site"), FEW_THEMES)


@pytest.fixture
def start(log, folder):
    """Runs a server with its output in `log`, and yields the process and a client."""

    @contextmanager
    def start(*command, **variables):
        port = free_port()
        env = environment(**{"PAIRS_SECRET": SECRET, "PAIRS_SITE_DIR": str(folder)} | variables)
        with (
            log.open("w") as output,
            running((*command, "--port", port), port, env, stdout=output, stderr=output, cwd=ROOT) as process,
            httpx2.Client(base_url=f"http://127.0.0.1:{port}", timeout=60) as client,
        ):
            yield process, client

    return start


def test_serve_needs_no_settings_outlives_a_restart_and_logs_no_request(start, log):
    with start(*SERVE, PAIRS_SECRET="", PAIRS_SITE_DIR="") as (_, client):
        begun = Board(client, "/en/?day=2026-03-04")
        deal = faces(begun, htmx=True)
    with start(*SERVE, PAIRS_SECRET="", PAIRS_SITE_DIR="") as (_, client):
        begun.client = client
        assert begun.post(("card", 0), htmx=True).status_code == 200
        assert faces(Board(client, "/en/?day=2026-03-04"), htmx=True) == deal
        board = play_to_the_end(client, "/en/?board=2x3")
    assert board.page.select_one("link[rel=canonical]")["href"] == f"{client.base_url}/en/"
    assert "server" not in board.response.headers
    assert "/en/" not in log.read_text()


def test_the_access_log_holds_no_token_or_query(start, log):
    with start(*SERVE, "--access-log") as (_, client):
        board = play_to_the_end(client, "/en/?board=2x3&name1=Pupil")
        client.get(f"/?token={board.token}&deck=1Words", headers={"x-forwarded-for": "192.0.2.1"})
    text = log.read_text()
    assert '"POST /en/ HTTP/1.1" 200' in text
    assert '192.0.2.1:0 - "GET / HTTP/1.1" 400' in text
    assert not any(word in text for word in (board.token[:8], "Pupil", "Words", SECRET))


@pytest.mark.parametrize("command", [UVICORN, (*GRANIAN, "--access-log")], ids=["uvicorn", "granian"])
def test_another_server_logs_no_query_even_in_a_fault(start, log, tmp_path, command):
    write(tmp_path / "site", FEW_THEMES | {"templates/pages/gallery.html": "{{ {}[asked] }}"})
    with start(*command, PAIRS_SITE_DIR=str(tmp_path / "site")) as (_, client):
        wait_for(lambda: client.get("/en/?name1=Pupil").is_success)
        assert client.get("/tema/?q=Pupil").status_code == 500
        wait_for(lambda: "UndefinedError" in log.read_text())
    text = log.read_text()
    assert '"GET /en/ HTTP/1.1" 200' in text
    assert 'gallery.html", line 1' in text
    assert "Pupil" not in text


@pytest.mark.parametrize("command", [UVICORN, GRANIAN, (*SERVE, "--reload")])
def test_a_single_worker_of_any_server_opens_rooms(start, command):
    with start(*command) as (_, client):
        assert client.post("/gabung/", data={"open": "turns"}).status_code == 303


def test_workers_share_a_game_and_finish_their_requests_before_they_stop(start, log):
    with start(*SERVE, "--workers", 2) as (process, client):
        client.headers["connection"] = "close"
        with two_workers(log) as only:
            assert log.read_text().count("Rooms are off") == 1
            assert "PAIRS_RELAY_URL=redis://" in log.read_text()
            assert 'id="invite"' not in client.get("/").text
            only(0)
            play_to_the_end(client, "/?board=2x3", midway=lambda: only(1))

        with socket.create_connection(("127.0.0.1", client.base_url.port), timeout=60) as slow:
            slow.sendall(b"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 6\r\nExpect: 100-continue\r\n\r\n")
            assert b"100 Continue" in slow.recv(100)
            process.terminate()
            wait_for(lambda: "Waiting for connections to close" in log.read_text())
            slow.sendall(b"card=0")
            assert slow.recv(100).startswith(b"HTTP/1.1 200")
        assert process.wait(60) == 0
    assert log.read_text().count("Finished server process") == 2
    assert "Traceback" not in log.read_text()


def test_serve_takes_the_longest_link_and_refuses_an_endless_head(start, log):
    with start(*SERVE) as (_, client):
        link = f"{client.base_url}/en/?{longest_query()}"
        for _ in range(10):  # on one connection, whose requests must not add up
            assert client.get(link, headers={"referer": link}).status_code == 200
        assert client.post(link, content="card=0", headers=HTMX | {"referer": link}).status_code == 200
        assert client.post("/en/make-cards/", files={"file": b"a" * 1_000_000}).status_code == 413
        assert client.get("/en/?" + "a" * 20_000).status_code == 414
        refused = client.get("/", headers={"padding": "a" * 70_000})
        assert (refused.status_code, "too large" in refused.text) == (400, True)

        chunked = b"POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n"
        for opening in (b"GET /", b"GET / HTTP/1.1\r\nA: ", chunked + b"0\r\nTrailer: "):
            with (
                socket.create_connection(("127.0.0.1", client.base_url.port), timeout=60) as line,
                pytest.raises(ConnectionError),
            ):
                line.sendall(opening + b"a" * 30_000_000)
    assert "Traceback" not in log.read_text()


@pytest.mark.parametrize("flags", ["", "--workers 2", "--reload", "--host 0.0.0.0"])
def test_serve_says_that_its_port_is_in_use(flags):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        command = (*SERVE, "--port", str(port), *flags.split())
        ended = subprocess.run(
            command, env=environment(), capture_output=True, text=True, timeout=60, cwd=ROOT
        )
    [line] = ended.stderr.splitlines()
    assert ended.returncode == 1
    assert line.startswith(f"Port {port} is already in use.")


def test_ctrl_c_ends_serve_quietly(start, log):
    with start(*SERVE) as (process, client):
        client.get("/healthz")
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 0
    assert "Traceback" not in log.read_text()


def test_reload_picks_up_an_edit_and_keeps_the_game(start, log, tmp_path):
    robots = tmp_path / "site/templates/robots.txt"
    robots.parent.mkdir(parents=True)
    robots.write_text("before")

    def edit():
        robots.write_text("after")
        wait_for(lambda: client.get("/robots.txt").text == "after\n")

    with start(*SERVE, "--reload", PAIRS_SECRET="", PAIRS_SITE_DIR=str(tmp_path / "site")) as (_, client):
        wait_for(lambda: client.get("/robots.txt").text == "before\n")
        play_to_the_end(client, "/?board=2x3", midway=edit)
    assert ".venv" not in re.search(r"Will watch.*", log.read_text())[0]


def test_granian_plays_a_game(start):
    with start(*GRANIAN) as (_, client):
        client.headers["host"] = "forged.example"
        wait_for(lambda: client.get("/healthz").is_success)
        assert_secure(play_to_the_end(client, "/ar/?board=2x3").response)
        assert soup(client.get("/")).select_one("link[rel=canonical]")["href"] == f"{client.base_url}/"
        assert client.head("/").headers["content-length"] == client.get("/").headers["content-length"]
        assert client.post("/", content=b"x" * 9000).status_code == 413


@pytest.mark.parametrize(
    ("command", "secret"),
    [((*UVICORN, "--workers", "2"), ""), (UVICORN, ""), (UVICORN, "short"), (GRANIAN, "")],
    ids=["uvicorn workers", "uvicorn", "short secret", "granian"],
)
def test_other_servers_refuse_to_start_without_a_good_secret(command, secret):
    command = (*command, "--port", str(free_port()))
    ended = subprocess.run(
        command, env=environment(PAIRS_SECRET=secret), capture_output=True, text=True, timeout=60
    )
    assert ended.returncode or "failed to start" in ended.stderr  # uvicorn's parent always exits with 0
    assert "pairs-site secret" in ended.stderr
    assert "Traceback" not in ended.stderr
