"""Requests for a game's link and QR code."""

from starlette.responses import Response

from ..engine.game import Refused
from ..engine.link import read_link
from ..web.responses import html
from ..web.visit import Visit
from .pages import share_html


async def share_page(visit: Visit) -> Response:
    try:
        game = read_link(visit.site.data.games[visit.page.game], visit.page.game_query(visit.query)).game
    except Refused as refusal:
        return html(visit.request, visit.renderer.error(refusal.cause), 400)
    return html(visit.request, await visit.aside(lambda: share_html(visit.renderer, visit.page, game)))
