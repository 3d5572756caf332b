"""Keeps the catalogs in step with the templates: `make extract`, `make catalogs`, `make language CODE=su`."""

import json
import sys
from datetime import UTC, datetime
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from pairs_site.app.features import FEATURES
from pairs_site.pages.language import AnyCatalog, Language, catalog_files, read_catalog
from pairs_site.pages.messages import extract
from pairs_site.pages.site_data import SiteData
from pairs_site.sources.language_codes import language_code
from pairs_site.sources.overlay import BUNDLED, BadFile

# Fixed, so that a catalog changes only when its messages do.
_CREATED = datetime(2026, 12, 25, tzinfo=UTC)


def write(catalog: Catalog, path: Path) -> None:
    catalog.creation_date = catalog.revision_date = _CREATED
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalog, width=0, sort_output=True, include_lineno=False, ignore_obsolete=True)


def blank(code: str | None) -> Catalog:
    return AnyCatalog(
        locale=code,
        project="pairs-site",
        version="1",
        header_comment="# Messages of pairs-site. See docs/reference/translating.md.",
        msgid_bugs_address="-",
        last_translator="-",
        language_team="-",
        fuzzy=False,
    )


def updated(catalog: Catalog, template: Catalog) -> Catalog:
    catalog.update(template, no_fuzzy_matching=True)
    return catalog


def add(language: Language, template: Catalog) -> None:
    folder = language.code.replace("-", "_") if language.is_declared else str(language.locale)
    path = BUNDLED / f"locales/{folder}/LC_MESSAGES/messages.po"
    if path.exists():
        raise BadFile(f"{path} exists already")
    write(updated(blank(folder), template), path)
    if language.is_declared:
        declaration = BUNDLED / f"site/content/{folder}/language.toml"
        declaration.parent.mkdir(exist_ok=True)
        declaration.write_text(f"name = {json.dumps(language.name, ensure_ascii=False)}\n", "utf-8")


def main(command: str, code: str = "", name: str = "") -> None:
    if command == "add" and not code:
        raise BadFile("Name the language, as in: make language CODE=su")
    data = SiteData(FEATURES)
    sources = data.sources
    template = extract(sources, data.themes.values())
    if sources.problems:
        raise BadFile(sources.problems[0])
    write(updated(blank(None), template), BUNDLED / "locales/messages.pot")
    if command == "update":
        for path in catalog_files(sources):
            write(updated(read_catalog(path), template), path)
    elif command == "add":
        add(Language(language_code(code), name=name), template)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except BadFile as error:
        sys.exit(str(error))
