"""Packs what is not on show into the form's hidden fields, as base 64 of deflated JSON.

The field `state` holds the other sets, the latest import and the draft that it replaced. It can be
large, so the script leaves it out of a keystroke. The small field `row_step` holds the last change to rows,
so that a post of the table alone can still make a step to undo.
"""

import base64
import json
import zlib
from contextlib import suppress
from typing import Any, NamedTuple

from ..wordlists.formats.contents import Table
from ..wordlists.material import Material
from ..wordlists.reading import MAX_BYTES, MAX_LINES
from .draft import MOST_ROWS, Draft, RowKeys
from .first_states import draft_of_version_1, state_of_version_1
from .json_types import load
from .state import EditorState
from .undo import ListStep, RowStep

_VERSION = 2
_MOST_UNPACKED = 8 * MAX_BYTES
_UNREADABLE = (ValueError, TypeError, LookupError, RecursionError, zlib.error)


class _Stored(NamedTuple):
    draft: Draft  # The rows of its set on show are left out, since the table has them.
    material: Material
    list_step: ListStep | None
    before_import: Draft | None  # It is None if the step holds the same draft, as it mostly does.
    step_is_before_import: bool


class Unpacked(NamedTuple):
    state: EditorState
    is_damaged: bool = False


def pack_state(state: EditorState) -> str:
    draft, step = state.draft, state.list_step
    if draft.is_empty and len(draft.sets) == 1 and not draft.report and not step:
        return ""
    is_shared = step is not None and step.before == state.before_import
    stored = _Stored(
        draft=draft.with_shown(draft.shown.with_rows(())),
        material=state.material,
        list_step=step,
        before_import=None if is_shared else state.before_import,
        step_is_before_import=is_shared,
    )
    return _pack(stored)


def pack_row_step(step: RowStep | None) -> str:
    return _pack(step) if step else ""


def unpack(state_field: str, row_step_field: str) -> Unpacked:
    """Reads the two fields, which may have been altered or written by another release."""
    state, is_damaged = _unpack_state(state_field)
    if row_step_field:
        try:
            state.row_step = load(RowStep, _unpack(row_step_field)[1])
        except _UNREADABLE:
            is_damaged = True
    return Unpacked(state, is_damaged)


def _unpack_state(field: str) -> Unpacked:
    if not field:
        return Unpacked(EditorState())
    with suppress(*_UNREADABLE):
        return Unpacked(_checked(_whole_state(*_unpack(field))))
    # The sets are the teacher's own work, so they are kept even where her file or her way back is lost.
    with suppress(*_UNREADABLE):
        return Unpacked(_checked(_sets_alone(*_unpack(field))), is_damaged=True)
    return Unpacked(EditorState(), is_damaged=True)


def _pack(value: Any) -> str:
    body = json.dumps([_VERSION, value], ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    return base64.urlsafe_b64encode(zlib.compress(body)).decode()


def _unpack(field: str) -> tuple[int, Any]:
    body = zlib.decompressobj().decompress(base64.urlsafe_b64decode(field), _MOST_UNPACKED)
    version, value = json.loads(body)
    if version not in (1, _VERSION):
        raise ValueError("The format is not known.")
    return version, value


def _whole_state(version: int, value: Any) -> EditorState:
    if version == 1:
        return state_of_version_1(value)
    stored = load(_Stored, value)
    state = EditorState(stored.draft, material=stored.material, list_step=stored.list_step)
    state.before_import = stored.before_import
    if stored.step_is_before_import and stored.list_step:
        state.before_import = stored.list_step.before
    return state


def _sets_alone(version: int, value: Any) -> EditorState:
    if version == 1:
        return EditorState(draft_of_version_1(value[0][:3], RowKeys()))
    return EditorState(load(Draft, value[0][: Draft._fields.index("report")]))


def _checked(state: EditorState) -> EditorState:
    """Refuses a state that no use of the editor could have made, and moves its next key past all its rows."""
    drafts = [state.draft, state.before_import, state.list_step and state.list_step.before]
    for draft in drafts:
        if draft:
            _check_draft(draft)
            state.keys.next = max(state.keys.next, *(row.key + 1 for row in draft.rows), 1)
    for table in state.material.contents.tables:
        _check_table(table)
    return state


def _check_draft(draft: Draft) -> None:
    if not 0 <= draft.shown_index < len(draft.sets) <= MAX_LINES:
        raise ValueError("The set on show is missing, or there are more sets than any list could make.")
    if len({card_set.id for card_set in draft.sets}) < len(draft.sets):
        raise ValueError("Two sets have one id.")
    if any(len(card_set.rows) > MOST_ROWS for card_set in draft.sets):
        raise ValueError("A set has more rows than the form can carry.")


def _check_table(table: Table) -> None:
    """Refuses a table that no file could have given, since the reader counts on its shape."""
    widths = {len(row.cells) for row in table.rows}
    if len(widths) != 1 or not all(any(row.cells) for row in table.rows):
        raise ValueError("A table needs rows that are of one width and not empty.")
