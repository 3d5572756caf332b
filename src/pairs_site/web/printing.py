"""Requests for a theme or a deck as sheets to print."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from ..engine.game import Option, Refused
from ..games.pairs.rules import Pairs
from ..games.pairs.sheets import COUNTS, SIZES, lay_out
from ..pages.content import Page
from ..pages.edition import Edition
from .board import linked_game
from .responses import html
from .service import Service


class _OnPaper(Pairs):
    """A game's link with the paper's settings added, so that both are read in the same way."""

    options = (
        *Pairs.options,
        Option("size", tuple(SIZES)),
        Option("pairs", ("all", *map(str, COUNTS))),
        Option("backs", ("off", "on")),
    )


async def print_page(service: Service, edition: Edition, page: Page, request: Request) -> Response:
    if request.method == "POST":
        raise HTTPException(405, headers={"Allow": "GET, HEAD"})
    try:
        game = linked_game(_OnPaper, request.scope)
    except Refused as refusal:
        return html(request, edition.error(refusal.cause), 400)
    assert isinstance(game, _OnPaper)
    chosen = game.choices
    count = 0 if chosen["pairs"] == "all" else int(chosen["pairs"])
    name = "" if game.table.deck else chosen["theme"]
    printout = lay_out(game.table.theme, name, chosen["size"], count, chosen["backs"] == "on")
    return html(request, edition.page(page, game.query(), printout=printout, game=game))
