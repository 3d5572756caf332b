"""Requests to the deck editor: a posted list, or a deck's link to edit again."""

from starlette.responses import Response

from ..decks.importing.draft import Draft, Upload, open_link, submit
from ..decks.importing.reading import AUTO, MAX_BYTES, Choices, Fault, Reading
from ..engine.link import printable
from ..pages.renderer import FRONT_PAGE
from ..pages.views.editor import Offer, game_for
from ..pages.views.qr import qr_code
from . import files
from .responses import html
from .uploads import Form, parse_form, read_body
from .visit import Visit

_MAX_POST = 5 * MAX_BYTES  # a full list, percent-encoded, and a full file
_TOO_LARGE = (Fault.FILE_TOO_LARGE, Fault.TEXT_TOO_LARGE)


async def deck_page(visit: Visit) -> Response:
    if visit.posted:
        body, kind = await read_body(visit.request, _MAX_POST), visit.request.headers.get("content-type", "")
        return await visit.aside(lambda: _editor(visit, *_submitted(parse_form(body, kind, _MAX_POST))))
    if code := visit.request.query_params.get("deck", "").strip():
        return await visit.aside(lambda: _editor(visit, *open_link(code)))
    return await files.exported(visit)


def _editor(visit: Visit, draft: Draft, reading: Reading) -> Response:
    causes = [fault.cause for fault in reading.faults]
    status = 413 if any(cause in _TOO_LARGE for cause in causes) else 400 if causes else 200
    query = reading.code and f"deck={reading.code}"
    offer = _offer(visit, reading) if reading.code else None
    text = visit.renderer.page(visit.page, query, draft=draft, reading=reading, offer=offer, noindex=True)
    return html(visit.request, text, status)


def _submitted(form: Form) -> tuple[Draft, Reading]:
    choices = Choices(*(form.text(name) or AUTO for name in Choices._fields))
    draft = Draft(form.text("pairs"), form.text("title"), choices, form.text("loaded"))
    file = form.part("file")
    if form.broken:
        return draft.refused(Fault.BROKEN_FORM)
    if form.cut_short and len(file.data) <= MAX_BYTES:
        return draft.refused(Fault.TEXT_TOO_LARGE)
    upload = Upload(printable(file.filename), bytes(file.data)) if file.filename or file.data else None
    return submit(draft, upload)


def _offer(visit: Visit, reading: Reading) -> Offer:
    game = game_for(reading, visit.site.data.games["pairs"])
    address = visit.site.urls.absolute(visit.renderer.url(FRONT_PAGE, game.query()))
    return Offer(game, address, qr_code(address))
