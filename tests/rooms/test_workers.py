"""Under another server the app cannot count its workers, and must still not split a room."""

import re
import sys

import httpx2
import pytest

from tests.support import SECRET
from tests.support.rooms import Visitor
from tests.support.servers import environment, free_port, running, two_workers

SCHOOL = """
from starlette.applications import Starlette
from starlette.routing import Mount
from pairs_site import Settings, create_app
app = Starlette(routes=[Mount("/games", create_app(Settings.from_env()))])
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("app", "entrance"), [("school:app", "/games/en/join/"), ("pairs_site.asgi:app", "/en/join/")]
)
def test_a_second_worker_refuses_rooms_and_logs_the_remedy(tmp_path, app, entrance):
    (tmp_path / "school.py").write_text(SCHOOL)
    port, log = free_port(), tmp_path / "log"
    command = (sys.executable, "-m", "uvicorn", app, "--port", port, "--workers", 2)
    command += ("--timeout-worker-healthcheck", 60, "--no-access-log")
    env = environment(PAIRS_SECRET=SECRET, TMPDIR=str(tmp_path))
    with (
        log.open("w") as output,
        running(command, port, env, cwd=tmp_path, stderr=output),
        httpx2.Client(
            base_url=f"http://127.0.0.1:{port}", headers={"connection": "close"}, timeout=60
        ) as client,
        two_workers(log) as only,
    ):
        only(0)
        host = Visitor.host(client, entrance=entrance)
        only(1)
        refused = [
            Visitor(client, client.get(host.address)),
            Visitor.host(client, entrance=entrance),
        ]
        only(0)
        assert host.guest("Budi").response.status_code == 200
    assert [(each.response.status_code, each.cause) for each in refused] == [(409, "elsewhere")] * 2
    assert len(re.findall("Several workers.*PAIRS_RELAY_URL=redis://", log.read_text())) == 1
