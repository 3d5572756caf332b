"""Requests to the deck editor: its form, or a deck's link to edit again."""

from collections.abc import Callable
from functools import cache, partial
from typing import cast

from anyio import CapacityLimiter
from starlette.responses import Response

from ..decks.link import DeckError, decode
from ..engine.link import printable
from ..pages.renderer import FRONT_PAGE
from ..web import files
from ..web.responses import fragments, html
from ..web.uploads import Form, parse_form, read_body
from ..web.visit import Visit
from ..wordlists.files import MAX_OFFICE_BYTES, read_file
from ..wordlists.material import Material
from ..wordlists.reading import MAX_BYTES, Fault, Unreadable
from .carrying import unpack
from .draft import MOST_ROWS, Draft, Import, Work
from .first_drafts import read_first_draft
from .picking import picker, with_chosen_pictures
from .posted import edited, how_to_read, posted_work
from .views.editor import Bench, offer_for
from .views.pictures import languages_to_ask

MOST_FILES_WAITING = 3  # the last is still answered before nginx gives up

_RETRY_AFTER = 2  # seconds
_MOST_FIELDS = 4 * MOST_ROWS + 64
_MAX_FIELDS = 6 * MAX_BYTES  # bytes: a full list, percent-encoded, and all that is carried
_MAX_UPLOAD = _MAX_FIELDS + MAX_OFFICE_BYTES
_LONG_POST = 64 * 1024  # it waits with the files
_TOO_LARGE = (Fault.FILE_TOO_LARGE, Fault.UNPACKS_TOO_LARGE, Fault.TEXT_TOO_LARGE)
_ON_THE_TABLE = ("update", "swap", "remove", "more", "split", "set", "new", "undo")
_ASK_FOR_NO_DECK = ("quiet", "search", "find", "offer", "more", "new", "undo", "remove", "swap")


async def deck_page(visit: Visit) -> Response:
    """Answers htmx with the parts that changed, and anyone else with the whole page."""
    if visit.posted:
        kind = visit.request.headers.get("content-type", "")
        multipart = kind.lower().startswith("multipart/form-data")
        limit = _MAX_UPLOAD if multipart else _MAX_FIELDS
        body = await read_body(visit.request, limit, and_last=_MAX_FIELDS if multipart else 0)
        parsed = cache(partial(parse_form, body, kind, limit, _MOST_FIELDS))
        if len(body) > _LONG_POST or _has_file(await visit.aside(parsed)):
            return await _answer_in_line(visit, parsed)
        return await visit.aside(lambda: _answer(visit, parsed()))
    if code := visit.request.query_params.get("deck", "").strip():
        return await visit.aside(lambda: _page(visit, _opened(code)))
    return await files.exported(visit)


def lane_for_files() -> CapacityLimiter:
    """A workbook can take over a second, which sharing and previews must not wait for."""
    return CapacityLimiter(1)


async def _answer_in_line(visit: Visit, parsed: Callable[[], Form]) -> Response:
    lane = cast(CapacityLimiter, visit.service.shared["editor"])
    if lane.statistics().tasks_waiting < MOST_FILES_WAITING:
        return await visit.aside(lambda: _answer(visit, parsed()), lane)
    if _is_live(visit):
        response = fragments("", 503)  # the page stays as it is, and its script sends the file again
    else:
        response = await visit.aside(lambda: _page(visit, _as_posted(parsed())._replace(refusal=Fault.BUSY)))
    response.headers["retry-after"] = str(_RETRY_AFTER)
    return response


def _opened(code: str) -> Bench:
    try:
        return Bench(Work(Draft.of(decode(code))))
    except DeckError:
        return Bench(refusal=Fault.BROKEN_LINK)


def _as_posted(form: Form) -> Bench:
    """Returns the editor as the teacher left it, before any button acts."""
    carried = unpack(form.text("state"))
    # The script posts by itself as she types, which must not take the warning away before she has read it.
    still_warned = form.has("warned") and form.has("quiet")
    return Bench(
        posted_work(carried.work, form), _pasted(form), state_damaged=carried.damaged or still_warned
    )


