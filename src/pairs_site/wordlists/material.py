"""What a teacher brought in one go: pasted text, a file, or both."""

from collections.abc import Sequence
from typing import NamedTuple

from .asides import FORM_FIELD
from .formats.contents import Contents, Table
from .reader import read_list, read_table
from .reading import AUTO, Choices, Note, Reading, Reason, Row

_TRIED_TABLES, _TRIED_ROWS = 4, 20


class Material(NamedTuple):
    pasted: str = ""
    name: str = ""  # the file's
    contents: Contents = Contents()

    def likeliest_table(self) -> int:
        """The first that holds pairs, since a cover sheet or a letterhead may come before it."""
        tried = self.contents.tables[:_TRIED_TABLES]
        return next((place for place, table in enumerate(tried) if tried[1:] and _holds_pairs(table)), 0)

    def parts(self, choices: Choices, table: int) -> list[Reading]:
        """Each is read by itself. The table just past the last stands for all of them."""
        tables = self._chosen(table)
        texts = [read_list(text, choices) for text in (self.pasted, self.contents.text) if text.strip()]
        return texts + [
            _section(each, choices) if tables[1:] else read_table(each, choices) for each in tables
        ]

    def _chosen(self, table: int) -> tuple[Table, ...]:
        return self.contents.tables[table : table + 1] or self.contents.tables

    def read(self, choices: Choices, table: int) -> Reading:
        reading, contents, tables = joined(self.parts(choices, table)), self.contents, self._chosen(table)
        hidden = sum(each.hidden for each in tables)
        told = {
            Note.ENCODING: contents.encoding,
            Note.HIDDEN_ROWS: hidden,
            Note.TABLES_LEFT_OUT: len(contents.left_out),
        }
        for cause, detail in told.items():
            if detail:
                reading.note(cause, str(detail))
        return reading


def joined(parts: Sequence[Reading]) -> Reading:
    """Beside pairs, a single word lacks its partner."""
    paired = [part for part in parts if part.separator != "none"] or list(parts) or [Reading()]
    asking = next((part for part in parts if part.question), paired[-1])
    whole = Reading(
        title=parts[0].title if parts else "",
        languages=paired[0].languages if len({part.languages for part in paired}) == 1 else ("", ""),
        separator=asking.separator,
        remarks=list(dict.fromkeys(remark for part in paired for remark in part.remarks)),
        columns=asking.columns,
        question=asking.question,
        options=asking.options,
    )
    if not whole.sure:
        return whole
    for part in parts:
        lonely = part not in paired
        whole.typed += part.typed
        whole.rows += [
            Row((row.sides[0], ""), False, Reason.ONE_SIDE) if lonely and row.ticked else row
            for row in part.rows
        ]
    return whole


def _section(table: Table, choices: Choices) -> Reading:
    """One of several tables, under its name. Columns are chosen only for one that leaves the question."""
    reading = read_table(table, choices._replace(columns=AUTO))
    if reading.question:
        reading = read_table(table, choices)
    heading = [Row((table.name, ""), False, Reason.HEADING)] if table.name and not reading.title else []
    titled = [
        row._replace(reason=Reason.HEADING) if row.reason is Reason.TITLE else row for row in reading.rows
    ]
    reading.rows, reading.typed, reading.title = (
        heading + titled,
        [table.name] * len(heading) + reading.typed,
        "",
    )
    return reading


def _holds_pairs(table: Table) -> bool:
    if any(FORM_FIELD.match(cell) for row in table.rows[:4] for cell in row.cells[:1]):
        return False
    reading = read_table(table._replace(rows=table.rows[:_TRIED_ROWS]))
    return bool(reading.columns) or sum(row.ticked and len(set(row.sides)) > 1 for row in reading.rows) > 1
