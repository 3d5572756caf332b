"""Keeps the catalogs in step with the templates: `make extract`, `make catalogs`, `make language CODE=su`."""

import sys
from datetime import UTC, datetime
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from pairs_site.pages.language import Language, catalog_files, read_catalog
from pairs_site.pages.messages import extract
from pairs_site.pages.site_data import SiteData
from pairs_site.pages.sources import BUNDLED, BadFile

# Fixed, so that a catalog changes only when its messages do.
_CREATED = datetime(2026, 12, 25, tzinfo=UTC)


def write(catalog: Catalog, path: Path) -> None:
    catalog.creation_date = catalog.revision_date = _CREATED
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalog, width=0, sort_output=True, include_lineno=False, ignore_obsolete=True)


def blank(code: str | None) -> Catalog:
    return Catalog(
        locale=code,
        project="pairs-site",
        version="1",
        header_comment="# Messages of pairs-site. See docs/translating.md.",
        msgid_bugs_address="-",
        last_translator="-",
        language_team="-",
        fuzzy=False,
    )


def updated(catalog: Catalog, template: Catalog) -> Catalog:
    catalog.update(template, no_fuzzy_matching=True)
    return catalog


def main(command: str, code: str = "") -> None:
    data = SiteData()
    sources = data.sources
    template = extract(sources, data.themes.values())
    if sources.problems:
        raise BadFile(sources.problems[0])
    if command == "extract":
        write(updated(blank(None), template), BUNDLED / "locales/messages.pot")
    elif command == "update":
        for path in catalog_files(sources):
            write(updated(read_catalog(path), template), path)
    elif not code:
        raise BadFile("Name the language, as in: make language CODE=su")
    else:
        path = BUNDLED / f"locales/{Language(code).locale}/LC_MESSAGES/messages.po"
        if path.exists():
            raise BadFile(f"{path} exists already")
        write(updated(blank(path.parts[-3]), template), path)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except BadFile as error:
        sys.exit(str(error))