def _answer(visit: Visit, form: Form) -> Response:
    bench = _as_posted(form)._replace(asked=not any(map(form.text, _ASK_FOR_NO_DECK)))
    work = edited(bench.work, form)
    languages = languages_to_ask(visit.renderer.language, visit.site.data.languages)
    try:
        read = _imported(visit, form, work)
    except Unreadable as error:
        bench = bench._replace(refusal=error.cause, file_name=_file_name(form))
    else:
        taken = read is not work and not (read.draft.latest and read.draft.latest.question)
        work, bench = read, bench._replace(taken=taken and bench.pasted in ("", read.material.pasted))
    work = with_chosen_pictures(work, form, languages)
    return _page(visit, bench._replace(work=work, picker=picker(work, form, languages)))


def _imported(visit: Visit, form: Form, work: Work) -> Work:
    """With the post's list or file read in, or the latest one read another way. Raises `Unreadable`."""
    pasted, latest = _pasted(form), work.draft.latest
    if form.broken:
        raise Unreadable(Fault.BROKEN_FORM)
    if len(pasted) > MAX_BYTES or (form.cut_short and len(form.part("file").data) <= MAX_OFFICE_BYTES):
        raise Unreadable(Fault.TEXT_TOO_LARGE)
    if form.text("example") and work.draft.is_empty and not pasted.strip():
        pasted = visit.renderer.macro("editor/form.html", "example_list")().unescape().strip()
    material = Material(pasted)
    if _has_file(form):
        name, locale = _file_name(form), str(visit.renderer.language.locale)
        material = Material(pasted, name, read_file(bytes(form.part("file").data), name, locale))
    elif not _brings_a_list(form, work, pasted):
        how = latest and how_to_read(form, work.material, latest)
        return work.read_again(how) if how and how != latest else work
    how = how_to_read(form, material, Import())
    if not form.has("version"):
        how = how._replace(table=material.likeliest_table())
    if form.has("rows"):
        return work.imported(material, how, partial(read_first_draft, form.text("rows")))
    return work.imported(material, how)


def _brings_a_list(form: Form, work: Work, pasted: str) -> bool:
    """Text may be left standing in its box while another button is pressed."""
    if not pasted.strip() or form.has("read") or form.has("add"):
        return bool(pasted.strip())
    if work.draft.latest and form.has("choose"):  # a list that raised a question may have been changed since
        return work.draft.is_empty and not work.material.name and pasted != work.material.pasted
    if any(map(form.has, _ON_THE_TABLE)):
        return form.has("update") and work.draft.is_empty
    return work.draft.is_empty or not any(map(form.has, ("quiet", "search", "offer", "picture", "version")))


def _pasted(form: Form) -> str:
    """What is too long is cut to just over the limit: little is sent back, and it is still refused."""
    return form.text("pairs").replace("\r\n", "\n")[: MAX_BYTES + 1]


def _has_file(form: Form) -> bool:
    return bool(form.part("file").filename or form.part("file").data)


def _file_name(form: Form) -> str:
    return printable(form.part("file").filename[-100:])


def _is_live(visit: Visit) -> bool:
    return visit.posted and visit.request.headers.get("hx-request") == "true"


def _page(visit: Visit, bench: Bench) -> Response:
    def address(query: str) -> str:
        return visit.site.urls.absolute(visit.renderer.url(FRONT_PAGE, query))

    draft, pairs = bench.work.draft, visit.site.data.games["pairs"]
    bench = bench._replace(offers=[offer_for(table, draft.languages, pairs, address) for table in draft.sets])
    if _is_live(visit):
        text = str(visit.renderer.macro("editor/parts.html", "update")(bench))
    else:
        query = f"deck={bench.offer.code}" if bench.offer.code else ""
        text = visit.renderer.page(visit.page, query, bench=bench, noindex=True)
    return html(visit.request, text, _status(bench))


def _status(bench: Bench) -> int:
    if bench.refusal is Fault.BUSY:
        return 503
    if bench.refusal in _TOO_LARGE:
        return 413
    return 400 if bench.fault else 200
