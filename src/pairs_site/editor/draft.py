"""The sets of cards that a teacher is working on. A short list is one set, and a long list is several."""

import secrets
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from ..wordlists.reading import Choices, Column, Fault, Option, Reason, Remark, Row
from ..wordlists.sets import MOST_ROWS_IN_A_SET, into_sets
from ..wordlists.table import PairTable

MOST_ROWS = MOST_ROWS_IN_A_SET + 50  # This leaves room to type.
NO_LANGUAGES = ("", "")


def new_id() -> str:
    return secrets.token_hex(4)


class TableRow(NamedTuple):
    """One row of the table. Its key stays the same when rows above it come and go."""

    key: int
    sides: tuple[str, str] = ("", "")
    ticked: bool = True
    reason: Reason | None = None
    pictured_word: str = ""  # A picture has taken this word's place.

    @property
    def is_blank(self) -> bool:
        return not any(self.sides)

    def swapped(self) -> "TableRow":
        return self._replace(sides=self.sides[::-1])


class CardSet(NamedTuple):
    """The rows that make one deck."""

    id: str
    title: str = ""
    rows: tuple[TableRow, ...] = ()

    @property
    def table(self) -> PairTable:
        return PairTable(self.title, tuple(Row(row.sides, row.ticked, row.reason) for row in self.rows))

    @property
    def is_empty(self) -> bool:
        return all(row.is_blank for row in self.rows)

    def with_rows(self, rows: Iterable[TableRow]) -> "CardSet":
        return self._replace(rows=tuple(rows))

    def split(self) -> list["CardSet"]:
        """Cuts the set into ones that each make a deck. The first keeps the id that "My cards" knows."""
        rows = iter(self.rows)
        pieces: list[CardSet] = []
        for table in into_sets(self.table):
            piece_id = new_id() if pieces else self.id
            pieces.append(CardSet(piece_id, table.title, tuple(islice(rows, len(table.rows)))))
        return pieces or [self]


class ImportSettings(NamedTuple):
    """What the teacher has chosen for a list or a file."""

    choices: Choices = Choices()
    sheet: int = 0  # The number just past the file's last table stands for all of them.
    adds: bool = False  # The rows go below those that were there, instead of replacing them.
    title: str = ""  # Her own title and languages win over those that the list names.
    languages: tuple[str, str] = NO_LANGUAGES


class ImportReport(NamedTuple):
    """How the latest list or file was read."""

    settings: ImportSettings = ImportSettings()
    separator: str = "none"
    remarks: tuple[Remark, ...] = ()
    columns: tuple[Column, ...] = ()
    question: Fault | None = None
    options: tuple[Option, ...] = ()
    # These three describe the draft just after the reading, so that later changes can be told from it.
    rows_digest: str = ""
    title: str = ""
    languages: tuple[str, str] = NO_LANGUAGES


class Draft(NamedTuple):
    id: str  # "My cards" groups the sets by it.
    sets: tuple[CardSet, ...]
    shown_index: int = 0
    languages: tuple[str, str] = NO_LANGUAGES
    name: str = ""  # It names the whole list, where that has several sets.
    report: ImportReport | None = None

    @classmethod
    def empty(cls) -> "Draft":
        return cls(new_id(), (CardSet(new_id()),))

    @property
    def shown(self) -> CardSet:
        return self.sets[self.shown_index]

    @property
    def rows(self) -> list[TableRow]:
        return [row for card_set in self.sets for row in card_set.rows]

    @property
    def is_empty(self) -> bool:
        return all(card_set.is_empty for card_set in self.sets)

    @property
    def question(self) -> Fault | None:
        return self.report.question if self.report else None

    def set_holding(self, key: int) -> CardSet | None:
        for card_set in self.sets:
            if any(row.key == key for row in card_set.rows):
                return card_set
        return None

    def with_set(self, changed: CardSet) -> "Draft":
        """Returns the draft with this set in the place of the one that has its id."""
        return self._replace(sets=tuple(changed if each.id == changed.id else each for each in self.sets))

    def with_shown(self, *sets: CardSet) -> "Draft":
        """Returns the draft with these sets in the place of the one on show."""
        before, after = self.sets[: self.shown_index], self.sets[self.shown_index + 1 :]
        return self._replace(sets=(*before, *sets, *after))

    def with_shown_split(self) -> "Draft":
        return self.with_shown(*self.shown.split())._replace(name=self.name or self.shown.title)

    def within_limit(self) -> "Draft":
        """Splits the set on show if it has more rows than the form can carry, so that none is cut off."""
        if len(self.shown.rows) <= MOST_ROWS:
            return self
        filled = self.shown.with_rows(row for row in self.shown.rows if not row.is_blank)
        draft = self.with_shown(filled)
        return draft if len(filled.rows) <= MOST_ROWS else draft.with_shown_split()

    def with_columns_swapped(self) -> "Draft":
        sets = tuple(each.with_rows(row.swapped() for row in each.rows) for each in self.sets)
        return self._replace(sets=sets, languages=self.languages[::-1])


class RowKeys:
    """Gives out the keys of new rows. The form carries the next one, since the script adds rows too."""

    def __init__(self, next_key: int = 1) -> None:
        self.next = next_key

    def take(self) -> int:
        self.next += 1
        return self.next - 1

    def keyed(self, row: Row) -> TableRow:
        return TableRow(self.take(), row.sides, row.ticked, row.reason)
