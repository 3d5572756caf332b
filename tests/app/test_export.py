import gzip
import json
import re
import shutil
import subprocess
from pathlib import Path

import brotli
import pytest
from bs4 import BeautifulSoup
from starlette.testclient import TestClient

from pairs_site import ConfigError, Settings, create_app
from pairs_site.app.export import MANIFEST, build
from tests.support import FIXTURES, SECRET
from tests.support.folders import ORIGIN, page, write
from tests.support.servers import PAIRS_SITE, environment

pytestmark = pytest.mark.slow

BASE_URL = f"{ORIGIN}/main"


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("built")
    build(out, BASE_URL)
    return out


@pytest.fixture
def out(built, tmp_path):
    """A folder that holds an earlier build."""
    return Path(shutil.copytree(built, tmp_path / "out"))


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
    command = [*PAIRS_SITE, "build", tmp_path / "new/folder", "--base-url", f"{BASE_URL}/"]
    subprocess.run(command, env=environment(PYTHONHASHSEED="1", TZ="Asia/Jayapura"), check=True)
    assert contents(tmp_path / "new/folder") == contents(built)


def test_with_a_play_url_forms_and_settings_go_to_the_service(tmp_path):
    service = "https://play.example/game/"
    build(tmp_path, BASE_URL, service.rstrip("/"))
    for path in tmp_path.rglob("*.html"):
        document = BeautifulSoup(path.read_text("utf-8"), "lxml")
        assert all(form["action"].startswith(service) for form in document.select("form")), path
        for address in (a["href"] for a in document.select("a[href]")):
            assert not (address.startswith(("/", "?")) and "?" in address), (path, address)
        assert not (document.select("form#game") and document.select("script[src]")), path
        assert all(tag["href"].startswith(BASE_URL) for tag in document.select("link[rel=canonical]"))
    assert f'href="{service}?board=3x4"' in (tmp_path / "index.html").read_text("utf-8")


def test_a_rebuild_touches_only_what_changed_and_removes_only_its_own(built, out, tmp_path):
    foreign = {"CNAME": b"pairs.example", "static/own.css": b"a{}", "en/news/photo.jpg": b"jpg"}
    write(out, foreign)
    untouched = (out / "robots.txt").stat()
    build(out, BASE_URL, site_dir=write(tmp_path / "site", {"content/id/news.md": page()}))
    assert b"Judul" in (out / "news/index.html").read_bytes()

    edited = write(out, {"jv/news/index.html": "mine now"}) / "jv/news/index.html"
    build(out, BASE_URL)
    assert contents(out) == contents(built) | foreign | {"jv/news/index.html": edited.read_bytes()}
    assert not (out / "news").exists()
    assert (out / "robots.txt").stat().st_mtime_ns == untouched.st_mtime_ns


def test_foreign_files_in_the_way_stop_the_build_before_it_writes(tmp_path):
    out, elsewhere = tmp_path / "out", write(tmp_path / "elsewhere", {"keep": "kept"})
    write(out, {"index.html": "mine", "en": "a file, not a folder", "robots.txt/note": "a folder"})
    (out / "jv").symlink_to(elsewhere)
    (out / "sitemap.xml").symlink_to(elsewhere / "missing")
    before = contents(tmp_path)
    with pytest.raises(ConfigError) as refusal:
        build(out, BASE_URL)
    named = [Path(line).name for line in str(refusal.value).splitlines()[1:]]
    assert named == ["en", "index.html", "jv", "robots.txt", "sitemap.xml"]
    assert contents(tmp_path) == before


def test_a_file_that_was_edited_since_is_not_overwritten(out):
    before = contents(write(out, {"robots.txt": "Disallow: /"}))
    with pytest.raises(ConfigError, match=r"robots\.txt"):
        build(out, ORIGIN)
    assert contents(out) == before


def test_a_build_that_was_cut_off_can_be_run_again(built, out, monkeypatch):
    write_bytes = Path.write_bytes

    def fill_the_disk(path, body):
        if body.startswith(b"<?xml version") and b"<urlset" in body:
            write_bytes(path, body[:100])
            raise OSError(28, "No space left on device")
        write_bytes(path, body)

    with monkeypatch.context() as patch, pytest.raises(ConfigError, match="No space left"):
        patch.setattr(Path, "write_bytes", fill_the_disk)
        build(out, ORIGIN)
    assert contents(out) != contents(built)
    build(out, BASE_URL)
    assert contents(out) == contents(built)


def test_a_version_1_export_can_be_built_over(built, tmp_path):
    out = Path(shutil.copytree(FIXTURES / "export-v1", tmp_path / "out"))
    build(out, BASE_URL)
    assert contents(out) == contents(built)


def test_a_manifest_cannot_reach_outside_its_folder(tmp_path):
    old = contents(FIXTURES / "export-v1")
    digests = json.loads(old[MANIFEST])["files"]["index.html"]
    outside = write(tmp_path, {"outside.html": old["index.html"]}) / "outside.html"
    manifest = {"v": 1, "files": {"../outside.html": digests, str(outside): digests}}
    build(write(tmp_path / "out", {MANIFEST: json.dumps(manifest)}), BASE_URL)
    assert outside.read_bytes() == old["index.html"]


@pytest.mark.parametrize("manifest", ['{"v": 2, "files": {}}', "[]", "not JSON"])
def test_an_unknown_manifest_is_left_alone(tmp_path, manifest):
    with pytest.raises(ConfigError, match="Build into an empty folder"):
        build(write(tmp_path, {MANIFEST: manifest}), BASE_URL)
    assert contents(tmp_path) == {MANIFEST: manifest.encode()}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("content/id/a.md", "no front matter", "front matter is missing"),
        ("content/id/a.md", page("[x](page:nowhere)"), "dead link page:nowhere"),
        ("templates/pages/error.html", "\n{{ nothing }}", "line 2: 'nothing' is undefined"),
    ],
)
def test_a_faulty_file_is_named_and_nothing_is_written(tmp_path, name, text, cause):
    with pytest.raises(ConfigError, match=re.escape(f"{tmp_path / name}: {cause}")):
        build(tmp_path / "out", BASE_URL, site_dir=write(tmp_path, {name: text}))
    assert not (tmp_path / "out").exists()
