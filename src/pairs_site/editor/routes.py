"""Requests to the deck editor: a posted list, or a deck's link to edit again."""

from functools import partial
from typing import cast

from anyio import CapacityLimiter
from starlette.responses import Response

from ..engine.link import printable
from ..pages.renderer import FRONT_PAGE
from ..web import files
from ..web.responses import fragments, html
from ..web.uploads import Form, parse_form, read_body
from ..web.visit import Visit
from ..wordlists.draft import Draft, open_link, submit
from ..wordlists.files import MAX_OFFICE_BYTES
from ..wordlists.reading import AUTO, MAX_BYTES, Choices, Fault, Reading
from ..wordlists.source import Upload, unpack
from .picking import add_chosen_pictures, picker
from .views.editor import Offer, game_for
from .views.pictures import NO_PICKER, Picker

MOST_FILES_WAITING = 3  # the last is still answered before nginx gives up

_RETRY_AFTER = 2  # seconds
_MAX_FIELDS = 5 * MAX_BYTES  # a full list, percent-encoded, and the sheets that were not chosen
_MAX_UPLOAD = _MAX_FIELDS + MAX_OFFICE_BYTES
_TOO_LARGE = (Fault.FILE_TOO_LARGE, Fault.UNPACKS_TOO_LARGE, Fault.TEXT_TOO_LARGE)
_CHOICES = ("separator", "first", "numbers", "columns")


async def deck_page(visit: Visit) -> Response:
    """Answers htmx with the parts that changed, and anyone else with the whole page."""
    if visit.posted:
        kind = visit.request.headers.get("content-type", "")
        limit = _MAX_UPLOAD if kind.lower().startswith("multipart/form-data") else _MAX_FIELDS
        form = await visit.aside(partial(parse_form, await read_body(visit.request, limit), kind, limit))
        if form.part("file").filename or form.part("file").data:
            return await _answer_upload(visit, form)
        return await visit.aside(lambda: _answer(visit, form))
    if code := visit.request.query_params.get("deck", "").strip():
        return await visit.aside(lambda: _whole_page(visit, *open_link(code)))
    return await files.exported(visit)


def lane_for_files() -> CapacityLimiter:
    """A workbook takes up to a second, which sharing and previews must not wait for."""
    return CapacityLimiter(1)


async def _answer_upload(visit: Visit, form: Form) -> Response:
    lane = cast(CapacityLimiter, visit.service.shared["editor"])
    if lane.statistics().tasks_waiting < MOST_FILES_WAITING:
        return await visit.aside(lambda: _answer(visit, form), lane)
    form.part("file").data.clear()
    if visit.request.headers.get("hx-request") == "true":
        response = fragments("", 503)  # the page stays as it is, and its script sends the file again
    else:
        response = await visit.aside(lambda: _whole_page(visit, *_draft(form).refused(Fault.BUSY)))
    response.headers["retry-after"] = str(_RETRY_AFTER)
    return response


def _answer(visit: Visit, form: Form) -> Response:
    sent = _draft(form)
    reading: Reading | None
    draft, reading = _read(visit, form, _pressed(visit, form, sent))
    unasked = any(
        map(form.text, ("quiet", "search", "find", "offer", "undo"))
    )  # typing, a language, or pictures
    if unasked and not draft.text.strip() and not form.part("file").filename:
        reading = None
    pictures = picker(visit, form, sent, draft, reading)
    if visit.request.headers.get("hx-request") != "true":
        return _whole_page(visit, draft, reading, pictures)
    parts = visit.renderer.macro("editor/parts.html", "update")
    text = parts(
        draft, reading, _offer(visit, reading), pictures, rewritten=draft.text != sent.text, quiet=unasked
    )
    return html(visit.request, text, _status(reading))


def _draft(form: Form) -> Draft:
    choices = {name: form.text(name) or AUTO for name in _CHOICES}
    return Draft(
        text=form.text("pairs"),
        title=form.text("title"),
        choices=Choices(**choices, rows="".join(form.texts("rows") + form.texts("row"))),
        loaded=form.text("loaded"),
        source=unpack(form.text("source")),
    ).bounded()


def _pressed(visit: Visit, form: Form, draft: Draft) -> Draft:
    """What the buttons do before the list is read. If its text changes, the page's textarea is swapped.

    The script sends each press again until it is answered, so there may be several.
    """
    if version := "".join(form.texts("version")[-1:])[:3]:
        draft = draft.with_version(int(version)) if version.isdecimal() else draft
    for pressed in form.texts("choose"):
        name, _, value = pressed.partition(":")
        if name in _CHOICES:
            draft = draft._replace(choices=draft.choices._replace(**{name: value}))
    if form.text("example") and not draft.text.strip():
        example = visit.renderer.macro("editor/form.html", "example_list")()
        draft = Draft(example.unescape().strip(), draft.title)
    return add_chosen_pictures(visit, form, draft)


def _read(visit: Visit, form: Form, draft: Draft) -> tuple[Draft, Reading]:
    file = form.part("file")
    name = printable(file.filename)
    if form.broken:
        return draft.refused(Fault.BROKEN_FORM)
    if form.cut_short and len(file.data) <= MAX_OFFICE_BYTES:
        return draft.refused(Fault.TEXT_TOO_LARGE)
    locale = str(visit.renderer.language.locale)
    return submit(draft, Upload(name, bytes(file.data), locale) if name or file.data else None)


def _whole_page(
    visit: Visit, draft: Draft, reading: Reading | None, pictures: Picker = NO_PICKER
) -> Response:
    offer = _offer(visit, reading)
    query = f"deck={reading.code}" if reading and offer else ""
    text = visit.renderer.page(
        visit.page, query, draft=draft, reading=reading, offer=offer, picker=pictures, noindex=True
    )
    return html(visit.request, text, _status(reading))


def _status(reading: Reading | None) -> int:
    causes = [fault.cause for fault in reading.faults] if reading else []
    if Fault.BUSY in causes:
        return 503
    return 413 if any(cause in _TOO_LARGE for cause in causes) else 400 if causes else 200


def _offer(visit: Visit, reading: Reading | None) -> Offer | None:
    if not reading or not reading.deck:
        return None
    game = game_for(reading.deck, reading.code, visit.site.data.games["pairs"])
    address = visit.site.urls.absolute(visit.renderer.url(FRONT_PAGE, game.query()))
    return Offer(game, address)
