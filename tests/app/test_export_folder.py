"""A build changes only what a build has written."""

import json
import shutil
from pathlib import Path

import pytest

from pairs_site import ConfigError
from pairs_site.app.export_folder import MANIFEST, write_folder
from tests.support import FIXTURES
from tests.support.folders import contents, write

NAMES = ("index.html", "en/index.html", "jv/index.html", "static/a.css", "sitemap.xml", "robots.txt")
SITE = {name: f"all of {name}".encode() for name in NAMES}
CHANGED = {name: body + b", changed" for name, body in SITE.items()}


@pytest.fixture
def built(tmp_path):
    """What a build into an empty folder leaves there."""
    write_folder(tmp_path / "fresh", SITE)
    files = contents(tmp_path / "fresh")
    assert files.keys() == {MANIFEST, *SITE} and files.items() >= SITE.items()
    return files


@pytest.fixture
def out(tmp_path):
    """A folder that holds an earlier build."""
    write_folder(tmp_path / "out", SITE)
    return tmp_path / "out"


def test_a_rebuild_touches_only_what_changed_and_removes_only_its_own(built, out):
    foreign = {"CNAME": b"pairs.example", "static/own.css": b"a{}", "en/news/photo.jpg": b"jpg"}
    write(out, foreign)
    untouched = (out / "robots.txt").stat()
    write_folder(out, SITE | {f"{folder}news/index.html": b"news" for folder in ("", "en/", "jv/")})
    assert (out / "news/index.html").read_bytes() == b"news"

    write(out, {"jv/news/index.html": "mine now"})
    write_folder(out, SITE)
    assert contents(out) == built | foreign | {"jv/news/index.html": b"mine now"}
    assert not (out / "news").exists()
    assert (out / "robots.txt").stat().st_ino == untouched.st_ino


def test_foreign_files_in_the_way_stop_the_build_before_it_writes(tmp_path):
    out, elsewhere = tmp_path / "out", write(tmp_path / "elsewhere", {"keep": "kept"})
    write(out, {"index.html": "mine", "en": "a file, not a folder", "robots.txt/note": "a folder"})
    (out / "jv").symlink_to(elsewhere)
    (out / "sitemap.xml").symlink_to(elsewhere / "missing")
    before = contents(tmp_path)
    with pytest.raises(ConfigError) as refusal:
        write_folder(out, SITE)
    named = [Path(line).name for line in str(refusal.value).splitlines()[1:]]
    assert named == ["en", "index.html", "jv", "robots.txt", "sitemap.xml"]
    assert contents(tmp_path) == before


def test_a_file_that_was_edited_since_is_not_overwritten(out):
    before = contents(write(out, {"robots.txt": "Disallow: /"}))
    with pytest.raises(ConfigError, match=r"robots\.txt"):
        write_folder(out, CHANGED)
    assert contents(out) == before


def test_a_build_that_was_cut_off_can_be_run_again(built, out, monkeypatch):
    write_bytes = Path.write_bytes

    def fill_the_disk(path, body):
        if body == CHANGED["sitemap.xml"]:
            write_bytes(path, body[:5])
            raise OSError(28, "No space left on device")
        write_bytes(path, body)

    with monkeypatch.context() as patch, pytest.raises(ConfigError, match="No space left"):
        patch.setattr(Path, "write_bytes", fill_the_disk)
        write_folder(out, CHANGED)
    assert (out / "index.html").read_bytes() == CHANGED["index.html"]
    write_folder(out, SITE)
    assert contents(out) == built


def test_a_version_1_export_can_be_built_over(built, tmp_path):
    out = Path(shutil.copytree(FIXTURES / "export-v1", tmp_path / "out"))
    write_folder(out, SITE)
    assert contents(out) == built


def test_a_manifest_cannot_reach_outside_its_folder(tmp_path):
    old = contents(FIXTURES / "export-v1")
    digests = json.loads(old[MANIFEST])["files"]["index.html"]
    outside = write(tmp_path, {"outside.html": old["index.html"]}) / "outside.html"
    manifest = {"v": 1, "files": {"../outside.html": digests, str(outside): digests}}
    write_folder(write(tmp_path / "out", {MANIFEST: json.dumps(manifest)}), SITE)
    assert outside.read_bytes() == old["index.html"]


@pytest.mark.parametrize("manifest", ['{"v": 2, "files": {}}', "[]", "not JSON"])
def test_an_unknown_manifest_is_left_alone(tmp_path, manifest):
    with pytest.raises(ConfigError, match="Build into an empty folder"):
        write_folder(write(tmp_path, {MANIFEST: manifest}), SITE)
    assert contents(tmp_path) == {MANIFEST: manifest.encode()}
