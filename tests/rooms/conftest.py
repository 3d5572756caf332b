import pytest
from starlette.testclient import TestClient

from pairs_site import Settings, create_app
from pairs_site.rooms.routes.office import Office
from tests.support import SECRET


class Clock:
    """The time in rooms, which moves only when a test says."""

    now = 1_800_000_000_000

    def pass_by(self, seconds):
        self.now += int(1000 * seconds)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr("pairs_site.rooms.desk.now", lambda: clock.now)
    return clock


@pytest.fixture(scope="package")
def _client():
    with TestClient(create_app(Settings(SECRET, "https://pairs.example"))) as client:
        yield client


@pytest.fixture
def restart(_client):
    """Gives the site a new relay and new counts, as a restart with these secrets would."""
    service = _client.app.routes[0].endpoint._service

    def restart(secrets=SECRET):
        service.shared["rooms"] = Office(Settings(secrets))
        return service.shared["rooms"]

    return restart


@pytest.fixture
def client(_client, restart):
    restart()
    return _client
