"""Requests for a theme or a deck as sheets to print."""

from starlette.responses import Response

from ..engine.game import Refused
from ..engine.settings import Notice
from ..pages.views.printing import blank_printout, read_printout
from . import files
from .responses import html
from .visit import Visit


async def print_page(visit: Visit) -> Response:
    if visit.plain:
        return await files.exported(visit)
    try:
        printout = read_printout(visit.query, visit.site.data.themes)
    except Refused as refusal:
        if refusal.cause == "photos":
            printout = blank_printout(Notice("photos"), visit.site.data.themes)  # for the script to fill
            return html(visit.request, visit.renderer.page(visit.page, printout=printout, noindex=True))
        return html(visit.request, visit.renderer.error(refusal.cause), 400)
    text = visit.renderer.page(visit.page, printout.query, printout=printout, noindex=bool(printout.deck))
    return html(visit.request, text)
