"""Missing, fuzzy and stale labels, and wrong placeholders in them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message

from ...pages.language import BUNDLED_LANGUAGES, REWORDED, catalog_files, forms, read_catalog
from ...pages.messages import extract, theme_messages
from ...pages.site_data import SiteData
from ...sources.language_codes import SOURCE, language_code
from ...sources.overlay import Problem, is_bundled


def labels_to_translate(data: SiteData) -> dict[str, Message]:
    """Returns the messages of the templates and the bundled themes, by their English text."""
    bundled_themes = [theme for theme in data.every_theme.values() if _is_bundled(theme.id, data)]
    return {forms(message.id)[0]: message for message in extract(data.sources, bundled_themes) if message.id}


def catalog_problems(data: SiteData, wanted: Mapping[str, Message]) -> Iterator[Problem]:
    """`wanted` holds the labels to translate. A language that the owner has added may be unfinished."""
    # An operator's catalog may also hold the words of their themes, and labels of earlier releases.
    optional = {
        *REWORDED,
        *(text for theme in data.every_theme.values() for text, _ in theme_messages(theme)),
    }
    catalogs: dict[str, dict[Path, Catalog]] = defaultdict(dict)
    unreadable = {problem.file for problem in data.problems}
    for path in catalog_files(data.sources):
        if path not in unreadable:
            catalogs[language_code(path.parts[-3])][path] = read_catalog(path)
    for code, own in catalogs.items():
        may_be_unfinished = code not in BUNDLED_LANGUAGES
        translated = set()
        for path, catalog in own.items():
            # An operator's templates may leave bundled messages unused.
            theirs = not is_bundled(path)
            may_be_unused = data.sources.site_dir and not theirs
            for message in catalog:
                source, texts = forms(message.id)[0], forms(message.string)
                if theirs and not any(texts):
                    continue
                if may_be_unfinished and (message.fuzzy or not all(texts)):
                    continue
                if source in wanted and any(texts):
                    translated.add(source)
                    if cause := _fault(message, wanted[source], catalog.num_plurals):
                        yield Problem(path, f"line {message.lineno}: {cause} for {source!r}")
                elif theirs and source in optional:
                    translated.add(REWORDED.get(source, source))
                elif source and source not in wanted and not may_be_unused:
                    yield Problem(path, f"line {message.lineno}: stale translation: nothing uses {source!r}")
        if code != SOURCE and not may_be_unfinished:
            for source in sorted(wanted.keys() - translated):
                yield Problem([*own][-1], f"missing translation for {source!r}")


def _is_bundled(theme: str, data: SiteData) -> bool:
    file = data.sources.files("themes", f"{theme}.toml").get(f"{theme}.toml")
    return theme not in data.folders and file is not None and is_bundled(file)


def _fault(message: Message, original: Message, plurals: int) -> str | None:
    texts = forms(message.string)
    if message.fuzzy:
        return "fuzzy translation"
    if forms(message.id) != forms(original.id):
        return "stale translation: the English plural has changed"
    if not all(texts) or len(texts) != (plurals if original.pluralizable else 1):
        return "missing translation of a plural form"
    expected = _placeholders(forms(original.id)[-1])
    for text in texts:
        # Where a form stands for one number alone, it may spell that number out.
        optional = {"n"} if len(texts) > 1 else set()
        if (found := _placeholders(text)) - optional != expected - optional:
            return f"wrong placeholder: expected {sorted(expected)}, found {sorted(found)}"
    return None


def _placeholders(text: str) -> set[str]:
    try:
        return {name + (spec or "") for _, name, spec, _ in Formatter().parse(text) if name is not None}
    except ValueError:
        return {"an unmatched brace"}
