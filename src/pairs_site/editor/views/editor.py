"""The deck editor's form and its table, as one answer shows them."""

from collections.abc import Sequence
from typing import NamedTuple

from ...pages.language import Language
from ...wordlists.column_names import LANGUAGES
from ...wordlists.reading import Fault, Reason
from ...wordlists.table import Check
from ..draft import MOST_ROWS, CardSet, Draft, TableRow
from ..packing import pack_row_step, pack_state
from ..state import EditorState
from .offers import Offer
from .pictures import NO_PICKER, Picker

_LEAST_ROWS = 3
_NEVER_A_CARD = (Reason.TITLE, Reason.HEADER, Reason.NO_WORDS)


class ShownRow(NamedTuple):
    row: TableRow
    check: Check


class EditorView(NamedTuple):
    state: EditorState
    rows: Sequence[ShownRow]  # These are the rows of the set on show, and a blank one to type in.
    offers: Sequence[Offer]  # There is one for each set.
    set_number: int = 0  # It counts from 1, and is 0 for a list that is not in sets.
    pasted: str = ""
    is_list_taken: bool = False  # A list or a file has just become rows.
    refusal: Fault | None = None
    refused_file: str = ""
    asked_for_deck: bool = False
    is_damaged: bool = False
    unconfirmed: str = ""  # This press, such as "version=1", waits for her consent.
    picker: Picker = NO_PICKER

    @property
    def draft(self) -> Draft:
        return self.state.draft

    @property
    def offer(self) -> Offer:
        return self.offers[self.draft.shown_index]

    @property
    def is_empty(self) -> bool:
        return self.draft.is_empty and not self.set_number

    @property
    def fault(self) -> Fault | None:
        """Returns what stands between her and a deck. An empty table is no fault until she asks for one."""
        if self.refusal:
            return self.refusal
        if self.draft.is_empty and (self.draft.question or not self.asked_for_deck):
            return None
        return self.offer.fault

    @property
    def rows_left_out(self) -> int:
        """Counts the rows that do not play, though she may have wanted them."""
        count = 0
        for row, check in self.rows:
            if row.is_blank or check.plays or row.reason in _NEVER_A_CARD:
                continue
            names_its_set = row.reason is Reason.HEADING and self.draft.shown.title.startswith(row.sides[0])
            if not names_its_set:
                count += 1
        return count

    @property
    def packed_state(self) -> str:
        return pack_state(self.state)

    @property
    def packed_row_step(self) -> str:
        return pack_row_step(self.state.row_step)


def view_of(state: EditorState, offers: Sequence[Offer]) -> EditorView:
    draft = state.draft
    rows = list(map(ShownRow, draft.shown.rows, draft.shown.table.checks()))
    while len(rows) < _LEAST_ROWS or (len(rows) < MOST_ROWS and not rows[-1].row.is_blank):
        rows.append(ShownRow(TableRow(state.keys.take()), Check()))
    set_number = draft.shown_index + 1 if len(draft.sets) > 1 else 0
    return EditorView(state, rows, offers, set_number)


def language_names(language: Language, site_languages: Sequence[str], chosen: str) -> dict[str, str]:
    tags = filter(None, (*LANGUAGES, *site_languages, chosen))
    return {tag: language.language_name(tag) for tag in tags}


# The empty page is exported and cached, so it has no ids. Its first post gives it some.
EMPTY = view_of(EditorState(Draft("", (CardSet(""),))), [Offer()])
