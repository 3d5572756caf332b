"""Finds what is wrong in the content, the catalogs and the links."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..pages.content import LINK_FILES, PAGE_FILES
from ..pages.site_data import SiteData
from ..pages.sources import BUNDLED, KINDS, Problem, Sources
from ..pages.theme_files import THEME_FILES
from .links import link_problems
from .translations import catalog_problems, page_problems


class Report(NamedTuple):
    problems: list[Problem]
    notes: list[Problem]  # an operator's pages may be translated in part: the site falls back


def check(site_dir: Path | None = None) -> Report:
    data = SiteData(site_dir)
    problems = [*catalog_problems(data), *link_problems(data)]
    notes = list(_unused_files(data.sources))
    for problem in page_problems(data):
        (problems if problem.file.is_relative_to(BUNDLED / "site") else notes).append(problem)
    return Report(list(dict.fromkeys(data.problems + problems)), notes)


def _unused_files(sources: Sources) -> Iterator[Problem]:
    """A page or a theme in the wrong place would otherwise just not appear."""
    cause = "not used: a page is content/<language>/<name>.md, and a picture goes in static/"
    used = sources.files("content", PAGE_FILES) | sources.files("content", LINK_FILES)
    for name, path in sources.files("content", "**/*").items():
        if name not in used:
            yield Problem(path, cause)
    themes = sources.files("themes", THEME_FILES)
    for name, path in sources.files("themes", "**/*").items():
        if name not in themes:
            yield Problem(path, "not used: a theme is themes/<id>.toml")
    if sources.site_dir and not any((sources.site_dir / kind).is_dir() for kind in KINDS):
        yield Problem(sources.site_dir, f"not used: it holds none of the folders {', '.join(KINDS)}")
