"""Requests to the deck editor: a posted list, or a deck's link to edit again."""

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from ..decks.importing.draft import Draft, Upload, open_link, submit
from ..decks.importing.reading import AUTO, MAX_BYTES, Choices, Fault, Reading
from ..engine.link import printable
from ..pages.renderer import FRONT_PAGE
from ..pages.views.editor import Offer, game_for
from ..pages.views.qr import qr_code
from . import files
from .responses import html
from .uploads import read_form
from .visit import Visit

_MAX_POST = 5 * MAX_BYTES  # a full list, percent-encoded, and a full file
_TOO_LARGE = (Fault.FILE_TOO_LARGE, Fault.TEXT_TOO_LARGE)


async def deck_page(visit: Visit) -> Response:
    if visit.posted:
        draft, reading = await _posted(visit.request)
    elif code := visit.request.query_params.get("deck", "").strip():
        draft, reading = open_link(code)
    else:
        return await files.exported(visit)
    causes = [fault.cause for fault in reading.faults]
    status = 413 if any(cause in _TOO_LARGE for cause in causes) else 400 if causes else 200
    query = reading.code and f"deck={reading.code}"
    offer = _offer(visit, reading) if reading.code else None
    text = visit.renderer.page(visit.page, query, draft=draft, reading=reading, offer=offer, noindex=True)
    return html(visit.request, text, status)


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


def _offer(visit: Visit, reading: Reading) -> Offer:
    game = game_for(reading, visit.site.data.games["pairs"])
    address = visit.site.urls.absolute(visit.renderer.url(FRONT_PAGE, game.query()))
    return Offer(game, address, qr_code(address))
