"""Reads the content folder: Markdown pages with TOML front matter, and lists of outside links."""

import re
import unicodedata
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from ..sources.fields import check_fields, line_of
from ..sources.language_codes import DEFAULT, language_code
from ..sources.overlay import BUNDLED, BadFile, Problem, Sources, is_bundled, parse_toml, read_text, read_toml
from .yaml_advice import as_toml

PAGE_FILES, LINK_FILES = "*/*.md", "*/links.toml"

_FRONT_MATTER = re.compile(r"\A\s*\+\+\+[ \t]*\n(.*?)^\+\+\+[ \t]*$\n?(.*)", re.DOTALL | re.MULTILINE)
_OWN_FIELDS = {
    "title": str,
    "description": str,
    "slug": str,
    "updated": date,
    "label": str,
    "search_title": str,
}
# A translation takes these from the default language's file.
_SHARED_FIELDS = {"game": str, "template": str, "picture": str, "nav": int, "order": int, "include": list}
_FIELDS = _OWN_FIELDS | _SHARED_FIELDS
_REQUIRED_FIELDS = ("title", "description")
_LINK_FIELDS = dict.fromkeys(("title", "description", "address", "picture"), str)
# An operator's folder may be older than any other bundled page, and may have taken its slug first.
_FIRST_PAGES = frozenset(
    "aim cards deck dice faq help mines pairs print privacy related sources teachers tictactoe tiles".split()  # noqa: SIM905
)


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
    search_title: str = ""  # for the tab and for search results, in the words that people look for
    game: str = ""
    template: str = ""
    picture: str = ""
    nav: int = 0  # its place in the navigation, if any
    order: int = 0  # a game's place among the related tools
    include: Sequence[str] = ()
    theme: str = ""  # on a theme's own page
    is_added: bool = False  # It is the owner's, and neither replaces nor translates a bundled page.
    front_matter: str = ""  # It is all of the file above the body, so that a mistake can be given its line.

    @property
    def first_line(self) -> int:
        """The number of the line in the file on which the body begins."""
        return self.front_matter.count("\n") + 1

    def game_query(self, query: str) -> str:
        """The settings of its board, when it is asked for with this query."""
        return f"{query}&theme={self.theme}" if self.theme else query

    @property
    def bundled(self) -> bool:
        return is_bundled(self.file)

    @property
    def layout(self) -> str:
        """The kind of page that it is: a feature's, or else a template in templates/pages/."""
        return self.template or ("game" if self.game else "text")

    @property
    def route(self) -> str:
        """Its address below the base path, not yet percent-encoded."""
        return "".join(f"/{part}" for part in (self.lang != DEFAULT and self.lang, self.slug) if part) + "/"

    @cached_property
    def encoded_route(self) -> str:
        return quote(self.route)


class Tool(NamedTuple):
    """An entry under "related tools"."""

    title: str
    description: str
    address: str
    picture: str = "vendor/noto/link.svg"
    lang: str = DEFAULT


def bundled_file(lang: str, key: str) -> Path:
    """Returns where the bundled text of a page is, if it has one in that language."""
    return BUNDLED / "site/content" / lang.replace("-", "_") / f"{key}.md"


def is_copy_of(path: Path, original: Path) -> bool:
    """Says whether both files have the same words, however an editor has saved them."""
    return original.exists() and read_text(path).split() == read_text(original).split()


def _awaits_translation(path: Path, lang: str) -> bool:
    """`pairs-site copy` gives a new language the Indonesian text, which must not pass for a translation."""
    return lang != DEFAULT and not is_bundled(path) and is_copy_of(path, bundled_file(DEFAULT, path.stem))


def _slug(text: str) -> str:
    """Composed, as browsers send it. Many scripts need marks and joiners to spell a word."""
    slug = unicodedata.normalize("NFC", text).strip("/")
    if not all(letter in "-_\u200c\u200d" or unicodedata.category(letter)[0] in "LMN" for letter in slug):
        raise BadFile(f"the slug {slug!r} may hold only letters, digits and hyphens", "slug")
    return slug


