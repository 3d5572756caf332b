"""What the teacher chose for a list, and what the reader made of it."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

MAX_BYTES = 512 * 1024
MAX_ROWS = 2000  # that are pairs
MAX_LINES = 2 * MAX_ROWS + 200  # a pair may take two, and there are headings
AUTO = "auto"


class Choices(NamedTuple):
    """Each overrules a guess. A value that the reader does not know counts as `AUTO`."""

    separator: str = AUTO  # a name in SEPARATORS, "lines" or "none"
    first: str = AUTO  # the first pair: "keep" or "drop"
    numbers: str = AUTO  # or bullets, at the start of the lines: "keep" or "drop"
    columns: str = AUTO  # two of them, counted from 1: "2-4". Or "both", for lists side by side.


class Fault(StrEnum):
    """Why there are no rows, or the rows make no deck."""

    WORKBOOK = auto()
    DOCUMENT = auto()
    NOT_TEXT = auto()
    EMPTY_FILE = auto()
    DAMAGED_FILE = auto()
    FILE_TOO_LARGE = auto()
    UNPACKS_TOO_LARGE = auto()
    TEXT_TOO_LARGE = auto()
    TOO_MANY_PAIRS = auto()
    BUSY = auto()
    BROKEN_FORM = auto()
    BROKEN_LINK = auto()
    WHICH_COLUMNS = auto()
    DECIMALS_OR_PAIRS = auto()
    ONE_FAMILY = auto()
    TOO_FEW_PAIRS = auto()
    TABLE_TOO_LONG = auto()
    TITLE_TOO_LONG = auto()
    LINK_TOO_LONG = auto()
    DAMAGED_TEXT = auto()


class Reason(StrEnum):
    """Why a row is not ticked, or else what was done to it."""

    TITLE = auto()
    HEADING = auto()
    HEADER = auto()
    MAYBE_HEADER = auto()
    ASIDE = auto()
    TOTAL = auto()
    NO_WORDS = auto()
    REPEATED = auto()
    ONE_SIDE = auto()
    TWO_SIDES = auto()
    MANY_SIDES = auto()
    SHIFTED = auto()
    OPEN_QUOTE = auto()
    LOST_LETTERS = auto()
    FORMULA_ERROR = auto()
    SIDE_TOO_LONG = auto()
    CHECK_HEADER = auto()
    OTHER_SEPARATOR = auto()
    LINES_JOINED = auto()
    LINES_SPLIT = auto()


class Note(StrEnum):
    """What was done to the list as a whole."""

    HYPHENS_KEPT = auto()
    NUMBERS_KEPT = auto()
    LETTERED_ANSWERS = auto()
    RIVAL_SEPARATOR = auto()
    ENCODING = auto()
    HIDDEN_ROWS = auto()
    TABLES_LEFT_OUT = auto()
    BULLETS_DROPPED = auto()
    NUMBERS_DROPPED = auto()
    NUMBER_SIDES = auto()
    MAYBE_WHOLE = auto()
    SINGLE_WORDS = auto()
    LINES_PAIRED = auto()
    SIDE_BY_SIDE = auto()
    SPARE_COLUMNS = auto()


class Remark(NamedTuple):
    cause: Note
    detail: str = ""  # a separator's or an encoding's name, or a count


class Column(NamedTuple):
    number: int  # from 1
    sample: str
    worded: bool  # it neither numbers the rows nor is mostly empty


class Row(NamedTuple):
    sides: tuple[str, str] = ("", "")
    ticked: bool = True
    reason: Reason | None = None


class Unreadable(ValueError):
    def __init__(self, cause: Fault) -> None:
        super().__init__(cause)
        self.cause = cause


@dataclass
class Reading:
    rows: list[Row] = field(default_factory=list)
    typed: list[str] = field(default_factory=list)  # the line that each row came from
    title: str = ""
    languages: tuple[str, str] = ("", "")  # that the header names
    separator: str = "none"
    remarks: list[Remark] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)  # where there are more than two
    question: Fault | None = None  # there are no rows until a choice answers it

    def note(self, cause: Note, detail: str = "") -> None:
        if (remark := Remark(cause, detail)) not in self.remarks:
            self.remarks.append(remark)
