"""Requests to a game's page: showing it with settings, and playing it."""

from contextlib import suppress
from time import time_ns
from typing import Any

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from ..engine.game import Game, Notice, Refused
from ..engine.link import read_link
from ..engine.play import Play, advance, preview
from ..games import GAMES
from ..pages.content import Page
from ..pages.edition import Edition
from .forms import MAX_BODY, parse_fields, read_body
from .responses import FRAGMENT_HEADERS, html
from .service import Service

_HTMX = (b"hx-request", b"true")


def linked_game(kind: type[Game[Any]], scope: Scope) -> Game[Any]:
    return read_link(kind, scope["query_string"].decode(errors="replace"))


def _refusal_status(refusal: Refused) -> int:
    return 413 if refusal.cause == "size" else 400


async def _play(service: Service, page: Page, scope: Scope, receive: Receive, whole: bool) -> Play:
    fields = parse_fields(await read_body(scope, receive, MAX_BODY))
    game = linked_game(GAMES[page.game], scope)
    return advance(service.keys, game, fields, time_ns() // 1_000_000, whole)


def _new_game(edition: Edition, page: Page, scope: Scope) -> tuple[str, bool]:
    """The way on after a refusal, and whether its page may be framed."""
    with suppress(Refused):
        game = linked_game(GAMES[page.game], scope)
        return edition.url(page.key, game.query()), game.embeddable
    return edition.url(page.key), False


async def game_page(service: Service, edition: Edition, page: Page, request: Request) -> Response:
    scope, notices = request.scope, []
    try:
        if request.method == "POST":
            play = await _play(service, page, scope, request.receive, whole=True)
        else:
            play = preview(linked_game(GAMES[page.game], scope))
    except Refused as refusal:
        retry, embeddable = _new_game(edition, page, scope)
        return html(
            request, edition.error(refusal.cause, retry), _refusal_status(refusal), embeddable=embeddable
        )
    game = play.game
    if game.texts.get("deal") and not service.keys.read_deal(game.texts["deal"]):
        notices.append(Notice("deal"))
        if not play.token:
            play = preview(read_link(type(game), game.query(deal="", beat="")))
    return html(request, edition.page(page, play=play, notices=notices), embeddable=game.embeddable)


class FlipShortcut:
    """Answers the script's posts, nearly all of the traffic, without building a Request or a Response."""

    def __init__(self, app: ASGIApp, service: Service) -> None:
        self._app, self._service = app, service

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "POST" and _HTMX in scope["headers"]:
            site, route = self._service.locate(scope)
            page = site.library.routes.get(route)
            if page and page.game:
                edition = site.editions[page.lang]
                try:
                    play = await _play(self._service, page, scope, receive, whole=False)
                    status, text = 200, edition.update(play)
                except Refused as refusal:
                    retry, _ = _new_game(edition, page, scope)
                    status, text = (
                        _refusal_status(refusal),
                        edition.error(refusal.cause, retry, fragment=True),
                    )
                except ClientDisconnect:
                    return
                body = text.encode()
                headers = [*FRAGMENT_HEADERS, (b"content-length", b"%d" % len(body))]
                await send({"type": "http.response.start", "status": status, "headers": headers})
                await send({"type": "http.response.body", "body": body})
                return
        await self._app(scope, receive, send)
