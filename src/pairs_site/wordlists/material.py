"""What a teacher brought in one go: pasted text, a file, or both."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from .asides import FORM_FIELD
from .formats.contents import Contents, Table
from .reader import read_list, read_table
from .reading import AUTO, MAX_ROWS, Choices, Note, Reading, Reason, Row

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
        """Reads each text and table by itself. The table just past the last stands for all of them.

        It stops at a part that raises a question, since the parts are read again with the answer.
        """
        parts = [_Part(partial(read_list, self.pasted))] if self.pasted.strip() else []
        if self.contents.text.strip():
            parts.append(_Part(partial(read_list, self.contents.text), self.contents.rest_line))
        tables = self._chosen(table)
        for each in tables:
            name = each.name if len(tables) > 1 else None
            parts.append(_Part(partial(read_table, each), each.rest_line, name))

        readings, room = [], MAX_ROWS
        for part, reading in zip(parts, _read_each(parts, choices), strict=True):
            if part.rest_line:
                reading.leave_rest(part.rest_line)
            reading.keep_first_pairs(room)
            room -= len(reading.pairs)
            if part.section is not None:
                _make_section(reading, part.section)
            readings.append(reading)
            if not reading.sure:
                break
        return readings

    def _chosen(self, table: int) -> tuple[Table, ...]:
        return self.contents.tables[table : table + 1] or self.contents.tables

    def read(self, choices: Choices, table: int) -> Reading:
        reading = joined(self.parts(choices, table))
        tables = self._chosen(table)
        details = {
            Note.ENCODING: self.contents.encoding,
            Note.HIDDEN_ROWS: sum(each.hidden for each in tables),
            Note.HIDDEN_COLUMNS: sum(each.hidden_columns for each in tables),
            Note.TABLES_LEFT_OUT: len(self.contents.left_out),
        }
        for cause, detail in details.items():
            if detail:
                reading.note(cause, str(detail))
        return reading


class _Part(NamedTuple):
    read: Callable[[Choices], Reading]
    rest_line: int = 0  # The file goes on at this line, which was not kept.
    section: str | None = None  # This is its name, if it is one of several tables.


def _read_each(parts: Sequence[_Part], choices: Choices) -> Iterable[Reading]:
    """Gives an answer only to the parts that asked, so that the columns of one sheet do not upset a
    plain list beside it.
    """
    if len(parts) == 1 or choices.columns == AUTO:
        return (part.read(choices) for part in parts)
    unaided = [part.read(Choices(first=choices.first)) for part in parts]
    if all(reading.sure for reading in unaided):
        return [part.read(choices) for part in parts]
    readings = []
    asked_first = next(reading for reading in unaided if not reading.sure)
    for part, reading in zip(parts, unaided, strict=True):
        if reading.sure:
            readings.append(reading)
        elif reading is asked_first or any(option.key == choices.key for option in reading.options):
            readings.append(part.read(choices))
        else:
            readings.append(_left_to_tick(part.read(Choices.from_key(reading.options[0].key))))
    return readings


def _left_to_tick(reading: Reading) -> Reading:
    """Unticks a part that the teacher's one answer did not fit, since nobody has said that its cards
    are right.
    """
    reading.rows = [Row(row.sides, False, Reason.UNSURE) if row.ticked else row for row in reading.rows]
    return reading


def joined(parts: Sequence[Reading]) -> Reading:
    """Returns the rows of all the parts, or else the first question.

    Beside pairs, a single word lacks its partner.
    """
    for part in parts:
        if not part.sure:
            return part
    paired = [part for part in parts if part.separator != "none"] or list(parts) or [Reading()]
    whole = Reading(
        title=parts[0].title if parts else "",
        languages=paired[0].languages if len({part.languages for part in paired}) == 1 else ("", ""),
        separator=paired[-1].separator,
        remarks=list(dict.fromkeys(remark for part in paired for remark in part.remarks)),
        columns=paired[-1].columns,
    )
    for part in parts:
        whole.typed += part.typed
        whole.lines += part.lines
        if part in paired:
            whole.rows += part.rows
        else:
            whole.rows += [
                Row((row.sides[0], ""), False, Reason.ONE_SIDE) if row.ticked else row for row in part.rows
            ]
    return whole


def _make_section(reading: Reading, name: str) -> None:
    """Puts one of several tables under a heading, which is its own title or else its name."""
    if name and reading.rest_line:
        rest = f"{reading.rest_line} ({name})"
        reading.drop_notes(Note.REST_LEFT_OUT)
        reading.note(Note.REST_LEFT_OUT, rest)
    reading.rows = [
        row._replace(reason=Reason.HEADING) if row.reason is Reason.TITLE else row for row in reading.rows
    ]
    if name and reading.rows and not reading.title:
        reading.rows.insert(0, Row((name, ""), False, Reason.HEADING))
        reading.typed.insert(0, name)
        reading.lines.insert(0, 0)
    reading.title = ""


def _holds_pairs(table: Table) -> bool:
    if any(FORM_FIELD.match(cell) for row in table.rows[:4] for cell in row.cells[:1]):
        return False
    reading = read_table(table._replace(rows=table.rows[:_TRIED_ROWS]))
    return bool(reading.columns) or sum(row.ticked and len(set(row.sides)) > 1 for row in reading.rows) > 1
