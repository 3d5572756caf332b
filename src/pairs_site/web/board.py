"""Requests to a game's page: showing it with settings, and playing it."""

from time import time_ns
from typing import Any

from starlette.responses import Response

from ..engine.game import Game, Refused
from ..engine.link import read_link
from ..engine.play import Play, advance, preview
from ..engine.settings import Notice
from . import files
from .forms import read_fields
from .responses import fragments, html
from .visit import Visit


async def game_page(visit: Visit) -> Response:
    """Answers htmx with the parts that changed, and anyone else with the whole page."""
    if visit.plain:
        return await files.exported(visit)
    by_htmx = visit.posted and visit.request.headers.get("hx-request") == "true"
    game = None
    try:
        game, notices = read_link(visit.site.data.games[visit.page.game], visit.query)
        if visit.posted:
            fields = await read_fields(visit.request)
            play = advance(visit.service.keys, game, fields, now=time_ns() // 1_000_000, page=not by_htmx)
        else:
            play = preview(game)
    except Refused as refusal:
        return _refusal(visit, refusal.cause, game, by_htmx)
    return fragments(visit.renderer.fragments(play)) if by_htmx else _whole_page(visit, play, notices)


def _whole_page(visit: Visit, play: Play, notices: tuple[Notice, ...]) -> Response:
    game = play.game
    if play.token:
        notices = ()  # they were shown before the first move
    elif game.shared_deal and not visit.service.keys.read_deal(game.shared_deal):
        notices += (Notice("lost-deal"),)
        play = preview(read_link(type(game), game.next_query()).game)
    return html(
        visit.request, visit.renderer.game_page(visit.page, play, notices), embeddable=game.board_only
    )


def _refusal(visit: Visit, cause: str, game: Game[Any] | None, by_htmx: bool) -> Response:
    """`game` is the one in the link, unless the link itself was refused."""
    status = 413 if cause == "size" else 400
    new_game = visit.renderer.url(visit.page.key, game.query() if game else "")
    text = visit.renderer.error(cause, new_game, fragment=by_htmx)
    if by_htmx:
        return fragments(text, status)
    return html(visit.request, text, status, embeddable=bool(game and game.board_only))
