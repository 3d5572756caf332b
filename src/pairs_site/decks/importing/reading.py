"""What the teacher decided about a list, and what the reader made of it."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from ..link import Deck

MAX_BYTES = 64 * 1024
AUTO = "auto"


class Choices(NamedTuple):
    """Each overrules a guess. A value that the reader does not know counts as `AUTO`."""

    separator: str = AUTO  # a name in SEPARATORS, or "none"
    first: str = AUTO  # the first pair: "keep" or "drop"
    numbers: str = AUTO  # or bullets, at the start of the lines: "keep" or "drop"
    columns: str = AUTO  # two of them, counted from 1: "2-4"


class Fault(StrEnum):
    """Why there is no deck."""

    WORKBOOK = auto()
    DOCUMENT = auto()
    NOT_TEXT = auto()
    EMPTY_FILE = auto()
    FILE_TOO_LARGE = auto()
    TEXT_TOO_LARGE = auto()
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
    TWO_PARTNERS = auto()
    TOO_FEW_PAIRS = auto()
    TOO_MANY_PAIRS = auto()
    TITLE_TOO_LONG = auto()
    LINK_TOO_LONG = auto()
    DAMAGED_FILE = auto()
    UNPACKS_TOO_LARGE = auto()


class Omission(StrEnum):
    """Why a line is not in the deck."""

    TITLE = auto()
    HEADING = auto()
    HEADER = auto()
    NO_WORDS = auto()
    REPEATED = auto()


class Guess(StrEnum):
    """Something that the teacher should check."""

    ENCODING = auto()
    FILE_ADDED = auto()
    MARKS_DROPPED = auto()
    BULLETS_DROPPED = auto()
    HYPHENS_KEPT = auto()
    NUMBERS_DROPPED = auto()
    NUMBERS_KEPT = auto()
    MAYBE_HEADER = auto()
    OTHER_SEPARATOR = auto()
    RIVAL_SEPARATOR = auto()
    MAYBE_WHOLE = auto()
    KEPT_WHOLE = auto()
    LINES_JOINED = auto()


class Remark(NamedTuple):
    cause: Fault | Omission | Guess
    line: int = 0  # from 1; 0 is the list as a whole
    text: str = ""  # that line as it was typed
    detail: str = ""  # the word, separator or encoding in question
    other: int = 0  # the line that it clashes with


class Entry(NamedTuple):
    line: int
    sides: tuple[str, str]


@dataclass
class Reading:
    title: str = ""
    separator: str = "none"
    entries: list[Entry] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    columns: dict[int, str] = field(default_factory=dict)  # a sample of each, where there are more than two
    deck: Deck | None = None  # only if there is no fault
    code: str = ""

    def guess(self, cause: Guess) -> None:
        """A remark on the whole list, made once."""
        if Remark(cause) not in self.remarks:
            self.remarks.append(Remark(cause))

    def _of(self, kind: type[StrEnum]) -> list[Remark]:
        found = (remark for remark in self.remarks if isinstance(remark.cause, kind))
        return sorted(found, key=lambda remark: remark.line)

    @property
    def faults(self) -> list[Remark]:
        return self._of(Fault)

    @property
    def omissions(self) -> list[Remark]:
        return self._of(Omission)

    @property
    def guesses(self) -> list[Remark]:
        return self._of(Guess)
