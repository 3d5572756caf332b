"""Operators' folders for the tests, and the sites that they make."""

import json
import shutil
from unittest.mock import patch

from bs4 import BeautifulSoup

from pairs_site.app.check import check
from pairs_site.app.features import FEATURES
from pairs_site.pages.site import Site
from pairs_site.pages.site_data import SiteData

from . import ROOT

ORIGIN = "https://pairs.example"
# Each theme has a page and a file in each language, and those are most of the work of a build or a check.
FEW_THEMES = {"site.toml": 'themes = ["animals", "english"]'}
SMALL_SITE = {"site.toml": 'themes = ["animals", "english"]\nlanguages = ["id"]'}


def write(folder, files):
    for name, body in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(body if isinstance(body, bytes) else body.encode())
    return folder


def copy_from_project(names, folder):
    """Leaves out the half-written bytecode of other processes, which is gone a moment later."""
    for name in names:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("node_modules", "*.pyc.*"))


def page(body="", **fields):
    """A content file. A field set to None is left out."""
    fields = {"title": "Judul", "description": "Ringkasan."} | fields
    lines = [
        f"{name} = {value if name == 'updated' else json.dumps(value, ensure_ascii=False)}\n"
        for name, value in fields.items()
        if value is not None
    ]
    return f"+++\n{''.join(lines)}+++\n\n{body}\n"


def link(**fields):
    """An entry of links.toml."""
    fields = {"title": "Kamus", "description": "Arti kata.", "address": "https://kamus.example/"} | fields
    return "[[link]]\n" + "".join(f"{name} = {json.dumps(value)}\n" for name, value in fields.items())


def entry(source, text):
    """An entry of a catalog."""
    return f'msgid "{source}"\nmsgstr "{text}"\n\n'


def catalog(code):
    return f"locales/{code}/LC_MESSAGES/messages.po"


def site_from(folder, base_url=ORIGIN, play_url=None):
    data = SiteData(FEATURES, folder)
    data.require_sound()
    return Site(data, base_url, play_url)


def document(site, route):
    return BeautifulSoup(site.resource(route).body.decode(), "lxml")


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def check_files(folder):
    """The check without its crawl of every page, which takes nearly all of its time."""
    with patch("pairs_site.app.check.link_problems", return_value=()):
        return check(folder)
