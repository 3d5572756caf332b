"""Opens version 1 of the hidden field `state`, in which rows had no keys and sets had no ids."""

from typing import Any, NamedTuple

from ..wordlists.material import Material
from ..wordlists.reading import Choices, Column, Fault, Remark
from ..wordlists.table import PairTable
from .draft import MOST_ROWS, NO_LANGUAGES, CardSet, Draft, ImportReport, ImportSettings, RowKeys, new_id
from .json_types import load
from .state import EditorState
from .undo import ListStep


class _Import(NamedTuple):
    choices: Choices
    sheet: int
    adds: bool
    separator: str
    remarks: tuple[Remark, ...]
    columns: tuple[Column, ...]
    question: Fault | None


class _Draft(NamedTuple):
    id: str
    sets: tuple[PairTable, ...]
    shown_index: int
    languages: tuple[str, str] = NO_LANGUAGES
    own_title: str = ""
    own_languages: tuple[str, str] = NO_LANGUAGES
    latest_import: _Import | None = None


def state_of_version_1(value: Any) -> EditorState:
    draft, earlier, material, before_import = value
    keys = RowKeys()
    state = EditorState(draft_of_version_1(draft, keys), keys, load(Material, material))
    before = draft_of_version_1(before_import, keys)
    state.before_import = None if before.is_empty else before
    if earlier:
        # Nothing tells which rows were typed after this step, so going back is a plain exchange.
        state.list_step = ListStep(draft_of_version_1(earlier, keys), next_key=keys.next + MOST_ROWS)
    return state


def draft_of_version_1(value: Any, keys: RowKeys) -> Draft:
    old = load(_Draft, value)
    sets = tuple(CardSet(new_id(), table.title, tuple(map(keys.keyed, table.rows))) for table in old.sets)
    return Draft(old.id or new_id(), sets, old.shown_index, old.languages, report=_report_of(old))


def _report_of(old: _Draft) -> ImportReport | None:
    latest = old.latest_import
    if not latest:
        return None
    return ImportReport(
        settings=ImportSettings(latest.choices, latest.sheet, latest.adds, old.own_title, old.own_languages),
        separator=latest.separator,
        remarks=latest.remarks,
        columns=latest.columns,
        question=latest.question,
        title=old.sets[old.shown_index].title,
        languages=old.languages,
    )
