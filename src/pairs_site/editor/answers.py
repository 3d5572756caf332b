"""Draws the editor: as a whole page, as all its parts for htmx, or as the table's parts alone."""

from starlette.responses import Response

from ..pages.renderer import FRONT_PAGE
from ..web.responses import html
from ..web.visit import Visit
from ..wordlists.reading import Fault
from .commands import asks_for_deck
from .post import Post, is_from_htmx
from .posted import whole_number
from .state import EditorState
from .views import pictures
from .views.editor import EditorView, view_of
from .views.offers import Offer, offer_for

_TOO_LARGE = (Fault.FILE_TOO_LARGE, Fault.UNPACKS_TOO_LARGE, Fault.TEXT_TOO_LARGE)


def page_of_state(visit: Visit, state: EditorState, refusal: Fault | None = None) -> Response:
    return _whole_page(visit, view_of(state, _offers(visit, state))._replace(refusal=refusal))


def answer_to_post(post: Post) -> Response:
    visit, state = post.visit, post.state
    is_list_taken = post.has_imported and not state.draft.question
    view = view_of(state, _offers(visit, state))._replace(
        pasted="" if is_list_taken else post.pasted,
        is_list_taken=is_list_taken,
        refusal=post.refusal,
        refused_file=post.file_name if post.refusal else "",
        asked_for_deck=asks_for_deck(post),
        is_damaged=post.is_damaged,
        unconfirmed="=".join(post.unconfirmed or ()),
        picker=_picker(post),
    )
    if post.is_table_only:
        # Such a post holds one set, so only the form knows which of the list's sets that is.
        view = view._replace(set_number=whole_number(post.form.text("set_number")) or 0)
        return _parts(visit, view, "table_parts")
    if is_from_htmx(visit):
        return _parts(visit, view, "all_parts")
    return _whole_page(visit, view)


def _offers(visit: Visit, state: EditorState) -> list[Offer]:
    def address(query: str) -> str:
        return visit.site.urls.absolute(visit.renderer.url(FRONT_PAGE, query))

    pairs_game = visit.site.data.games["pairs"]
    return [offer_for(card_set, state.draft.languages, pairs_game, address) for card_set in state.draft.sets]


def _picker(post: Post) -> pictures.Picker:
    sought = pictures.as_word(post.form.text("find"))
    picker = pictures.Picker(sought, pictures.search(sought, post.picture_languages))
    if not post.offers_pictures:
        return picker
    return picker._replace(offers=pictures.offers(post.state.draft.shown.table, post.picture_languages))


def _parts(visit: Visit, view: EditorView, macro: str) -> Response:
    return html(visit.request, str(visit.renderer.macro("editor/parts.html", macro)(view)), _status(view))


def _whole_page(visit: Visit, view: EditorView) -> Response:
    query = f"deck={view.offer.code}" if view.offer.code else ""
    text = visit.renderer.page(visit.page, query, editor=view, noindex=True)
    return html(visit.request, text, _status(view))


def _status(view: EditorView) -> int:
    if view.refusal is Fault.BUSY:
        return 503
    if view.refusal in _TOO_LARGE:
        return 413
    if view.fault or view.draft.question:
        return 400
    return 200
