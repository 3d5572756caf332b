"""Finds the messages that catalogs must translate."""

from collections.abc import Iterable, Iterator

from babel.messages.catalog import Catalog
from jinja2 import TemplateSyntaxError, nodes

from ..decks.themes import Theme
from ..sources.overlay import BadFile, Problem, Sources, read_text
from .templating import parse

_MESSAGE_ARGUMENTS = {"_": 1, "ngettext": 2}


def theme_messages(theme: Theme) -> Iterator[tuple[str, str]]:
    """Each with a comment for the translator."""
    if isinstance(theme.label, str):
        yield theme.label, "The name of a theme."
    if theme.description and isinstance(theme.description, str):
        yield theme.description, "What a theme is about: one short sentence."
    for side in theme.sides:
        if side.translated:
            yield side.text, "The name of a picture: one or two short words."


def extract(sources: Sources, themes: Iterable[Theme]) -> Catalog:
    """Every `_("…")` and `ngettext("…", "…", n)` in the templates, and the words of these themes."""
    catalog = Catalog(project="pairs-site", fuzzy=False)
    for name, path in sources.files("templates", "**/*.html").items():
        try:
            tree = parse(read_text(path))
        except (BadFile, TemplateSyntaxError) as error:
            line = f"line {error.lineno}: " if isinstance(error, TemplateSyntaxError) else ""
            sources.problems.append(Problem(path, f"{line}{error.args[0]}"))
            continue
        for call in tree.find_all(nodes.Call):
            count = _MESSAGE_ARGUMENTS.get(call.node.name, 0) if isinstance(call.node, nodes.Name) else 0
            texts = tuple(
                argument.value for argument in call.args[:count] if isinstance(argument, nodes.Const)
            )
            if texts:
                catalog.add(texts if count == 2 else texts[0], locations=[(name, 0)])
    for theme in themes:
        for text, comment in theme_messages(theme):
            catalog.add(text, auto_comments=[comment])
    for message in catalog:
        message.flags.discard("python-format")  # a % is only ever a per cent sign here
    return catalog
