"""What the editor's form asks about pictures."""

import json
from contextlib import suppress

from ..pages.language import Language
from ..web.uploads import Form
from ..web.visit import Visit
from ..wordlists.draft import Draft
from ..wordlists.picturing import MOST_TEXT, with_pictures
from ..wordlists.reader import read_list
from ..wordlists.reading import Choices, Fault, Reading
from .views import pictures

_UNREAD = (Fault.TOO_MANY_PAIRS, Fault.WHICH_COLUMNS, Fault.DECIMALS_OR_PAIRS)


def add_chosen_pictures(visit: Visit, form: Form, draft: Draft) -> Draft:
    """A list that cannot be read to its end stays as it is, since writing it out would lose the rest."""
    draft = _restored(form.text("undo"), draft)
    chosen, use_all = pictures.chosen(form.texts("picture")), "use" in form.texts("offer")
    if not (chosen or use_all) or len(draft.text) > MOST_TEXT:
        return draft
    reading = read_list(draft.text, draft.title, draft.choices)
    if any(fault.cause in _UNREAD for fault in reading.faults):
        return draft
    if use_all:
        chosen = pictures.offers(reading, _languages(visit)).sure | chosen
    return with_pictures(draft, reading, chosen) if chosen else draft


def picker(visit: Visit, form: Form, sent: Draft, draft: Draft, reading: Reading | None) -> pictures.Picker:
    sought, languages = pictures.as_word(form.text("find")), _languages(visit)
    last_press = form.texts("offer")[-1:]
    offering = last_press != ["close"] and bool(last_press or form.text("offering"))
    offers = (
        pictures.offers(reading if len(draft.text) <= MOST_TEXT else None, languages) if offering else None
    )
    pictured = draft.text != sent.text and (form.text("picture") or "use" in form.texts("offer"))
    undo = json.dumps([sent.text, sent.title, sent.loaded, *sent.choices]) if pictured else ""
    return pictures.Picker(sought, pictures.search(sought, languages), offers, undo)


def _restored(undo: str, draft: Draft) -> Draft:
    """The field is the visitor's to spoil, which then undoes nothing."""
    with suppress(ValueError, TypeError, RecursionError):
        text, title, loaded, *choices = (str.encode(field).decode() for field in json.loads(undo))
        return Draft(text, title, Choices(*choices), loaded, draft.source).bounded()
    return draft


def _languages(visit: Visit) -> list[Language]:
    return pictures.languages_to_ask(visit.renderer.language, visit.site.data.languages)