def _read_page(path: Path, lang: str, model: Page | None) -> Page:
    """`model` is the page that this one replaces or translates. It supplies the fields left out."""
    text = read_text(path)
    parts = _FRONT_MATTER.match(text)
    if not parts and (toml := as_toml(text, _FIELDS, _REQUIRED_FIELDS)):
        raise BadFile(f"line 1: the front matter is YAML, and must be TOML. Write it like this:\n{toml}")
    if not parts:
        raise BadFile(
            "line 1: front matter is missing: start with a line +++, then the fields, then a line +++"
        )
    front_matter = text[: parts.start(2)]
    try:
        fields = parse_toml("\n" * text.count("\n", 0, parts.start(1)) + parts[1])  # true line numbers
        check_fields(fields, _FIELDS, _REQUIRED_FIELDS)
        usual = model.slug if model and (model.lang == lang or not model.slug) else path.stem
        fields["slug"] = _slug(fields.get("slug", usual))
    except BadFile as error:
        raise BadFile(f"{line_of(error.field, front_matter)}bad front matter: {error}") from None
    if isinstance(fields.get("updated"), datetime):
        fields["updated"] = fields["updated"].date()
    shared = {name: getattr(model, name) for name in _SHARED_FIELDS} if model else {}
    fields["is_added"] = model.is_added if model else not is_bundled(path)
    return Page(path.stem, lang, lang, path, parts[2], front_matter=front_matter, **(shared | fields))


def _language_of(path: Path, languages: Container[str]) -> str:
    folder = path.parent.name
    if language_code(folder) not in languages:
        raise BadFile(f"no catalog for this language: add one, or its name in content/{folder}/language.toml")
    return language_code(folder)


def load_pages(sources: Sources, languages: Sequence[str]) -> dict[str, dict[str, Page]]:
    """Pages by language and key. A page that a language lacks falls back to the default one."""
    pages: dict[str, dict[str, Page]] = {lang: {} for lang in languages}
    files = [path for _, path in sources.layers("content", PAGE_FILES)]
    for path in sorted(files, key=lambda path: path.parent.name != DEFAULT):
        try:
            lang, key = _language_of(path, pages), path.stem
            if _awaits_translation(path, lang):
                continue
            pages[lang][key] = _read_page(path, lang, pages[lang].get(key) or pages[DEFAULT].get(key))
        except BadFile as error:
            sources.problems.append(Problem(path, str(error)))
    for lang, own in pages.items():
        for key, original in pages[DEFAULT].items():
            if key not in own:
                own[key] = replace(original, lang=lang)
        _yield_slugs(own)
    return pages


def _yield_slugs(pages: dict[str, Page]) -> None:
    """Moves a later bundled page to a numbered slug where the operator uses its own."""
    theirs = {page.slug for page in pages.values() if not page.bundled}
    for key, page in pages.items():
        if page.bundled and page.slug in theirs and key not in _FIRST_PAGES:
            taken = {other.slug for other in pages.values()}
            free = next(slug for number in count(2) if (slug := f"{page.slug}-{number}") not in taken)
            pages[key] = replace(page, slug=free)


def _read_link(entry: object, number: int, lang: str, pictures: Container[str]) -> Tool:
    try:
        if not isinstance(entry, dict):
            raise BadFile("it must be a [[link]] table")
        check_fields(entry, _LINK_FIELDS, ("title", "description", "address"))
        if not re.fullmatch(r"https?://[^\s/]+\S*", entry["address"]):
            raise BadFile(f"the address {entry['address']!r} must start with https:// and hold no space")
        if "picture" in entry and entry["picture"] not in pictures:
            raise BadFile(f"no static file {entry['picture']!r}")
    except BadFile as error:
        raise BadFile(f"link {number}: {error}") from None
    return Tool(**entry, lang=lang)


def load_links(
    sources: Sources, languages: Container[str], pictures: Container[str]
) -> dict[str, list[Tool]]:
    """The operator's outside links, by language."""
    links: dict[str, list[Tool]] = {}
    for path in sources.files("content", LINK_FILES).values():
        try:
            lang = _language_of(path, languages)
            document = read_toml(path)
            check_fields(document, {"link": list})
            entries = enumerate(document.get("link", ()), 1)
            links[lang] = [_read_link(entry, number, lang, pictures) for number, entry in entries]
        except BadFile as error:
            sources.problems.append(Problem(path, str(error)))
    return links
