"""The time of a build, a check and a restart, beside MkDocs on as many pages."""

import random
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx2
from PIL import Image

from tests.support import ROOT, SECRET
from tests.support.folders import ORIGIN, write
from tests.support.servers import PAIRS_SITE, environment, free_port, running
from tests.support.site import DATA

from . import Figure

ROUNDS = 5
THEMES, PAIRS_IN_A_THEME = 400, 20
PHOTOS, PHOTOS_IN_A_THEME = 200, 20


def _environment(site: Path) -> dict[str, str]:
    """Gives the site a cache of its own, and lets Python keep its bytecode as an installed package does."""
    env = environment(PAIRS_SITE_DIR=str(site), XDG_CACHE_HOME=f"{site}-cache", PAIRS_SECRET=SECRET)
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    return env


def _seconds(command: list[str | Path], site: Path) -> float:
    start = time.monotonic()
    subprocess.run(command, env=_environment(site), check=True, capture_output=True)
    return time.monotonic() - start


def _remove(*folders: Path) -> None:
    for folder in folders:
        shutil.rmtree(folder, ignore_errors=True)


def _mkdocs_project(folder: Path) -> Path:
    """Has as many pages as this site, with the prose of the bundled ones."""
    texts = [path.read_text("utf-8").split("+++", 2)[2] for path in sorted(ROOT.glob("site/content/*/*.md"))]
    chosen = islice(cycle(texts), len(DATA.routes))
    pages = {f"docs/page-{number}.md": text for number, text in enumerate(chosen)}
    return write(folder, pages | {"mkdocs.yml": "site_name: Prose"})


def _time_mkdocs(project: Path) -> float:
    return _seconds([sys.executable, "-m", "mkdocs", "build", "-q", "-f", project / "mkdocs.yml"], project)


def _time_commands(folder: Path) -> dict[str, float]:
    """Runs one round. The changed page is the FAQ, which the front page and the offline copy show too."""
    site, cache, out = folder / "site", folder / "site-cache", folder / "out"
    faq = (ROOT / "site/content/id/faq.md").read_text("utf-8")
    build = [*PAIRS_SITE, "build", out, "--base-url", ORIGIN]
    seconds = {}

    write(site, {"content/id/faq.md": faq})
    _remove(cache, out)
    seconds["check"] = _seconds([*PAIRS_SITE, "check"], site)
    _remove(cache)
    seconds["no service"] = _seconds([*build, "--no-service"], site)
    _remove(cache, out)
    seconds["first"] = _seconds(build, site)
    write(site, {"content/id/faq.md": f"{faq}\nSatu kalimat lagi.\n"})
    seconds["text"] = _seconds(build, site)
    write(site, {"content/id/faq.md": faq.replace('title = "', 'title = "Baru: ', 1)})
    seconds["title"] = _seconds(build, site)
    return seconds


def builds():
    seconds = defaultdict(list)
    with TemporaryDirectory() as name:
        project = _mkdocs_project(Path(name, "mkdocs"))
        for _ in range(1 + ROUNDS):
            for kind, taken in {"mkdocs": _time_mkdocs(project), **_time_commands(Path(name))}.items():
                seconds[kind].append(taken)

    def ratio(kind: str, other: str = "mkdocs") -> float:
        """Leaves out the first round, in which Python compiles both programs."""
        return median(own / theirs for own, theirs in zip(seconds[kind][1:], seconds[other][1:], strict=True))

    yield Figure(f"MkDocs on {len(DATA.routes)} pages", median(seconds["mkdocs"][1:]), "s")
    yield Figure("A first build against MkDocs", ratio("first"), at_most=2)
    yield Figure("A first build with --no-service against MkDocs", ratio("no service"), at_most=2)
    yield Figure("A build after a page's text has changed against MkDocs", ratio("text"), at_most=0.5)
    yield Figure("A build after its title has changed against MkDocs", ratio("title"))
    yield Figure("A first check against a first build", ratio("check", "first"), at_most=1)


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
            return time.monotonic() - start


def _time_first_page_with_a_new_theme(site: Path, number: int) -> float:
    write(site, {f"themes/baru-{number}.csv": "satu,one\ndua,two\ntiga,three\n"})
    return _time_first_page(site)


def restarts():
    for what, fill in ((f"{THEMES} word lists", _word_lists), (f"{PHOTOS} photos", _photos)):
        with TemporaryDirectory() as name:
            project, site = _mkdocs_project(Path(name, "mkdocs")), fill(Path(name, "site"))
            yield Figure(f"{what}: the first page of the very first start", _time_first_page(site), "s")
            rounds = [(_time_first_page(site), _time_mkdocs(project)) for _ in range(ROUNDS)]
            changed = [_time_first_page_with_a_new_theme(site, number) for number in range(ROUNDS)]
        yield Figure("  Of a restart", median(own for own, _ in rounds), "s", at_most=2)
        yield Figure(
            "  That against MkDocs's build", median(own / theirs for own, theirs in rounds), at_most=2
        )
        yield Figure("  Of a restart after a theme was added", median(changed), "s", at_most=2)
