"""Requests to the deck editor: its form, or a deck's link to edit again."""

from collections.abc import Callable
from functools import cache, partial
from typing import cast

from anyio import CapacityLimiter
from starlette.responses import Response

from ..decks.link import DeckError, decode
from ..web import files
from ..web.responses import fragments
from ..web.uploads import Form, parse_form, read_body
from ..web.visit import Visit
from ..wordlists.files import MAX_OFFICE_BYTES
from ..wordlists.reading import MAX_BYTES, Fault
from .answers import answer_to_post, page_of_state
from .commands import run_commands
from .draft import MOST_ROWS
from .post import Post, has_file, is_from_htmx
from .state import EditorState

MOST_UPLOADS_WAITING = 3  # The last is still answered before nginx gives up.

_RETRY_AFTER = 2  # seconds
_MOST_FIELDS = 6 * MOST_ROWS + 64
_MAX_FIELDS = 6 * MAX_BYTES  # These bytes hold a full list, percent-encoded, and the hidden fields.
_MAX_UPLOAD = _MAX_FIELDS + MAX_OFFICE_BYTES
_LONG_POST = 256 * 1024  # Even parsing this many bytes would hold up other requests.
_LONG_LIST = 64 * 1024


async def deck_page(visit: Visit) -> Response:
    """Answers htmx with the parts that changed, and anyone else with the whole page."""
    if visit.posted:
        return await _receive_post(visit)
    if code := visit.request.query_params.get("deck", "").strip():
        return await visit.aside(lambda: _open_deck(visit, code))
    return await files.exported(visit)


def new_upload_queue() -> CapacityLimiter:
    """Returns the queue for files and long lists, which typing must not wait for."""
    return CapacityLimiter(1)


def _open_deck(visit: Visit, code: str) -> Response:
    try:
        return page_of_state(visit, EditorState.of_deck(decode(code)))
    except DeckError:
        return page_of_state(visit, EditorState(), Fault.BROKEN_LINK)


async def _receive_post(visit: Visit) -> Response:
    content_type = visit.request.headers.get("content-type", "")
    is_multipart = content_type.lower().startswith("multipart/form-data")
    if is_multipart:
        limit = _MAX_UPLOAD
        body = await read_body(visit.request, limit, and_last=_MAX_FIELDS)
    else:
        limit = _MAX_FIELDS
        body = await read_body(visit.request, limit)
    parse = cache(partial(parse_form, body, content_type, limit, _MOST_FIELDS))

    if len(body) > _LONG_POST:
        # The script sends only lists and files in parts. Its other posts are never refused.
        may_refuse = is_multipart or not is_from_htmx(visit)
        return await _answer_in_upload_queue(visit, parse, may_refuse=may_refuse)
    form = await visit.aside(parse)
    if has_file(form) or len(form.part("pairs").data) > _LONG_LIST:
        return await _answer_in_upload_queue(visit, parse, may_refuse=True)
    return await visit.aside(lambda: _answer(visit, form))


async def _answer_in_upload_queue(visit: Visit, parse: Callable[[], Form], *, may_refuse: bool) -> Response:
    queue = cast(CapacityLimiter, visit.service.shared["editor"])
    if not may_refuse or queue.statistics().tasks_waiting < MOST_UPLOADS_WAITING:
        return await visit.aside(lambda: _answer(visit, parse()), queue)
    if is_from_htmx(visit):
        response = fragments("", 503)  # The page stays as it is, and its script sends the file again.
    else:
        response = await visit.aside(lambda: _refuse_as_busy(visit, parse()))
    response.headers["retry-after"] = str(_RETRY_AFTER)
    return response


def _answer(visit: Visit, form: Form) -> Response:
    post = Post.read(visit, form)
    run_commands(post)
    return answer_to_post(post)


def _refuse_as_busy(visit: Visit, form: Form) -> Response:
    post = Post.read(visit, form)
    post.refusal = Fault.BUSY
    return answer_to_post(post)
