"""Requests for the page that sends a practice as homework."""

from starlette.responses import Response

from ..decks.photos import is_photo_deck
from ..engine.game import Refused
from ..engine.link import read_link
from ..web.responses import html
from ..web.visit import Visit
from .board import game_page
from .pages import homework_html


async def homework_page(visit: Visit) -> Response:
    if is_photo_deck(visit.request.query_params.get("deck", "")):
        # Only the browser has the photos, so it draws this page over the game's.
        return await game_page(visit)
    try:
        game = read_link(visit.site.data.games["pairs"], visit.page.game_query(visit.query)).game
    except Refused as refusal:
        return html(visit.request, visit.renderer.error(refusal.cause), 400)
    return html(visit.request, await visit.aside(lambda: homework_html(visit.renderer, game)))
