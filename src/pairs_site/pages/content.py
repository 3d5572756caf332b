"""Reads the content folder: Markdown pages with TOML front matter, and lists of outside links."""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from pathlib import Path
from typing import Any, NamedTuple

from .language import DEFAULT, language_code
from .sources import BadFile, Problem, Sources, read_text

_FRONT_MATTER = re.compile(r"\A\s*\+\+\+[ \t]*\n(.*?)^\+\+\+[ \t]*$\n?(.*)", re.DOTALL | re.MULTILINE)
_SLUG = re.compile(r"[^\s/\\?#%.:*\"<>|]+")
_OWN_FIELDS = {"title": str, "description": str, "slug": str, "updated": date, "label": str}
# A translation takes these from the default language's file.
_SHARED_FIELDS = {"game": str, "template": str, "picture": str, "nav": int, "order": int, "include": list}
_TYPE_NAMES = {
    str: "text in quotes",
    date: "a date such as 2026-12-25",
    int: "a whole number",
    list: "a list",
}


@dataclass(frozen=True, eq=False)
class Page:
    key: str  # the file's name without .md: the same in every language
    lang: str  # the language that the page is listed under
    text_lang: str  # the language of its text: the default one where it falls back
    file: Path
    body: str
    title: str
    description: str
    slug: str
    updated: date | None = None
    label: str = ""  # a short title for the navigation
    game: str = ""
    template: str = ""
    picture: str = ""
    nav: int = 0  # its place in the navigation, if any
    order: int = 0  # a game's place among the related tools
    include: Sequence[str] = ()

    @property
    def layout(self) -> str:
        """The name of its template in templates/pages/."""
        return self.template or ("game" if self.game else "text")

    @property
    def route(self) -> str:
        """Its address below the base path, not yet percent-encoded."""
        return "".join(f"/{part}" for part in (self.lang != DEFAULT and self.lang, self.slug) if part) + "/"


class Tool(NamedTuple):
    """An entry under "related tools"."""

    title: str
    description: str
    address: str
    picture: str = "vendor/noto/link.svg"
    lang: str = DEFAULT


def _checked(table: Mapping[str, Any], types: Mapping[str, type], required: Iterable[str]) -> None:
    for name, value in table.items():
        if name not in types:
            raise BadFile(f"unknown field {name!r}; the fields are {', '.join(types)}")
        if not isinstance(value, types[name]) or isinstance(value, bool):
            raise BadFile(f"{name} must be {_TYPE_NAMES[types[name]]}")
    for name in required:
        if not table.get(name, "").strip():
            raise BadFile(f"{name} is missing")


def _read_page(path: Path, lang: str, original: Page | None) -> Page:
    parts = _FRONT_MATTER.match(read_text(path))
    if not parts:
        raise BadFile("front matter is missing: start with a line +++, then the fields, then a line +++")
    try:
        fields = tomllib.loads("\n" + parts[1])  # the newline keeps TOML's line numbers true
        _checked(fields, _OWN_FIELDS | _SHARED_FIELDS, ("title", "description"))
    except (tomllib.TOMLDecodeError, BadFile) as error:
        raise BadFile(f"bad front matter: {error}") from None
    if isinstance(fields.get("updated"), datetime):
        fields["updated"] = fields["updated"].date()
    slug = fields["slug"] = fields.get("slug", path.stem).strip("/")
    if slug and not _SLUG.fullmatch(slug):
        raise BadFile(f"bad front matter: the slug {slug!r} may hold only letters, digits and hyphens")
    shared = {name: getattr(original, name) for name in _SHARED_FIELDS} if original else {}
    return Page(path.stem, lang, lang, path, parts[2], **(shared | fields))


def load_pages(sources: Sources, languages: Sequence[str]) -> dict[str, dict[str, Page]]:
    """Pages by language and key. A page that a language lacks falls back to the default one."""
    pages: dict[str, dict[str, Page]] = {lang: {} for lang in languages}
    files = sources.files("content", "*/*.md").values()
    for path in sorted(files, key=lambda path: path.parent.name != DEFAULT):
        lang = language_code(path.parent.name)
        try:
            if lang not in pages:
                raise BadFile(
                    f"no catalog for this language: add locales/{path.parent.name}/LC_MESSAGES/messages.po"
                )
            pages[lang][path.stem] = _read_page(path, lang, pages[DEFAULT].get(path.stem))
        except BadFile as error:
            sources.problems.append(Problem(path, str(error)))
    for lang, own in pages.items():
        for key, original in pages[DEFAULT].items():
            if key not in own:
                own[key] = replace(original, lang=lang)
    return pages


def load_links(sources: Sources) -> dict[str, list[Tool]]:
    """The operator's outside links, by language."""
    links: dict[str, list[Tool]] = {}
    types = dict.fromkeys(("title", "description", "address", "picture"), str)
    for path in sources.files("content", "*/links.toml").values():
        lang = language_code(path.parent.name)
        try:
            document = tomllib.loads(read_text(path))
            _checked(document, {"link": list}, ())
            for entry in document.get("link", ()):
                if not isinstance(entry, dict):
                    raise BadFile("each link must be a [[link]] table")
                _checked(entry, types, ("title", "description", "address"))
                if not re.fullmatch(r"https?://[^\s/]+\S*", entry["address"]):
                    raise BadFile(f"the address {entry['address']!r} must start with https:// or http://")
            links[lang] = [Tool(**entry, lang=lang) for entry in document.get("link", ())]
        except (tomllib.TOMLDecodeError, BadFile) as error:
            sources.problems.append(Problem(path, str(error)))
    return links
