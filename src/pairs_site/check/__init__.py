"""Finds what is wrong in the content, the catalogs and the links."""

from pathlib import Path
from typing import NamedTuple

from ..pages.library import Library
from ..pages.sources import HOME, Problem
from .links import link_problems
from .translations import catalog_problems, page_problems


class Report(NamedTuple):
    problems: list[Problem]
    notes: list[Problem]  # an operator's pages may be translated in part: the site falls back


def check(site_dir: Path | None = None) -> Report:
    library = Library(site_dir)
    problems = [*catalog_problems(library), *link_problems(library)]
    notes: list[Problem] = []
    for problem in page_problems(library):
        (problems if problem.file.is_relative_to(HOME / "site") else notes).append(problem)
    return Report(list(dict.fromkeys(library.problems + problems)), notes)
