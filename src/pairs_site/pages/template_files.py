"""Loads the templates, bundled or the owner's, for Jinja."""

from pathlib import Path

from jinja2 import FunctionLoader

from ..sources.overlay import BadFile, Problem, as_text, read_bytes
from ..sources.resource import digest_of


class TemplateLoader(FunctionLoader):
    """Reads all at the start: an upgrade replaces the files under a service that is still running."""

    def __init__(self, files: dict[str, Path], problems: list[Problem]) -> None:
        super().__init__(self._source)
        self._files = files
        self.contents: dict[str, bytes] = {}
        for name, path in files.items():
            try:
                self.contents[name] = read_bytes(path)
            except BadFile as error:
                problems.append(Problem(path, str(error)))
        self.digest = digest_of(b"".join(self.contents.values()))

    def _source(self, name: str) -> tuple[str, str, None] | None:
        """Returns a template's text and its path, so that a traceback names the file."""
        if name not in self.contents:
            return None
        return as_text(self.contents[name], self._files[name]), str(self._files[name]), None
