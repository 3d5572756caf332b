"""The commands that change the table, or which set it shows."""

from ..draft import MOST_ROWS, Draft, TableRow
from ..pasting import spread
from ..post import Post
from ..posted import whole_number

_MORE_ROWS = 5


def redraw(post: Post, value: str) -> None:
    """Changes nothing. The answer shows the form as it was posted."""


def update_preview(post: Post, value: str) -> None:
    post.is_damaged = False


def dismiss_warning(post: Post, value: str) -> None:
    post.is_damaged = False


def spread_pastes(post: Post) -> None:
    """Fills a row for each line that was pasted into a side. No button asks for this."""
    if not post.table.pastes:
        return
    state = post.state
    before = state.draft.shown
    rows = list(before.rows)
    for key, column, text in post.table.pastes:
        before = before.with_rows(_emptied(row, key, column) for row in before.rows)
        rows = spread([_emptied(row, key, column) for row in rows], key, column, text, state.keys)
    if len(rows) <= MOST_ROWS:
        state.change_rows(before, before.with_rows(rows))
        return
    state.draft = state.draft.with_shown(before)
    state.replace_draft(state.draft.with_shown(before.with_rows(rows)).within_limit())


def _emptied(row: TableRow, key: int, column: int) -> TableRow:
    if row.key != key:
        return row
    if column == 0:
        return row._replace(sides=("", row.sides[1]))
    return row._replace(sides=(row.sides[0], ""))


def swap(post: Post, value: str) -> None:
    state = post.state
    if value == "all":
        state.draft = state.draft.with_columns_swapped()
        # A step from before would bring rows back the other way round. This button is its own way back.
        state.row_step = state.list_step = None
        return
    key = post.table.keys_by_number.get(value, 0)
    if card_set := state.draft.set_holding(key):
        rows = [row.swapped() if row.key == key else row for row in card_set.rows]
        state.draft = state.draft.with_set(card_set.with_rows(rows))


def remove_row(post: Post, value: str) -> None:
    state = post.state
    key = post.table.keys_by_number.get(value, 0)
    before = state.draft.set_holding(key)
    if not before:
        return
    after = before.with_rows(row for row in before.rows if row.key != key)
    if any(row.key == key and row.is_blank for row in before.rows):
        state.draft = state.draft.with_set(after)  # A blank row is not worth the step that she could undo.
    else:
        state.change_rows(before, after)


def add_blank_rows(post: Post, value: str) -> None:
    state = post.state
    shown = state.draft.shown
    blanks = [TableRow(state.keys.take()) for _ in range(min(_MORE_ROWS, MOST_ROWS - len(shown.rows)))]
    state.draft = state.draft.with_shown(shown.with_rows([*shown.rows, *blanks]))


def show_set(post: Post, value: str) -> None:
    index = whole_number(value)
    if index is not None and index < len(post.state.draft.sets):
        post.state.draft = post.state.draft._replace(shown_index=index)


def split_into_sets(post: Post, value: str) -> None:
    split = post.state.draft.with_shown_split()
    if len(split.sets) > len(post.state.draft.sets):
        post.state.replace_draft(split)


def start_new_deck(post: Post, value: str) -> None:
    post.state.forget_import()
    post.state.replace_draft(Draft.empty())
    post.is_damaged = False


def undo(post: Post, value: str) -> None:
    """Takes back the last step. The value `list` asks for the last import, even after a step on rows."""
    if post.state.row_step and value != "list":
        post.state.undo_row_step()
    else:
        post.state.undo_list_step()
