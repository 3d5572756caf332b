"""Requests for a theme or a deck as sheets to print."""

from typing import Any

from starlette.responses import Response

from ..engine.game import Refused
from ..engine.settings import Notice
from ..pages.content import Page
from ..pages.renderer import Renderer
from ..web import files
from ..web.responses import html, respond, shared_page
from ..web.visit import Visit
from .views import blank_printout, read_printout


def plain_context(renderer: Renderer, page: Page) -> dict[str, Any]:
    return {"printout": read_printout("", renderer.data.themes, renderer.data.usual_theme)}


async def print_page(visit: Visit) -> Response:
    if visit.plain:
        return await files.exported(visit)
    return await visit.aside(lambda: _chosen_page(visit), visit.service.page_queue)


def _chosen_page(visit: Visit) -> Response:
    try:
        return respond(visit.request, shared_page(_sheets_html, visit.renderer, visit.page, visit.query))
    except Refused as refusal:
        if refusal.cause == "photos" and visit.site.data.has_device:
            return _page_for_photos(visit)
        return html(visit.request, visit.renderer.error(refusal.cause), 400)


def _sheets_html(renderer: Renderer, page: Page, query: str) -> str:
    printout = read_printout(query, renderer.data.themes, renderer.data.usual_theme)
    return renderer.page(page, printout.query, printout=printout, noindex=bool(printout.deck))


def _page_for_photos(visit: Visit) -> Response:
    """The page has no sheets. Its script lays out the photos, which only the browser has."""
    printout = blank_printout(Notice("photos"), visit.site.data.themes, visit.site.data.usual_theme)
    return html(visit.request, visit.renderer.page(visit.page, printout=printout, noindex=True))
