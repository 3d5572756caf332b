"""A table of pairs, and the deck that its ticked rows make. Nothing here guesses."""

from typing import NamedTuple

from ..decks.link import MAX_SIDE, Deck, DeckCause, DeckError, encode, word_key
from .reading import Fault, Reason, Row

_FAULTS = {
    DeckCause.TOO_FEW_PAIRS: Fault.TOO_FEW_PAIRS,
    DeckCause.TOO_MANY_PAIRS: Fault.TABLE_TOO_LONG,
    DeckCause.TITLE_TOO_LONG: Fault.TITLE_TOO_LONG,
    DeckCause.ONE_FAMILY: Fault.ONE_FAMILY,
    DeckCause.LINK_TOO_LONG: Fault.LINK_TOO_LONG,
}


class Check(NamedTuple):
    """What a row is to the deck."""

    plays: bool = False
    problem: Reason | None = None  # that keeps it out though it is ticked
    shared: str = ""  # a side that an earlier pair has too
    other: int = 0  # that pair's row, from 1


class Outcome(NamedTuple):
    deck: Deck | None = None
    code: str = ""
    fault: Fault | None = None


class PairTable(NamedTuple):
    title: str = ""
    rows: tuple[Row, ...] = ()

    @property
    def is_empty(self) -> bool:
        return not any(any(row.sides) for row in self.rows)

    def checks(self) -> list[Check]:
        row_of_pair: dict[frozenset[str], int] = {}
        row_of_word: dict[str, int] = {}
        checks = []
        for number, (sides, ticked, _) in enumerate(self.rows, 1):
            words = frozenset(map(word_key, sides))
            if not ticked or not any(sides):
                checks.append(Check())
            elif not all(sides):
                checks.append(Check(problem=Reason.ONE_SIDE))
            elif max(map(len, sides)) > MAX_SIDE:
                checks.append(Check(problem=Reason.SIDE_TOO_LONG))
            elif words in row_of_pair:
                checks.append(Check(problem=Reason.REPEATED, other=row_of_pair[words]))
            else:
                shared = next((side for side in sides if word_key(side) in row_of_word), "")
                checks.append(Check(plays=True, shared=shared, other=row_of_word.get(word_key(shared), 0)))
                row_of_pair[words] = number
                for word in words:
                    row_of_word.setdefault(word, number)
        return checks

    def pairs(self) -> tuple[tuple[str, str], ...]:
        return tuple(row.sides for row, check in zip(self.rows, self.checks(), strict=True) if check.plays)

    def without_repeats(self) -> "PairTable":
        rows = (
            Row(row.sides, False, Reason.REPEATED) if check.problem is Reason.REPEATED else row
            for row, check in zip(self.rows, self.checks(), strict=True)
        )
        return self._replace(rows=tuple(rows))

    def outcome(self, languages: tuple[str, str] = ("", "")) -> Outcome:
        deck = Deck(self.title, self.pairs(), languages)
        try:
            return Outcome(deck, encode(deck))
        except DeckError as error:
            # Any other cause means a word, title or language that did not come through the form's own fields.
            return Outcome(fault=_FAULTS.get(error.cause, Fault.DAMAGED_TEXT))
