"""What the teacher chose for a list, and what the reader made of it.

reading = material.read(Choices(), table)
if not reading.sure:
    key = ask(reading.question, reading.options)
    reading = material.read(Choices.from_key(key), table)
"""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

MAX_BYTES = 512 * 1024
MAX_ROWS = 2000  # that are pairs
MAX_LINES = 2 * MAX_ROWS + 200  # a pair may take two, and there are headings
AUTO = "auto"
# Besides two numbers, these are the choices of columns.
BOTH = "both"  # Lists stand side by side.
REST = "rest"  # The first column is one side, and all the others together are its partner.
GUESS = "guess"  # The reader's own guess is right, although it is in doubt.
MAX_OPTIONS = 3
SHOWN_PAIRS = 3
_LONGEST_CHOICE = 20


class Choices(NamedTuple):
    """Each overrules a guess. A value that the reader does not know counts as `AUTO`."""

    separator: str = AUTO  # a name in SEPARATORS, "lines" or "none"
    first: str = AUTO  # the first pair: "keep" or "drop"
    numbers: str = AUTO  # or bullets, at the start of the lines: "keep" or "drop"
    columns: str = AUTO  # two of them, counted from 1: "2-4". Or `BOTH`, `REST` or `GUESS`.

    @property
    def key(self) -> str:
        """Names these choices in one short ASCII word, such as "comma.auto.auto.2-4", which a form can
        post back.
        """
        return ".".join(self)

    @classmethod
    def from_key(cls, key: str) -> "Choices":
        """Returns the choices that a key names.

        Any text is safe here, since an unknown value counts as `AUTO`.
        """
        values = key.split(".")[: len(cls._fields)]
        return cls(*(value[:_LONGEST_CHOICE] or AUTO for value in values))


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
    DECIMALS_OR_PAIRS = auto()  # Only a stored draft still holds this question.
    WHICH_READING = auto()
    NO_LIST = auto()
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
    PARTS_JOINED = auto()
    SHUFFLED = auto()
    UNSURE = auto()


class Doubt(StrEnum):
    """Why the reader does not trust its guess.

    The values are for a site's owner, who gets them from `pairs-site check`.
    """

    MANY_COLUMNS = "it has more than two columns"
    DROPPED_COLUMN = "a column that is on no card has text"
    CODE = "it looks like code or addresses"
    PROSE = "it looks like running text"
    FORM = "it looks like a form or a letter"
    DIALOGUE = "it looks like a dialogue"
    NOT_SPLIT = "its lines may each hold two sides"
    SEPARATOR_IN_SIDES = "its lines could be split at another sign"
    RUNNING_NUMBER = "its numbers may only count the lines"
    HYPHENS = "its hyphens may only be bullets"
    REPEATED_VALUE = "a few values repeat down a column"
    FEW_PAIRS = "many of its lines gave no pair"


class Note(StrEnum):
    """What was done to the list as a whole."""

    HYPHENS_KEPT = auto()
    NUMBERS_KEPT = auto()
    LETTERED_ANSWERS = auto()
    RIVAL_SEPARATOR = auto()  # Only a stored draft still holds this remark.
    ENCODING = auto()
    HIDDEN_ROWS = auto()
    HIDDEN_COLUMNS = auto()
    REST_LEFT_OUT = auto()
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
    detail: str = ""  # a separator's or an encoding's name, a count, or a line's number


class Column(NamedTuple):
    number: int  # from 1
    sample: str
    worded: bool  # it neither numbers the rows nor is mostly empty


class Row(NamedTuple):
    sides: tuple[str, str] = ("", "")
    ticked: bool = True
    reason: Reason | None = None


class Option(NamedTuple):
    """One way to read a list that the reader is not sure about."""

    key: str  # Reading with `Choices.from_key(key)` gives these pairs, and asks nothing more.
    pairs: tuple[tuple[str, str], ...]  # These are its first few, and there is at least one.
    total: int  # It gives this many pairs in all.


class Unreadable(ValueError):
    def __init__(self, cause: Fault) -> None:
        super().__init__(cause)
        self.cause = cause


@dataclass
class Reading:
    """Holds either rows, or a question with one to three options. It never holds both."""

    rows: list[Row] = field(default_factory=list)
    typed: list[str] = field(default_factory=list)  # the line that each row came from
    lines: list[int] = field(default_factory=list)  # and that line's number, from 1
    title: str = ""
    languages: tuple[str, str] = ("", "")  # that the header names
    separator: str = "none"
    remarks: list[Remark] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)  # where there are more than two
    question: Fault | None = None  # there are no rows until a choice answers it
    options: list[Option] = field(
        default_factory=list
    )  # These answer the question, and the likeliest is first.
    doubt: Doubt | None = None  # This is why the question is asked.
    blanks: int = 0  # This many rows have a separator or a cell, but nothing in it yet.
    ragged: bool = False  # The lines differ in how many parts they have.
    labels: tuple[str, ...] = ()  # These opened the two lines of every pair, as "Soal:" and "Jawab:" do.

    @property
    def pairs(self) -> list[tuple[str, str]]:
        return [row.sides for row in self.rows if row.ticked]

    @property
    def sure(self) -> bool:
        return self.question is None

    @property
    def rest_line(self) -> int | None:
        """Returns the line, from 1, at which the unread rest of a long list begins.

        A remark says the same.
        """
        for cause, detail in self.remarks:
            if cause is Note.REST_LEFT_OUT:
                return int(detail.partition(" ")[0])  # A sheet's name may follow the number.
        return None

    def note(self, cause: Note, detail: str = "") -> None:
        if (remark := Remark(cause, detail)) not in self.remarks:
            self.remarks.append(remark)

    def has_note(self, cause: Note) -> bool:
        return any(remark.cause is cause for remark in self.remarks)

    def drop_notes(self, *causes: Note) -> None:
        self.remarks = [remark for remark in self.remarks if remark.cause not in causes]

    def leave_rest(self, line: int) -> None:
        """Notes that the list goes on at this line. Of several such lines, the earliest counts."""
        earliest = min(line, self.rest_line or line)
        self.drop_notes(Note.REST_LEFT_OUT)
        self.note(Note.REST_LEFT_OUT, str(earliest))

    def keep_first_pairs(self, most: int) -> None:
        """Drops the rows after that many pairs.

        It goes by the lines, since lists side by side come one below the other.
        """
        by_line = sorted(range(len(self.rows)), key=lambda place: self.lines[place])
        ticked = [place for place in by_line if self.rows[place].ticked]
        if len(ticked) <= most:
            return
        self.leave_rest(self.lines[ticked[most]])
        kept = sorted(by_line[: by_line.index(ticked[most])])
        self.rows = [self.rows[place] for place in kept]
        self.typed = [self.typed[place] for place in kept]
        self.lines = [self.lines[place] for place in kept]
