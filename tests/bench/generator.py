"""The time of a build, a check and a restart, beside MkDocs on as many pages."""

import os
import random
import shutil
import subprocess
import sys
import time
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import httpx2
from PIL import Image

from tests.support import ROOT, SECRET
from tests.support.folders import ORIGIN, write
from tests.support.servers import PAIRS_SITE, environment, free_port, running
from tests.support.site import DATA

from .figures import Amount, Figures, Timing, Yardstick, in_turns

ROUNDS = 3
THEMES, PAIRS_IN_A_THEME = 400, 20
PHOTOS, PHOTOS_IN_A_THEME = 200, 20


def _environment(site: Path) -> dict[str, str]:
    """Gives the site a cache of its own."""
    return environment(PAIRS_SITE_DIR=str(site), XDG_CACHE_HOME=f"{site}-cache", PAIRS_SECRET=SECRET)


class Run(NamedTuple):
    """The milliseconds that a command took."""

    wall: float
    cpu: float


def _run(command: list[str | Path], site: Path) -> Run:
    start, before = time.monotonic(), os.times()
    subprocess.run(command, env=_environment(site), check=True, capture_output=True)
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return Run(1000 * (time.monotonic() - start), 1000 * cpu)


def _mkdocs_project(folder: Path) -> Path:
    """Has as many pages as this site, with the prose of the bundled ones."""
    texts = [path.read_text("utf-8").split("+++", 2)[2] for path in sorted(ROOT.glob("site/content/*/*.md"))]
    chosen = islice(cycle(texts), len(DATA.routes))
    pages = {f"docs/page-{number}.md": text for number, text in enumerate(chosen)}
    return write(folder, pages | {"mkdocs.yml": "site_name: Prose"})


def _time_mkdocs(project: Path) -> Run:
    return _run([sys.executable, "-m", "mkdocs", "build", "-q", "-f", project / "mkdocs.yml"], project)


def builds() -> Figures:
    """The changed page is the FAQ, which the front page and the offline copy show too."""
    faq = (ROOT / "site/content/id/faq.md").read_text("utf-8")
    with TemporaryDirectory() as name:
        site, out = Path(name, "site"), Path(name, "out")
        build = [*PAIRS_SITE, "build", out, "--base-url", ORIGIN]

        def afresh(command: list[str | Path]) -> Run:
            write(site, {"content/id/faq.md": faq})
            for folder in (f"{site}-cache", out):
                shutil.rmtree(folder, ignore_errors=True)
            return _run(command, site)

        def after_an_edit() -> Run:
            write(site, {"content/id/faq.md": f"{faq}\nSatu kalimat lagi.\n"})
            return _run(build, site)

        measures = (
            partial(_time_mkdocs, _mkdocs_project(Path(name, "mkdocs"))),
            partial(afresh, [*PAIRS_SITE, "check"]),
            partial(afresh, build),
            after_an_edit,
        )
        # The first round is left out, since Python compiles both programs in it.
        theirs, check, first, again = (rounds[1:] for rounds in in_turns(1 + ROUNDS, *measures))
    # A build compresses on every core, so a busy machine slows it more than MkDocs. Its CPU is steadier.
    wall, cpu = (Yardstick("MkDocs", list(times)) for times in zip(*theirs, strict=True))
    for name, runs, usual_wall, usual_cpu, target in (
        (f"A first build of {len(DATA.routes)} pages", first, 4.4, 5.7, 2),
        ("A build after one page's text has changed", again, 0.6, 0.6, 0.5),
        ("A first check", check, 2.9, 2.9, None),
    ):
        yield Timing(name, [run.wall for run in runs], wall, usual_wall, margin=2, target_ratio=target)
        yield Timing(f"{name}: CPU", [run.cpu for run in runs], cpu, usual_cpu)
    ratio = median(one.wall / other.wall for one, other in zip(check, first, strict=True))
    yield Amount("A first check against a first build", ratio, "x", target=1)


def _word_lists(folder: Path) -> Path:
    chance = random.Random(1)

    def word() -> str:
        return "".join(chance.choice("bdgklmnprst") + chance.choice("aiueo") for _ in range(4))

    for number in range(THEMES):
        rows = [f"{word()},{word()}\n" for _ in range(PAIRS_IN_A_THEME)]
        write(folder, {f"themes/daftar-{number}.csv": "".join(rows)})
    return folder


def _photos(folder: Path) -> Path:
    """Each has 12 megapixels and about 3 MB, as from a phone."""
    noise = [Image.effect_noise((1000, 750), 40) for _ in "RGB"]
    photo = Image.merge("RGB", noise).resize((4000, 3000))
    for number in range(PHOTOS):
        path = folder / f"themes/album-{number // PHOTOS_IN_A_THEME}/foto {number}.jpg"
        path.parent.mkdir(parents=True, exist_ok=True)
        photo.paste((number % PHOTOS_IN_A_THEME * 12, number, 99), (0, 0, 900, 900))
        photo.save(path, quality=80)
    return folder


def _time_first_page(site: Path) -> float:
    port = free_port()
    with httpx2.Client(trust_env=False, timeout=60) as client:
        start = time.monotonic()
        command = [*PAIRS_SITE, "serve", "--port", port]
        with running(command, port, _environment(site), stderr=subprocess.DEVNULL):
            client.get(f"http://127.0.0.1:{port}/").raise_for_status()
            return 1000 * (time.monotonic() - start)


def restarts() -> Figures:
    sites = ((f"{THEMES} word lists", _word_lists, 1.3), (f"{PHOTOS} photos", _photos, 0.75))
    for what, fill, usual in sites:
        with TemporaryDirectory() as name:
            project, site = _mkdocs_project(Path(name, "mkdocs")), fill(Path(name, "site"))
            yield Amount(f"With {what}, the first page of the very first start", _time_first_page(site), "ms")
            own, theirs = in_turns(ROUNDS, partial(_time_first_page, site), partial(_time_mkdocs, project))
        name = f"With {what}, the first page of a restart"
        yield Timing(name, own, Yardstick("MkDocs", [run.wall for run in theirs]), usual, target_ms=2000)
