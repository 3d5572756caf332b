"""Puts the pictures that were chosen into the table."""

from collections.abc import Mapping, Sequence

from ..decks.link import word_key
from ..decks.pictures import is_picture
from ..pages.language import Language
from .draft import MOST_ROWS, TableRow
from .picture_search import Likeness, find_pictures
from .state import EditorState


def put_pictures(state: EditorState, chosen: Mapping[str, str], languages: Sequence[Language]) -> None:
    """Gives each word its picture. A word that no ticked row has is added, and unticked rows stay."""
    before = state.draft.shown
    rows = list(before.rows)
    for word, picture in chosen.items():
        if not _put_picture(rows, word, picture, languages):
            _add_row(rows, state, (word, picture))
    state.change_rows(before, before.with_rows(rows))


def _put_picture(rows: list[TableRow], word: str, picture: str, languages: Sequence[Language]) -> bool:
    """Changes every row that is about this word, and says whether there was one."""
    wanted = word_key(word)
    changed = False
    for position, row in enumerate(rows):
        if row.ticked and wanted in map(word_key, row.sides):
            rows[position] = _with_picture(row, wanted, picture)
            changed = True
    if changed:
        return True

    # The word may have given way to a picture already.
    named = {each.emoji for each in find_pictures(word, languages) if each.likeness is Likeness.NAME}
    for position, row in enumerate(rows):
        for side in filter(is_picture, row.sides):
            if row.ticked and (word_key(row.pictured_word) == wanted or side in named):
                sides = _replaced(row.sides, row.sides.index(side), picture)
                rows[position] = row._replace(sides=sides, pictured_word=word)
                return True
    return False


def _with_picture(row: TableRow, wanted: str, picture: str) -> TableRow:
    """Makes the picture the word's partner. Where that is another word, it takes the word's own place."""
    column = [word_key(side) for side in row.sides].index(wanted)
    word, partner = row.sides[column], row.sides[1 - column]
    if partner in ("", word) or is_picture(partner):
        return row._replace(sides=_replaced(row.sides, 1 - column, picture))
    return row._replace(sides=_replaced(row.sides, column, picture), pictured_word=word)


def _replaced(sides: tuple[str, str], column: int, text: str) -> tuple[str, str]:
    if column == 0:
        return text, sides[1]
    return sides[0], text


def _add_row(rows: list[TableRow], state: EditorState, sides: tuple[str, str]) -> None:
    """Fills the first of the blank rows at the table's end, or else adds one."""
    position = len(rows)
    while position > 0 and rows[position - 1].is_blank:
        position -= 1
    if position < len(rows):
        rows[position] = TableRow(rows[position].key, sides)
    elif len(rows) < MOST_ROWS:
        rows.append(TableRow(state.keys.take(), sides))
