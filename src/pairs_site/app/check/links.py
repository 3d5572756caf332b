"""Renders every page, and follows each link that stays on the site."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from html import unescape
from typing import Any
from urllib.parse import SplitResult, unquote, urljoin, urlsplit

from lxml import etree

from ...engine.game import Refused
from ...engine.link import read_link
from ...pages.content import Page
from ...pages.site import Site
from ...pages.site_data import SiteData
from ...sources.language_codes import DEFAULT
from ...sources.nearest import nearest
from ...sources.overlay import Problem

_ORIGIN = "https://site.invalid"
_CODE = re.compile(r"<code.*?</code>", re.DOTALL)
_STRAY_PLACEHOLDER = re.compile(r"\{\{[^<}\n]{0,40}\}*")


class _Document:
    def __init__(self, html: str) -> None:
        tree = etree.HTML(f"<!doctype html><meta charset=utf-8>{html}")  # so that an empty text is a page too
        self.links = _values(tree, "//@href | //@src | //@action")
        self.loads = _values(tree, "//@src")  # what the page fetches by itself
        self.anchors = Counter(_values(tree, "//@id"))


def _values(tree: Any, path: str) -> list[str]:
    return [value for value in tree.xpath(path, smart_strings=False) if value]


def link_problems(data: SiteData) -> Iterator[Problem]:
    site = Site(data, _ORIGIN)
    documents, sound = {}, not data.problems
    for route, page in data.routes.items():
        try:
            documents[route] = _Document(site.renderers[page.lang].page(page))
        except Exception as error:  # an operator's template can raise anything
            if sound or not isinstance(error, KeyError):  # else it only misses what is already reported
                yield data.blame(error, page.file)
            continue
        if stray := _STRAY_PLACEHOLDER.search(_CODE.sub("", site.renderers[page.lang].prose(page, 0).html)):
            cause = "write {{ name }} for a figure, or {{> name}} as a paragraph of its own"
            yield Problem(page.file, f"wrong placeholder {unescape(stray[0])!r}: {cause}")
    try:
        site.renderers[DEFAULT].error("missing")
    except Exception as error:
        if sound:
            yield data.blame(error, data.templates["pages/error.html"])
    yield from (files.problem for files in site.renderers[DEFAULT].files.values() if files.problem)
    routes = {*site.routes, "/healthz"}
    # Most links stand on many pages, and reading a link's settings sets up a whole game.
    understood = cache(partial(_understood, data))
    for route, document in documents.items():
        page = data.routes[route]
        for anchor, count in document.anchors.items():
            if count > 1:
                yield Problem(page.file, f"duplicate anchor #{anchor}")
        for link in dict.fromkeys(document.links):
            target = _target(link, "/" if link.startswith("/") else route)
            path, anchor = unquote(target.path), unquote(target.fragment)
            path += "/" * (f"{path}/" in routes)  # servers add the final slash
            links = site.renderers[page.lang].links
            if f"{target.scheme}://{target.netloc}" != _ORIGIN:
                if link in document.loads:
                    yield _at_link(site, page, link, f"{link} is blocked: copy the file beside the page")
            elif path not in routes:
                advice = links.nearest_page(page, path.rstrip("/").rpartition("/")[2])
                yield _at_link(site, page, link, f"dead link {link}; {advice}")
            elif anchor and path in documents and anchor not in documents[path].anchors:
                advice = f"the nearest is #{nearest(anchor, documents[path].anchors)}"
                yield _at_link(site, page, link, f"dead anchor {link}; {advice}")
            elif target.query and path in documents and not understood(data.routes[path].game, target.query):
                yield _at_link(site, page, link, f"unknown setting in the link {link}")


@cache
def _target(link: str, route: str) -> SplitResult:
    return urlsplit(urljoin(_ORIGIN + route, link))


def _understood(data: SiteData, game: str, query: str) -> bool:
    try:
        return not (game and read_link(data.games[game], query).notices)
    except Refused:
        return False


def _at_link(site: Site, page: Page, link: str, cause: str) -> Problem:
    """Names the file and the line that hold the link, which may be in a page that this one includes."""
    renderer = site.renderers[page.lang]
    for part in (page, *(renderer.pages[key] for key in page.include)):
        if place := renderer.links.place_of(part, link):
            return Problem(part.file, place + cause)
    return Problem(page.file, cause)
