"""Answers each request from the latest edition of the site."""

import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

from anyio import create_task_group, move_on_after
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from ...settings import Settings
from ...sources.overlay import BUNDLED, Problem
from ...sources.resource import HTML
from ...web.responses import NO_STORE, bare_headers
from ...web.service import Service
from ...web.visit import Visit
from .. import logs
from ..factory import error_page
from ..routes import answer
from ..workers import allow_many_connections
from .editions import Edition, Editions
from .mistakes import additions, page_of_mistakes

_FOLDER = "/_preview/"
_FILES = {"refresh.js": "text/javascript", "mistakes.css": "text/css"}
_STOPPED = 422  # At 500 the service worker would show its offline copy in place of the mistake.
_LONGEST_WAIT = 1  # second. A shutdown waits for each request, so the browser asks again after this long.
_END_OF_PAGE = b"</body>"


def create_preview() -> Starlette:
    allow_many_connections()
    logs.keep_queries_out_of_access_log()
    preview = _Preview(Settings.from_env())
    return Starlette(routes=[Route("/{route:path}", preview)], lifespan=preview.following_files)


class _Preview:
    def __init__(self, settings: Settings) -> None:
        self._editions = Editions(settings)
        self._site_dir = settings.site_dir or BUNDLED
        self._folder = urlsplit(settings.base_url or "").path + _FOLDER

    @asynccontextmanager
    async def following_files(self, app: Starlette) -> AsyncIterator[None]:
        async with create_task_group() as background:
            background.start_soon(self._editions.follow_files)
            yield
            background.cancel_scope.cancel()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A page must come whole and uncompressed, so that the script can be added to it.
        headers = [each for each in scope["headers"] if each[0] not in (b"accept-encoding", b"if-none-match")]
        request = Request({**scope, "headers": headers}, receive)
        edition = await self._editions.latest()
        try:
            response = await self._answer(request, edition)
        except ClientDisconnect:
            return
        except Exception as error:  # An owner's template can raise anything.
            blamed = [edition.data.blame(error, self._site_dir)] if edition.data else []
            response = self._stopped(blamed, edition)
            logs.withhold_messages(error)
            logging.getLogger(__name__).exception("A page could not be made.")
        await response(scope, receive, send)

    async def _answer(self, request: Request, edition: Edition) -> Response:
        _, is_ours, name = request.scope["path"].rpartition(_FOLDER)
        if is_ours and name == "news":
            return await self._news(request.query_params.get("edition", ""))
        if is_ours and name in _FILES:
            return Response(Path(__file__).with_name(name).read_bytes(), 200, bare_headers(), _FILES[name])
        if not edition.service:
            return self._stopped(edition.mistakes, edition)
        response = await _answer_as_usual(request, edition.service)
        if _is_a_page(response):
            _add_to_page(response, additions(edition.mistakes, self._folder, edition.id))
        return response

    async def _news(self, shown: str) -> Response:
        """Answers with an event as soon as the browser's page is out of date."""
        events = "retry: 50\n\n"
        with move_on_after(_LONGEST_WAIT):
            edition = await self._editions.latest(other_than=shown)
            events += f"data: {edition.id}\n\n"
        return Response(events, 200, bare_headers(), "text/event-stream")

    def _stopped(self, mistakes: Sequence[Problem], edition: Edition) -> Response:
        return Response(page_of_mistakes(mistakes, self._folder, edition.id), _STOPPED, bare_headers(), HTML)


async def _answer_as_usual(request: Request, service: Service) -> Response:
    try:
        return await answer(Visit.of(request, service))
    except HTTPException as error:
        return error_page(service, request, error)


def _is_a_page(response: Response) -> bool:
    """An answer to a move is only a part of a page, and a download is for use elsewhere."""
    if response.headers.get("content-type") != HTML or "content-disposition" in response.headers:
        return False
    return _END_OF_PAGE in bytes(response.body)


def _add_to_page(response: Response, markup: str) -> None:
    before, end, after = bytes(response.body).rpartition(_END_OF_PAGE)
    response.body = before + markup.encode() + end + after
    response.headers["content-length"] = str(len(response.body))
    if "etag" in response.headers:  # It stands for the page without the additions.
        del response.headers["etag"]
        response.headers["cache-control"] = NO_STORE
