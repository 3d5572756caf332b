import pytest
from starlette.testclient import TestClient

from pairs_site import Settings, create_app
from pairs_site.rooms.routes.service import RoomService
from tests.support import SECRET
from tests.support.clock import Clock
from tests.support.rooms import service_of


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture(scope="package")
def _client():
    with TestClient(create_app(Settings(SECRET, "https://pairs.example"))) as client:
        yield client


@pytest.fixture
def restart(_client):
    """Gives the site a new relay and new counts, as a restart with these secrets would."""
    service = service_of(_client)

    def restart(secrets=SECRET):
        service.shared["rooms"] = RoomService(Settings(secrets))
        return service.shared["rooms"]

    return restart


@pytest.fixture
def client(_client, restart):
    restart()
    return _client
