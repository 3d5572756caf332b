"""Installs the project as a user would, but with the dependencies of this environment and no network."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import httpx2
import pytest

from tests.support import ROOT
from tests.support.servers import environment, free_port, running
from tests.support.wire import assets, play_to_the_end

pytestmark = pytest.mark.slow


def run(*command, **options):
    ended = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert ended.returncode == 0, ended.stdout + ended.stderr
    return ended.stdout


@pytest.fixture
def clone(tmp_path, program):
    """A repository of the working tree as it stands, without what git is told to ignore."""
    git, folder = (
        (program("git"), "-c", "user.name=Test", "-c", "user.email=test@localhost"),
        tmp_path / "clone",
    )
    run(*git, "init", folder)
    run(*git, "--git-dir", folder / ".git", "--work-tree", ROOT, "add", "--all", cwd=ROOT)
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message", "Everything", cwd=folder)
    run(*git, "reset", "--hard", cwd=folder)
    return folder


def wheel_from_sdist(clone):
    run(sys.executable, "-m", "build", "--no-isolation", clone)  # by default it builds one from the other
    [wheel] = (clone / "dist").glob("*.whl")
    return wheel


def git_url(clone):
    return f"git+{clone.as_uri()}"


@pytest.mark.parametrize("source", [wheel_from_sdist, git_url])
def test_an_installed_copy_plays_a_game(clone, tmp_path, source):
    home = tmp_path / "environment"
    venv.create(home, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(home)}))
    # A folder named in a .pth file has its own .pth files ignored, so the editable checkout stays unseen.
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed", "--no-cache-dir")
    python, env = home / "bin/python", environment(PYTHONPATH="")
    run(python, "-m", "pip", "install", *offline, source(clone), env=env, cwd=tmp_path)
    shutil.rmtree(clone)

    where = "from pairs_site.sources.overlay import BUNDLED; print(BUNDLED)"
    assert Path(run(python, "-c", where, env=env, cwd=tmp_path).strip()).is_relative_to(packages)
    run(home / "bin/pairs-site", "init", "own", env=env, cwd=tmp_path)
    port = free_port()
    serve = (home / "bin/pairs-site", "serve", "--port", port, "--site-dir", "own", "--reload")
    with (
        running(serve, port, env, cwd=tmp_path),
        httpx2.Client(base_url=f"http://127.0.0.1:{port}", timeout=60) as client,
    ):
        board = play_to_the_end(client, "/?board=2x3")
        assert "Tugas minggu ini" in client.get("/sekolah/").text
        assert "Main lagi" in board.page.text
        assert all(client.get(address).is_success for address in assets(board.response))
