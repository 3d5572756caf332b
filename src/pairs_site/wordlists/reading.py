"""What the teacher decided about a list, and what the reader made of it."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from ..decks.link import MAX_PAIRS, Deck

MAX_BYTES = 64 * 1024
MAX_LINES = 4 * MAX_PAIRS  # leaves room for repeats and headings, and bounds the work
AUTO = "auto"


class Choices(NamedTuple):
    """Each overrules a guess. A value that the reader does not know counts as `AUTO`."""

    separator: str = AUTO  # a name in SEPARATORS, "lines" or "none"
    first: str = AUTO  # the first pair: "keep" or "drop"
    numbers: str = AUTO  # or bullets, at the start of the lines: "keep" or "drop"
    columns: str = AUTO  # two of them, counted from 1: "2-4". Or "both", for lists side by side.
    rows: str = ""  # see `decisions`


class Fault(StrEnum):
    """Why there is no deck."""

    WORKBOOK = auto()
    DOCUMENT = auto()
    NOT_TEXT = auto()
    EMPTY_FILE = auto()
    DAMAGED_FILE = auto()
    FILE_TOO_LARGE = auto()
    UNPACKS_TOO_LARGE = auto()
    TEXT_TOO_LARGE = auto()
    BUSY = auto()
    BROKEN_FORM = auto()
    BROKEN_LINK = auto()
    ONE_SIDE = auto()
    TWO_SIDES = auto()
    MANY_SIDES = auto()
    WHICH_COLUMNS = auto()
    DECIMALS_OR_PAIRS = auto()
    OPEN_QUOTE = auto()
    LOST_LETTERS = auto()
    FORMULA_ERROR = auto()
    SIDE_TOO_LONG = auto()
    ONE_FAMILY = auto()
    TOO_FEW_PAIRS = auto()
    TOO_MANY_PAIRS = auto()
    TITLE_TOO_LONG = auto()
    LINK_TOO_LONG = auto()


class Omission(StrEnum):
    """Why a line is not in the deck."""

    TITLE = auto()
    HEADING = auto()
    HEADER = auto()
    ASIDE = auto()
    TOTAL = auto()
    NO_WORDS = auto()
    REPEATED = auto()
    LEFT_OUT = auto()
    FILE_ADDED = auto()
    NO_COLUMNS = auto()


class Guess(StrEnum):
    """A doubt: the other reading is about as likely, so the teacher is asked."""

    HYPHENS_KEPT = auto()
    NUMBERS_KEPT = auto()
    MAYBE_HEADER = auto()
    MAYBE_ASIDE = auto()
    SHIFTED = auto()
    LETTERED_ANSWERS = auto()
    RIVAL_SEPARATOR = auto()


class Note(StrEnum):
    """What was done, and is most likely right. It is shown without a warning."""

    BULLETS_DROPPED = auto()
    NUMBERS_DROPPED = auto()
    NUMBER_SIDES = auto()
    CHECK_HEADER = auto()
    MAYBE_WHOLE = auto()
    LINES_PAIRED = auto()
    SIDE_BY_SIDE = auto()
    OTHER_SEPARATOR = auto()
    KEPT_WHOLE = auto()
    LINES_JOINED = auto()
    SHARED_SIDE = auto()


Cause = Fault | Omission | Guess | Note


class Place(NamedTuple):
    """Sorts rows as they are shown."""

    part: int = 0  # what was typed, then the file
    block: int = 0  # of lists that stand side by side
    line: int = 0  # from 1; 0 is the list as a whole
    piece: int = 0  # of a line that holds several pairs


class Remark(NamedTuple):
    cause: Cause
    place: Place = Place()
    text: str = ""  # that line as it was typed
    detail: str = ""  # the word, separator or file in question
    other: int = 0  # the line that it has to do with

    @property
    def line(self) -> int:
        return self.place.line


class Entry(NamedTuple):
    place: Place
    text: str
    sides: tuple[str, str]

    @property
    def line(self) -> int:
        return self.place.line


@dataclass
class Reading:
    title: str = ""
    separator: str = "none"
    entries: list[Entry] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    tops: list[Place] = field(default_factory=list)  # in each part, the row that is or could be its header
    columns: dict[int, str] = field(default_factory=dict)  # a sample of each, where there are more than two
    word_columns: list[int] = field(default_factory=list)  # those of them that do not number the rows
    deck: Deck | None = None  # only if there is no fault
    code: str = ""

    def note(self, cause: Guess | Note, detail: str = "") -> None:
        """A remark on the whole list, made once."""
        if (remark := Remark(cause, detail=detail)) not in self.remarks:
            self.remarks.append(remark)

    def _of(self, kind: type[StrEnum]) -> list[Remark]:
        found = (remark for remark in self.remarks if isinstance(remark.cause, kind))
        return sorted(found, key=lambda remark: remark.place)

    @property
    def faults(self) -> list[Remark]:
        return self._of(Fault)

    @property
    def omissions(self) -> list[Remark]:
        return self._of(Omission)

    @property
    def guesses(self) -> list[Remark]:
        return self._of(Guess)

    @property
    def notes(self) -> list[Remark]:
        return self._of(Note)
