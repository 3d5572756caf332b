"""The service stops at once, although a room's stream never ends by itself."""

import httpx2
import pytest

from tests.support.forms import HTMX
from tests.support.relays import RELAYS, Service
from tests.support.rooms import Visitor


@pytest.mark.slow
@pytest.mark.parametrize("relay", RELAYS)
def test_shutdown_does_not_wait_on_an_open_stream(program, relay, tmp_path):
    path = tmp_path / "errors"
    with (
        path.open("w") as log,
        Service(relay, program, log) as service,
        httpx2.Client(base_url=service.origin, timeout=60) as client,
    ):
        host = Visitor.host(client)
        listening = client.stream("POST", f"{host.link}&listen=1", data={"seat": host.seat}, headers=HTMX)
        with listening as stream:
            assert stream.headers["content-type"].startswith("text/event-stream")
            service.process.terminate()
            service.process.wait()
    assert "Finished server process" in path.read_text()
    assert "timeout graceful shutdown exceeded" not in path.read_text()
    assert "Traceback" not in path.read_text()
