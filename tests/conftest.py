import gc
import os
import random
import shutil
from datetime import datetime
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest
from starlette.testclient import TestClient

from pairs_site import Settings, create_app
from tests.support import SECRET, shortcuts

pytest_plugins = ["tests.support.browser_fixtures", "tests.support.scripts"]
pytest.register_assert_rewrite("tests.support.page_walks")

_SKIPPED = "Skipped: "

gc.set_threshold(100_000)  # parsed pages are many small objects, and sweeping them often is slow
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each server would compile the package again


def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        folder = TemporaryDirectory()
        config.add_cleanup(folder.cleanup)
        os.environ[shortcuts.FOLDER] = folder.name
        os.environ["XDG_STATE_HOME"] = folder.name  # where `serve` keeps its secret
        os.environ["XDG_CACHE_HOME"] = f"{folder.name}/cache"
    shortcuts.take_shortcuts()


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """A test in a browser spends a third of its time waiting."""
    return min(os.cpu_count() + 1, 8)


@pytest.fixture(scope="session", autouse=True)
def _own_lock_folder(tmp_path_factory):
    """Every test client has the same address, so parallel test processes would pass for rival workers."""
    folder = tmp_path_factory.mktemp("locks")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("pairs_site.rooms.routes.sole_worker.gettempdir", lambda: folder)
        yield


@pytest.fixture(autouse=True)
def _seeded_chance(request, monkeypatch):
    """Gives a test that loads no page the same deals, rooms and drafts in every run."""
    if "visit" in request.fixturenames or request.path.parent.name == "browser":
        return
    chance = random.Random(request.node.nodeid)

    def token_hex(size):
        return chance.randbytes(size).hex()

    monkeypatch.setattr("pairs_site.engine.play.token_bytes", chance.randbytes)
    monkeypatch.setattr("pairs_site.editor.draft.secrets", SimpleNamespace(token_hex=token_hex))
    for module in ("tokens", "seat_requests"):
        monkeypatch.setattr(f"pairs_site.rooms.{module}.token_hex", token_hex)
        monkeypatch.setattr(f"pairs_site.rooms.{module}.choice", chance.choice)
    # A room's deal follows from its link, which holds a digest of the machine's name.
    monkeypatch.setattr("pairs_site.rooms.routes.service.gethostname", lambda: "tests")


@pytest.fixture(scope="session")
def app():
    return create_app(Settings(SECRET, "https://pairs.example"))


@pytest.fixture(scope="session")
def client(app):
    with TestClient(app) as client:
        yield client


@pytest.fixture
def set_time(monkeypatch):
    """Stops the clock by which the service tells today's date, at a time such as 2026-03-04T10:00Z."""
    return lambda time: monkeypatch.setattr("pairs_site.play.day.now", lambda: datetime.fromisoformat(time))


@pytest.fixture(scope="session")
def unavailable():
    """Skips a test that this machine cannot run; in CI that is a failure."""

    def give_up(reason):
        if os.environ.get("CI"):
            pytest.fail(reason)
        pytest.skip(reason)

    return give_up


@pytest.fixture(scope="session")
def program(unavailable):
    """The path of a system program that a test needs."""

    def find(name):
        path = shutil.which(name) or shutil.which(name, path="/usr/sbin")
        return path or unavailable(f"Tests that need {name} were skipped: it is not installed.")

    return find


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames or item.path.parent.name == "browser":
            item.add_marker("slow")


def pytest_runtest_teardown():
    gc.enable()  # The commands `build` and `check` turn it off, since their process is about to end.


def pytest_terminal_summary(terminalreporter):
    for reason in sorted({report.longrepr[2] for report in terminalreporter.stats.get("skipped", [])}):
        terminalreporter.write_line(reason.removeprefix(_SKIPPED))
