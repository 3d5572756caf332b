import gzip
import re
import subprocess

import brotli
import pytest
from starlette.testclient import TestClient

from pairs_site import ConfigError, Settings, create_app
from pairs_site.app.export import build
from pairs_site.app.export_folder import MANIFEST
from tests.support import ROOT, SECRET
from tests.support.folders import ORIGIN, SMALL_SITE, contents, page, write
from tests.support.servers import QUICK_PAIRS_SITE, environment

pytestmark = pytest.mark.slow

BASE_URL = f"{ORIGIN}/main"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("built")
    build(out, BASE_URL)
    return out


def test_every_file_equals_the_live_answer(built):
    files = {name: body for name, body in contents(built).items() if not name.endswith((".gz", ".br"))}
    del files[MANIFEST]
    assert {"index.html", "ar/index.html", "404.html", "sitemap.xml", "robots.txt"} <= files.keys()
    with TestClient(create_app(Settings(SECRET, BASE_URL))) as client:
        for name, body in files.items():
            answer = client.get(f"/main/{name.removesuffix('index.html')}", headers={"accept-encoding": ""})
            assert (answer.status_code, answer.content) == (404 if name == "404.html" else 200, body), name


def test_assets_are_hashed_and_have_compressed_copies(built):
    files = contents(built)
    for name, body in files.items():
        if name.endswith((".gz", ".br")):
            assert (gzip if name.endswith(".gz") else brotli).decompress(body) == files[name[:-3]]
        elif name.startswith("static/"):
            assert re.search(r"\.[0-9a-f]{10}\.\w+$", name)
            if name.endswith((".css", ".js", ".svg")) and len(body) > 200:
                assert {f"{name}.gz", f"{name}.br"} <= files.keys()
    assert "index.html.gz" in files


def test_the_command_needs_no_secret_and_builds_the_same_bytes(built, tmp_path):
    command = [*QUICK_PAIRS_SITE, "build", tmp_path / "new/folder", "--base-url", f"{BASE_URL}/"]
    subprocess.run(command, env=environment(PYTHONHASHSEED="1", TZ="Asia/Jayapura"), check=True, cwd=ROOT)
    assert contents(tmp_path / "new/folder") == contents(built)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("content/id/a.md", "no front matter", "line 1: front matter is missing"),
        ("content/id/a.md", page("[x](page:nowhere)"), "line 6: dead link page:nowhere"),
        ("templates/pages/error.html", "\n{{ nothing }}", "line 2: 'nothing' is undefined"),
    ],
)
def test_a_faulty_file_is_named_and_nothing_is_written(tmp_path, name, text, cause):
    with pytest.raises(ConfigError, match=re.escape(f"{tmp_path / name}: {cause}")):
        build(tmp_path / "out", BASE_URL, site_dir=write(tmp_path, SMALL_SITE | {name: text}))
    assert not (tmp_path / "out").exists()
