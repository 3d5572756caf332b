"""Reads the table on show from a post of the editor's form."""

from typing import NamedTuple

from ..decks.link import CONTROL_CHARACTER, LANGUAGE_TAG, MAX_UNCOMPOSED, tidy
from ..web.uploads import Form
from ..wordlists.reading import Reason
from ..wordlists.sides import as_side, flaw_in
from .draft import MOST_ROWS, RowKeys, TableRow
from .pasting import holds_several_cells
from .state import EditorState
from .views.pictures import as_word

_FLAWS = (Reason.ONE_SIDE, Reason.SIDE_TOO_LONG, Reason.LOST_LETTERS, Reason.FORMULA_ERROR, Reason.OPEN_QUOTE)
_NOTES = (
    Reason.CHECK_HEADER,
    Reason.OTHER_SEPARATOR,
    Reason.LINES_JOINED,
    Reason.LINES_SPLIT,
    Reason.PARTS_JOINED,
)
_REASONS = {reason.value: reason for reason in Reason}
_MOST_DIGITS = 9
_ID_LENGTH = 8
_MOST_PASTES = 10  # In any further side the lines are joined, since each paste takes a reading.


class Paste(NamedTuple):
    """A side into which several lines or cells were pasted."""

    key: int
    column: int
    text: str


class PostedTable(NamedTuple):
    keys_by_number: dict[str, int]  # A button names a row by its number in the form.
    pastes: list[Paste]


def take_table(state: EditorState, form: Form) -> PostedTable:
    """Lays the rows, title and languages that were on show over the state that the hidden fields carried."""
    rows = _rows(form, state.keys)
    shown = state.draft.shown._replace(title=_title(form.text("title")), rows=tuple(rows.values()))
    set_id = form.text("set_id")
    if len(state.draft.sets) == 1 and len(set_id) == _ID_LENGTH and set_id.isascii() and set_id.isalnum():
        shown = shown._replace(id=set_id)
    languages = _language(form.text("language1")), _language(form.text("language2"))
    state.draft = state.draft.with_shown(shown)._replace(languages=languages)

    pastes = []
    for number, row in rows.items():
        for column, name in enumerate((f"a{number}", f"b{number}")):
            if holds_several_cells(form.text(name)):
                pastes.append(Paste(row.key, column, form.text(name)))
    return PostedTable({number: row.key for number, row in rows.items()}, pastes[:_MOST_PASTES])


def whole_number(text: str) -> int | None:
    if text.isascii() and text.isdecimal() and len(text) <= _MOST_DIGITS:
        return int(text)
    return None


def _rows(form: Form, keys: RowKeys) -> dict[str, TableRow]:
    """Returns the rows by their numbers. One that lacks a key, as a program's may, gets a new one."""
    numbers = [str(number) for number in range(1, MOST_ROWS + 1) if form.has(f"a{number}")]
    posted_keys = [whole_number(form.text(f"key{number}")) or 0 for number in numbers]
    keys.next = max(keys.next, whole_number(form.text("next_key")) or 0, max(posted_keys, default=0) + 1)

    rows, used = {}, {0}
    for number, posted_key in zip(numbers, posted_keys, strict=True):
        key = keys.take() if posted_key in used else posted_key
        used.add(key)
        rows[number] = _row(form, number, key)
    return rows


def _row(form: Form, number: str, key: int) -> TableRow:
    sides = as_side(form.text(f"a{number}")), as_side(form.text(f"b{number}"))
    reason = _REASONS.get(form.text(f"why{number}"))
    ticked = form.has(f"use{number}")
    if reason in _FLAWS and not flaw_in(sides):
        ticked = True  # She has mended what kept the row out.
    # A note stands on a ticked row, and any other reason on an unticked one. So her own tick settles either.
    if ticked != (reason in _NOTES):
        reason = None
    return TableRow(key, sides, ticked, reason, as_word(form.text(f"word{number}")))


def _title(text: str) -> str:
    return tidy(CONTROL_CHARACTER.sub(" ", tidy(text)[: MAX_UNCOMPOSED + 1]))


def _language(tag: str) -> str:
    return tag if LANGUAGE_TAG.fullmatch(tag) else ""
