"""Resolves the links in a page. docs/reference/site-folder.md lists the ways to write one."""

import posixpath
import re
from urllib.parse import parse_qs, unquote, urlsplit

from ..sources.language_codes import language_code
from ..sources.nearest import nearest
from ..sources.overlay import Problem
from .content import Page
from .page_files import names_meant, path_of
from .prose import links_in
from .site_data import SiteData
from .theme_pages import theme_page_key
from .urls import Urls

_LEAVES_THE_SITE = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)


class DeadLink(Exception):
    """Its message is the advice that follows the link in the report."""


class Links:
    """The links of the pages in one language."""

    def __init__(self, data: SiteData, urls: Urls, lang: str) -> None:
        self._data, self._urls, self._lang = data, urls, lang
        self.left_out = data.left_out | (set() if urls.has_rooms else {"join-a-room"})

    def address(self, page: Page, written: str, is_picture: bool) -> str | None:
        """Returns None for a link to what the site does not offer, and "" for one that it reports as dead."""
        try:
            return self._address(page, written, is_picture)
        except DeadLink as advice:
            places = [_line(page, link.line) for link in links_in(page.body) if link.address == written]
            for place in places or [""]:
                self._data.problems.append(
                    Problem(page.file, f"{place}dead link {unquote(written)}; {advice}")
                )
            return ""

    def place_of(self, page: Page, address: str) -> str:
        """Returns "line 7: " if the page's own text has a link that leads to that address, and else ""."""
        for link in links_in(page.body):
            try:
                if self._address(page, link.address, link.is_picture) == address:
                    return _line(page, link.line)
            except DeadLink:
                continue
        return ""

    def nearest_page(self, page: Page, written: str) -> str:
        """Returns advice. People also name a page by its slug, so that counts too."""
        keys = {}
        for key, other in self._data.pages[page.text_lang].items():
            keys[other.slug] = keys[key] = key
        return f"the nearest key is {keys[nearest(written, keys)]!r}"

    def _address(self, page: Page, written: str, is_picture: bool) -> str | None:
        if written.startswith("page:"):
            return self._to_page(page, path_of(written).removeprefix("page:"), self._lang, written)
        if _LEAVES_THE_SITE.match(written) or not path_of(written):
            return written
        if written.startswith("/static/"):
            return self._to_static(unquote(written.removeprefix("/static/")))
        if path_of(written).endswith(".md"):
            return self._to_markdown_file(page, written)
        if written.startswith("/"):
            has_query = "?" in written
            return ((has_query and self._urls.play_url) or self._urls.prefix) + written
        return self._to_file_beside(page, written, is_picture)

    def _to_page(self, page: Page, key: str, lang: str, written: str) -> str | None:
        link = urlsplit(written)
        themes = parse_qs(link.query).get("theme", [])
        if self.left_out.intersection([key, *map(theme_page_key, themes)]):
            return None
        if key not in self._data.pages[lang]:
            raise DeadLink(self.nearest_page(page, key))
        return self._urls.page(self._data.pages[lang][key], link.query) + (
            link.fragment and f"#{link.fragment}"
        )

    def _to_markdown_file(self, page: Page, written: str) -> str | None:
        """A file in the page's own folder stands for that page in the reader's language."""
        folder, name = posixpath.split(path_of(written))
        key, lang = name.removesuffix(".md"), language_code(posixpath.basename(folder))
        if lang in ("", ".", page.text_lang):
            return self._to_page(page, key, self._lang, written)
        if lang not in self._data.languages:
            raise DeadLink(self.nearest_page(page, key))
        return self._to_page(page, key, lang, written) if lang in self._data.pages else None

    def _to_static(self, name: str) -> str:
        if name not in self._data.assets.hashed:
            raise DeadLink(f"the nearest file is /static/{nearest(name, self._data.assets.hashed)}")
        return self._urls.static(name)

    def _to_file_beside(self, page: Page, written: str, is_picture: bool) -> str:
        files, meant = self._data.page_files, names_meant(page, written)[0]
        name = files.find(page, written)
        if name in files.unusable:
            raise DeadLink(files.unusable[name])
        if name and name in self._data.assets.hashed:
            _, mark, anchor = written.partition("#")
            return self._urls.static(name) + mark + anchor
        if meant.startswith("static/"):
            return self._to_static(meant.removeprefix("static/"))
        if not is_picture:
            return written  # It may be the address of a page, such as ../privasi/. `check` follows it.
        if files.by_name:
            raise DeadLink(f"the nearest file is {nearest(meant, files.by_name)}")
        raise DeadLink(f"there is no file {meant}")


def _line(page: Page, line_in_body: int) -> str:
    return f"line {page.first_line + line_in_body}: "
