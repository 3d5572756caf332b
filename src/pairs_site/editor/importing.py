"""Reads a list or a file into the draft. A function that raises `Unreadable` has changed nothing."""

import hashlib
from pathlib import PurePath

from ..decks.link import MAX_TITLE
from ..wordlists.material import Material
from ..wordlists.reading import MAX_ROWS, Fault, Reading, Unreadable
from ..wordlists.sets import is_too_long
from .draft import CardSet, Draft, ImportReport, ImportSettings, RowKeys
from .state import EditorState


def import_list(state: EditorState, material: Material, settings: ImportSettings, reading: Reading) -> None:
    """Replaces the draft with the rows that were read, or adds them to it."""
    before = state.draft._replace(report=None)
    keys = _keys_for_import(state)
    draft = _filled(before if settings.adds else Draft.empty(), material, settings, reading, keys)
    state.forget_import()
    state.keys = keys
    state.replace_draft(draft)
    state.material = material
    state.before_import = None if before.is_empty else before


def read_again(state: EditorState, settings: ImportSettings, reading: Reading) -> None:
    """Replaces the rows of the latest import with another reading of it."""
    keys = _keys_for_import(state)
    draft = _filled(_base_for(state, settings), state.material, settings, reading, keys)
    state.keys = keys
    state.replace_draft(draft)


def current_settings(draft: Draft, report: ImportReport) -> ImportSettings:
    """Returns the settings of the latest import, with any title or languages that she has given since."""
    settings = report.settings
    if len(draft.sets) == 1 and draft.shown.title != report.title:
        settings = settings._replace(title=draft.shown.title)
    if sorted(draft.languages) != sorted(report.languages):
        settings = settings._replace(languages=draft.languages)
    return settings


def is_mended(draft: Draft) -> bool:
    """Says whether any row has been typed, changed, ticked or removed since the list was read."""
    if draft.is_empty or not draft.report:
        return False
    return _rows_digest(draft) != draft.report.rows_digest


def _keys_for_import(state: EditorState) -> RowKeys:
    """Starts again from 1 where no other row is left to tell the new ones from."""
    if state.draft.is_empty and not state.last_step and not state.before_import:
        return RowKeys()
    return RowKeys(state.keys.next)


def _base_for(state: EditorState, settings: ImportSettings) -> Draft:
    """Returns the draft that another reading fills."""
    draft = state.draft
    if settings.adds and state.before_import:
        return state.before_import
    if draft.report and draft.report.settings.sheet != settings.sheet:
        return Draft.empty()
    # This is still the same list, so under "My cards" it takes the place of the earlier reading.
    return Draft(draft.id, (CardSet(draft.sets[0].id),))


def _filled(
    base: Draft, material: Material, settings: ImportSettings, reading: Reading, keys: RowKeys
) -> Draft:
    """Returns `base` with the rows that were read below those of its set on show."""
    if not reading.rows and reading.sure:
        raise Unreadable(Fault.TOO_FEW_PAIRS)
    rows = [row for row in base.shown.rows if not row.is_blank]
    rows += [keys.keyed(row) for row in reading.rows]
    title = base.shown.title or settings.title
    languages = _first_given(base.languages, settings.languages)
    if reading.sure:
        title = title or reading.title
        languages = _first_given(languages, reading.languages)

    whole = CardSet(base.shown.id, title, tuple(rows))
    sets = whole.split() if is_too_long(whole.table) else [whole]
    draft = base.with_shown(*map(_without_repeats, sets))
    if sum(row.ticked and not row.is_blank for row in draft.rows) > MAX_ROWS:
        raise Unreadable(Fault.TOO_MANY_PAIRS)

    report = ImportReport(
        settings=settings,
        separator=reading.separator,
        remarks=tuple(reading.remarks),
        columns=tuple(reading.columns),
        question=reading.question,
        options=tuple(reading.options),
        rows_digest=_rows_digest(draft),
        title=draft.shown.title,
        languages=languages,
    )
    name = base.name or title or PurePath(material.name).stem[:MAX_TITLE]
    return draft._replace(languages=languages, name=name, report=report)


def _first_given(preferred: tuple[str, str], other: tuple[str, str]) -> tuple[str, str]:
    return preferred[0] or other[0], preferred[1] or other[1]


def _without_repeats(card_set: CardSet) -> CardSet:
    checked = card_set.table.without_repeats().rows
    rows = []
    for row, result in zip(card_set.rows, checked, strict=True):
        rows.append(row._replace(ticked=result.ticked, reason=result.reason))
    return card_set.with_rows(rows)


def _rows_digest(draft: Draft) -> str:
    """Leaves out which side comes first, since a swap is one tap to make again."""
    rows = [(sorted(row.sides), row.ticked) for row in draft.rows if not row.is_blank]
    return hashlib.blake2b(ascii(rows).encode(), digest_size=8).hexdigest()
