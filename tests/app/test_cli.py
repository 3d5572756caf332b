import json
import os
import re
import subprocess

import ifaddr
import pytest
import uvicorn
from starlette.testclient import TestClient

import pairs_site
from pairs_site import Settings, create_app
from pairs_site.app.protocol import MAX_HEAD
from pairs_site.app.routes import MAX_ADDRESS, MAX_QUERY_FIELDS
from pairs_site.cli import main
from pairs_site.engine.play import MAX_ACTIONS
from pairs_site.web.forms import MAX_BODY
from pairs_site.web.uploads import LONGEST_SILENCE
from tests.support import ROOT, SECRET
from tests.support.folders import SMALL_SITE, write
from tests.support.forms import soup
from tests.support.rooms import Visitor
from tests.support.servers import environment

pytestmark = pytest.mark.slow

MANUAL = ROOT / "docs/reference/commands.md"


@pytest.fixture(autouse=True)
def started(monkeypatch):
    """What `serve` asks of uvicorn. It also writes to the environment, so it gets a copy."""
    calls = []
    monkeypatch.setattr(uvicorn, "run", lambda app, **options: calls.append(options))
    monkeypatch.setattr("pairs_site.app.server._require_free_port", lambda host, port: None)
    monkeypatch.setattr(os, "environ", environment())
    return calls


@pytest.fixture
def secret_file(tmp_path, monkeypatch):
    monkeypatch.setattr("pairs_site.app.kept_secret.user_state_dir", lambda name: tmp_path / "state" / name)
    return tmp_path / "state/pairs-site/secret"


def secret_of(*arguments):
    assert main(["serve", *arguments]) == 0
    return os.environ.pop("PAIRS_SECRET")


def test_serve_keeps_one_secret_that_only_its_user_can_read(secret_file):
    assert secret_of() == secret_of("--workers", "2") == secret_file.read_text().strip()
    assert list(secret_file.parent.iterdir()) == [secret_file]
    assert secret_file.stat().st_mode & 0o777 == 0o600
    secret_file.chmod(0o644)
    assert secret_of() and secret_file.stat().st_mode & 0o777 == 0o600


def test_a_given_secret_is_not_kept(secret_file):
    os.environ["PAIRS_SECRET"] = SECRET
    assert (secret_of(), secret_file.exists()) == (SECRET, False)


@pytest.mark.parametrize("obstacle", ["state", "state/pairs-site/secret"])
def test_serve_stops_if_it_cannot_keep_a_secret(capsys, started, secret_file, tmp_path, obstacle):
    write(tmp_path, {obstacle: ""})
    assert (main(["serve"]), started) == (1, [])
    [line] = capsys.readouterr().err.splitlines()
    assert str(secret_file) in line and "PAIRS_SECRET" in line


def test_secret_prints_a_new_usable_one_each_time(capsys):
    assert main(["secret"]) == main(["secret"]) == 0
    assert len(set(Settings(capsys.readouterr().out.split()).secrets)) == 2


@pytest.mark.parametrize(
    ("arguments", "variables", "message"),
    [
        ("serve", {"PAIRS_SECRET": "short"}, "32 characters"),
        ("serve", {"PAIRS_SECRET": SECRET, "PAIRS_BASE_URL": "example.org"}, "PAIRS_BASE_URL must look like"),
        *(
            ("serve", {"PAIRS_RELAY_URL": f"redis://127.0.0.1?{option}"}, "rediss://")
            for option in ("ssl=true", "ssl_cert_reqs=none", "colour=red", "socket_timeout=soon")
        ),
        ("serve --workers 0", {}, "--workers must be"),
        ("serve --port 65536", {}, "--port from"),
        ("serve --workers 2 --reload", {"PAIRS_SECRET": SECRET}, "one worker only"),
        ("build out", {}, "--base-url or PAIRS_BASE_URL"),
        ("build out --base-url example.org", {}, "--base-url must look like"),
        ("build out --play-url /play", {"PAIRS_BASE_URL": "https://a.example"}, "--play-url must look like"),
    ],
)
def test_bad_settings_are_refused_in_one_line(capsys, started, arguments, variables, message):
    os.environ.update(variables)
    assert main(arguments.split()) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert message in line
    assert not started


