"""Requests to the deck editor: a posted list, or a deck's link to edit again."""

import re
from typing import NamedTuple

import segno
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from ..engine.link import printable
from ..games.pairs.lists.draft import Draft, Upload, open_link, submit
from ..games.pairs.lists.reading import AUTO, MAX_BYTES, Choices, Fault, Reading
from ..games.pairs.rules import Pairs
from ..games.pairs.table import BOARDS, capacity
from ..pages.content import Page
from ..pages.edition import Edition
from .responses import html
from .service import Service
from .uploads import read_form

_MAX_POST = 5 * MAX_BYTES  # a full list, percent-encoded, and a full file
_MAX_QR = 858  # bytes in a version 20 code, whose squares are still 3 pixels wide on a phone
_QR_MARGIN = 4
_OFFERED_BOARDS = BOARDS[2:5]  # 4x4 shrinks to a smaller deck; above 4x6, words crowd a phone
_TOO_LARGE = (Fault.FILE_TOO_LARGE, Fault.TEXT_TOO_LARGE)


class QrCode(NamedTuple):
    size: int
    path: str


class Offer(NamedTuple):
    """A finished deck, ready to play and to share."""

    game: Pairs
    address: str
    qr: QrCode | None


async def deck_page(service: Service, edition: Edition, page: Page, request: Request) -> Response:
    if request.method == "POST":
        draft, reading = await _posted(request)
    elif code := request.query_params.get("deck", "").strip():
        draft, reading = open_link(code)
    else:
        return html(request, edition.page(page))
    causes = [fault.cause for fault in reading.faults]
    status = 413 if any(cause in _TOO_LARGE for cause in causes) else 400 if causes else 200
    query = reading.code and f"deck={reading.code}"
    offer = _offer(service, edition, request, reading.code) if reading.code else None
    text = edition.page(page, query, draft=draft, reading=reading, offer=offer, noindex=True)
    return html(request, text, status)


async def _posted(request: Request) -> tuple[Draft, Reading]:
    form = await read_form(request, _MAX_POST)
    choices = Choices(*(form.text(name) or AUTO for name in Choices._fields))
    draft = Draft(form.text("pairs"), form.text("title"), choices, form.text("loaded"))
    file = form.part("file")
    if form.broken:
        return draft.refused(Fault.BROKEN_FORM)
    if form.cut_short and len(file.data) <= MAX_BYTES:
        return draft.refused(Fault.TEXT_TOO_LARGE)
    upload = Upload(printable(file.filename), bytes(file.data)) if file.filename or file.data else None
    return await run_in_threadpool(submit, draft, upload)  # a full file must not hold up the flips


def _offer(service: Service, edition: Edition, request: Request, code: str) -> Offer:
    for board in _OFFERED_BOARDS:
        game = Pairs({"board": board}, {"deck": code})
        if len(game.table.theme.families) <= capacity(board):
            break
    site, _ = service.locate(request.scope)
    address = site.urls.absolute(edition.url("pairs", game.query()))
    return Offer(game, address, _qr_code(address))


def _qr_code(address: str) -> QrCode | None:
    if len(address.encode()) > _MAX_QR:
        return None
    # Trying all eight masks takes most of the time, and packed data has no pattern to hide.
    rows = segno.make_qr(address, error="L", mask=2).matrix
    strokes = (
        f"M{x + _QR_MARGIN} {y + _QR_MARGIN}.5h{end - x}"
        for y, row in enumerate(rows)
        for x, end in (run.span() for run in re.finditer(b"\1+", row))
    )
    return QrCode(len(rows) + 2 * _QR_MARGIN, "".join(strokes))
