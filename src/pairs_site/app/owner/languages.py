"""`pairs-site language`: starts a catalog in the owner's folder, or adds the labels that hers lacks."""

import json
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from ...pages.language import AnyCatalog, Language, forms, read_catalog
from ...pages.site_data import SiteData
from ...settings import ConfigError
from ...sources.language_codes import DEFAULT, language_code
from ...sources.overlay import BadFile
from ..check.translations import labels_to_translate
from ..features import FEATURES
from .writing import write_new

_HEADER = """\
# Write each translation between the quotes of its msgstr. Keep every {placeholder} as it is.
# A label that you leave empty shows the site's usual words, or else the Indonesian ones."""


def add_language(code: str, name: str, site_dir: Path) -> None:
    code = language_code(code.strip())
    data = SiteData(FEATURES, site_dir)
    language = data.languages.get(code) or _new_language(code, name)
    if name:
        declaration = f"name = {json.dumps(name, ensure_ascii=False)}\n"
        write_new(site_dir / "content" / code / "language.toml", declaration.encode())

    path = site_dir / "locales" / code.replace("-", "_") / "LC_MESSAGES/messages.po"
    if path.exists():
        _complete_catalog(path, data)
    else:
        catalog = AnyCatalog(locale=path.parts[-3], project="pairs-site", header_comment=_HEADER, fuzzy=False)
        _add_missing_labels(catalog, data)
        write_new(path, _as_file(catalog))

    published = data.brand.offer.languages
    if published and code not in published:
        print(f'To publish {name or language.name}, add "{code}" to the languages in site.toml.')


def _new_language(code: str, name: str) -> Language:
    try:
        language = Language(code, name=name)
    except BadFile:
        raise ConfigError(
            f"{code!r} is not a known language code. A code is two or three small letters, such as su. "
            'If this one is meant, give the language\'s name too, as in --name "Baso Minang".'
        ) from None
    if code.partition("-")[0] != code.partition("-")[0].lower():
        raise ConfigError(f"Write the code in small letters: {code.lower()}")
    return language


def _complete_catalog(path: Path, data: SiteData) -> None:
    """An upgrade brings new labels. Her translations and comments stay."""
    try:
        catalog = read_catalog(path)
        added = _add_missing_labels(catalog, data)
        if added:
            path.write_bytes(_as_file(catalog))
    except (BadFile, OSError) as error:
        raise ConfigError(f"{path}: {error}") from None
    print(f"Added {added} labels to {path}" if added else f"{path} has every label already.")


def _add_missing_labels(catalog: Catalog, data: SiteData) -> int:
    """Returns how many it added. Each has its Indonesian words beside it, since she may not read English."""
    indonesian = data.languages[DEFAULT]
    missing = [label for source, label in labels_to_translate(data).items() if source not in catalog]
    for label in missing:
        blank = ("",) * catalog.num_plurals if label.pluralizable else ""
        comments = [f"Indonesia: {indonesian.text(forms(label.id)[0])}", *label.auto_comments]
        entry = catalog.add(label.id, blank, locations=label.locations, auto_comments=comments)
        entry.flags.discard("python-format")
    return len(missing)


def _as_file(catalog: Catalog) -> bytes:
    file = BytesIO()
    catalog.charset = "utf-8"
    write_po(file, catalog, width=0, include_lineno=False)
    return file.getvalue()