@pytest.mark.parametrize("arguments", ["serve", "serve --workers 2", "check"])
def test_a_broken_page_is_named_before_anything_starts(capsys, started, tmp_path, arguments):
    page = tmp_path / "content/id/broken.md"
    page.parent.mkdir(parents=True)
    page.write_text("+++\ntitle =\n+++\n")
    os.environ.update(PAIRS_SECRET=SECRET, PAIRS_SITE_DIR=str(write(tmp_path, SMALL_SITE)))
    assert main(arguments.split()) == 1
    assert f"{page}: " in capsys.readouterr().err
    assert not started


def test_the_base_url_defaults_to_the_listening_address(started):
    assert main(["serve", "--host", "::1"]) == 0
    assert (started[0]["host"], os.environ["PAIRS_BASE_URL"]) == ("::1", "http://[::1]:8000")


def test_on_every_address_links_use_one_that_phones_can_reach(capsys, monkeypatch):
    interfaces = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.1.1", "wlan0": "192.168.43.7"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in interfaces.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert main(["serve", "--host", "0.0.0.0"]) == 0
    printed = capsys.readouterr().err
    assert "open http://192.168.43.7:8000 or http://172.17.0.1:8000" in printed and "█" in printed
    app = create_app(Settings.from_env())
    for arrived_on, host in (("127.0.0.1", "192.168.43.7"), ("10.1.2.3", "10.1.2.3")):
        client = TestClient(app, f"http://{arrived_on}:8000", headers={"host": "forged.example"})
        link = Visitor.host(client).page.select_one("#room-link")["href"]
        assert link.startswith(f"http://{host}:8000/") and not soup(client.get("/")).select("[rel=manifest]")


@pytest.mark.parametrize("arguments", ["build out --base-url https://a.example", "check", "serve"])
def test_ctrl_c_prints_no_traceback(capsys, monkeypatch, arguments):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    os.environ["PAIRS_SECRET"] = SECRET
    monkeypatch.setattr("pairs_site.pages.site_data.SiteData.__init__", interrupt)
    assert (main(arguments.split()), capsys.readouterr().err) == (130, "")


@pytest.mark.parametrize(
    ("arguments", "run"),
    [
        ("", "serve --port 9000 --host 0.0.0.0"),
        ("serve --port 1", "serve --port 9000 --port 1"),
        ("secret", "secret"),
    ],
)
def test_the_dockerfile_follows_port(tmp_path, arguments, run):
    text = (ROOT / "docs/deploy/Dockerfile").read_text()
    entry, usual = (json.loads(re.search(rf"(?m)^{word} (.*)", text)[1]) for word in ("ENTRYPOINT", "CMD"))
    stand_in = tmp_path / "pairs-site"
    stand_in.write_text('#!/bin/sh\necho "$@"')
    stand_in.chmod(0o700)
    env = environment(PORT="9000", PATH=f"{tmp_path}:{os.environ['PATH']}")
    assert subprocess.check_output(entry + (arguments.split() or usual), env=env, text=True) == f"{run}\n"


def _help(capsys, *command):
    with pytest.raises(SystemExit):
        main([*command, "--help"])
    return capsys.readouterr().out


def _reference():
    """The first cell of every row in the manual's tables."""
    return "\n".join(re.findall(r"^\| (.*?) \|", MANUAL.read_text("utf-8"), re.MULTILINE))


def test_every_command_and_flag_is_documented(capsys):
    overview = _help(capsys)
    commands = re.findall(r"^    (\w+) ", overview, re.MULTILINE)
    assert "serve" in commands
    assert set(re.findall(r"`pairs-site (\w+)", _reference())) == set(commands)
    helps = overview + "".join(_help(capsys, command) for command in commands)
    assert set(re.findall(r"--[a-z-]+", _reference())) == set(re.findall(r"--[a-z-]+", helps))


def test_every_variable_is_documented():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "src").rglob("*.py"))
    assert set(re.findall(r"\bPAIRS_\w+", _reference())) == set(re.findall(r"\bPAIRS_\w+", source))


def test_the_python_surface_is_documented():
    assert set(re.findall(r"`pairs_site\.(\w+)", _reference())) == {"asgi", *pairs_site.__all__}


def test_the_manual_states_the_true_limits():
    manual = (ROOT / "docs/reference/limits.md").read_text("utf-8")
    assert f"| {MAX_BODY:,} bytes, and {MAX_ACTIONS} actions |" in manual
    assert f"| {MAX_ADDRESS // 1024} KB, and {MAX_QUERY_FIELDS} fields |" in manual
    assert f"headers, under `serve` | {MAX_HEAD // 1024} KB," in manual
    assert f"in a request's body | {LONGEST_SILENCE} s" in manual
