"""Requests for a theme or a deck as sheets to print."""

from starlette.responses import Response

from ..engine.game import Refused
from ..engine.settings import Notice
from ..web import files
from ..web.responses import html, respond, shared_page
from ..web.visit import Visit
from .pages import sheets_html
from .views import blank_printout


async def print_page(visit: Visit) -> Response:
    if visit.plain:
        return await files.exported(visit)
    return await visit.aside(lambda: _chosen_page(visit), visit.service.page_queue)


def _chosen_page(visit: Visit) -> Response:
    try:
        return respond(visit.request, shared_page(sheets_html, visit.renderer, visit.page, visit.query))
    except Refused as refusal:
        if refusal.cause == "photos" and visit.site.data.has_device:
            return _page_for_photos(visit)
        return html(visit.request, visit.renderer.error(refusal.cause), 400)


def _page_for_photos(visit: Visit) -> Response:
    """The page has no sheets. Its script lays out the photos, which only the browser has."""
    printout = blank_printout(Notice("photos"), visit.site.data.themes, visit.site.data.usual_theme)
    return html(visit.request, visit.renderer.page(visit.page, printout=printout, noindex=True))
