"""Finds what is wrong in the content, the catalogs and the links."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ...brand.logo import shows_on
from ...brand.site_file import SITE_FILE
from ...pages.content import LINK_FILES, PAGE_FILES
from ...pages.language import LANGUAGE_FILES
from ...pages.site_data import SiteData
from ...sources.overlay import KINDS, Problem, is_bundled
from ...themes.files import THEME_FILES
from ...themes.folders import is_picture
from ...themes.lists import is_word_list
from ..features import FEATURES
from .links import link_problems
from .page_versions import page_problems, progress_of_added_languages
from .translations import catalog_problems, labels_to_translate

_SYSTEM_FILES = {"thumbs.db", "desktop.ini", "icon\r"}


class Report(NamedTuple):
    problems: list[Problem]
    notes: list[Problem]  # an operator's pages may be translated in part: the site falls back


def check(site_dir: Path | None = None, cache_dir: Path | None = None) -> Report:
    data = SiteData(FEATURES, site_dir, cache_dir=cache_dir)
    labels = labels_to_translate(data)
    problems = [*data.sources.left_out, *catalog_problems(data, labels), *link_problems(data)]
    notes = [*data.sources.notes, *_unused_files(data), *_hidden_logo(data)]
    notes += progress_of_added_languages(data, labels)
    for problem in page_problems(data):
        (problems if is_bundled(problem.file) else notes).append(problem)
    return Report(list(dict.fromkeys(data.problems + problems)), notes)


def _hidden_logo(data: SiteData) -> Iterator[Problem]:
    logo, palette = data.brand.logo, data.brand.palette
    if not logo or any(problem.file == logo for problem in data.sources.left_out):
        return
    for header in dict.fromkeys((palette.light.header, palette.dark.header)):
        if not shows_on(data.assets.named("pictures/logo.svg"), header):
            scheme = "light" if header == palette.light.header else "dark"
            yield Problem(
                logo,
                f"the logo can hardly be seen on the header, which is {header}; "
                f"use a logo in other colours, or set header under [{scheme}] in {SITE_FILE}",
            )


def _unused_files(data: SiteData) -> Iterator[Problem]:
    """A page or a theme in the wrong place would otherwise just not appear."""
    sources = data.sources
    cause = (
        "not used: a page is content/<language>/<name>.md, and any other file needs a page that links to it"
    )
    used = sources.files("content", PAGE_FILES) | sources.files("content", LINK_FILES)
    used |= sources.files("content", LANGUAGE_FILES)
    for name, path in sources.files("content", "**/*").items():
        if name not in used and path not in data.page_files.linked:
            yield Problem(path, cause)
    themes = sources.files("themes", THEME_FILES)
    for name, path in sources.files("themes", "**/*").items():
        in_a_folder = name.count("/") == 1 and is_picture(path)
        a_list = "/" not in name and is_word_list(path)
        if name not in themes and not (in_a_folder or a_list) and path.name.lower() not in _SYSTEM_FILES:
            yield Problem(
                path,
                "not used: a theme is themes/<id>.toml, a word list in themes/, or pictures in themes/<id>/",
            )
    if not (folder := sources.site_dir):
        return
    for path in folder.glob("*"):
        if path.name != SITE_FILE and path.name.lower() in (SITE_FILE, f"{SITE_FILE}.txt"):
            yield Problem(path, f"not used: name it {SITE_FILE}")
    if not any((folder / name).exists() for name in (*KINDS, SITE_FILE)):
        yield Problem(
            folder, f"not used: it holds no {SITE_FILE}, and none of the folders {', '.join(KINDS)}"
        )
