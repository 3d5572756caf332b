"""Draws what the preview adds to a page, without the site's templates, since those may be at fault."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, PackageLoader

from ...sources.overlay import BadFile, Problem, read_text

_LINE = re.compile(r"^line (\d+)|\(at line (\d+)")  # The second is how the reader of TOML says it.
_LONGEST_QUOTE = 200

_templates = Environment(loader=PackageLoader(__package__, "."), autoescape=True)


class Mistake(NamedTuple):
    file: Path
    cause: str
    line: int  # It is 0 if the cause names no line.
    quote: str


def additions(problems: Sequence[Problem], folder: str, edition: str) -> str:
    """Returns the script and the list of mistakes. `folder` is the address of the preview's own files."""
    template = _templates.get_template("additions.html")
    return template.render(mistakes=list(map(_with_its_line, problems)), folder=folder, edition=edition)


def page_of_mistakes(problems: Sequence[Problem], folder: str, edition: str) -> str:
    template = _templates.get_template("stopped.html")
    return template.render(mistakes=list(map(_with_its_line, problems)), folder=folder, edition=edition)


def _with_its_line(problem: Problem) -> Mistake:
    found = _LINE.search(problem.cause)
    if not found:
        return Mistake(problem.file, problem.cause, line=0, quote="")
    line = int(found[1] or found[2])
    try:
        quote = read_text(problem.file).split("\n")[line - 1]
    except (BadFile, IndexError):  # She has changed the file again, and another edition is on its way.
        quote = ""
    return Mistake(problem.file, problem.cause.removeprefix(f"line {line}: "), line, quote[:_LONGEST_QUOTE])
