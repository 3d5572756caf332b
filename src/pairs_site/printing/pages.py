"""The page to print. It needs no request, so that a build does not load the web server's libraries."""

from typing import Any

from ..pages.content import Page
from ..pages.renderer import Renderer
from .views import read_printout


def plain_context(renderer: Renderer, page: Page) -> dict[str, Any]:
    return {"printout": read_printout("", renderer.data.themes, renderer.data.usual_theme)}


def sheets_html(renderer: Renderer, page: Page, query: str) -> str:
    printout = read_printout(query, renderer.data.themes, renderer.data.usual_theme)
    return renderer.page(page, printout.query, printout=printout, noindex=bool(printout.deck))
