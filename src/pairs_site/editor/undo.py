"""The two kinds of step that can be taken back. Neither takes back what has been typed since."""

from typing import NamedTuple

from .draft import CardSet, Draft, TableRow


class RowChange(NamedTuple):
    """One row before and after a step. It is None on the side where it did not exist."""

    position: int
    before: TableRow | None
    after: TableRow | None


class RowStep(NamedTuple):
    """A change to some rows of one set, such as a removal or a picture. It needs no other set."""

    set_id: str
    changes: tuple[RowChange, ...]
    is_undone: bool = False

    @classmethod
    def between(cls, before: CardSet, after: CardSet) -> "RowStep":
        before_keys = {row.key for row in before.rows}
        after_by_key = {row.key: row for row in after.rows}
        changes = []
        for position, row in enumerate(before.rows):
            if after_by_key.get(row.key) != row:
                changes.append(RowChange(position, row, after_by_key.get(row.key)))
        for position, row in enumerate(after.rows):
            if row.key not in before_keys:
                changes.append(RowChange(position, None, row))
        return cls(before.id, tuple(changes))

    def take_back(self, draft: Draft) -> tuple[Draft, "RowStep | None"]:
        """Returns the draft without this step, and the step that does it again. Its set is put on show."""
        for index, card_set in enumerate(draft.sets):
            if card_set.id == self.set_id:
                restored = self._restore(card_set)
                redo = RowStep.between(card_set, restored)._replace(is_undone=not self.is_undone)
                return draft.with_set(restored)._replace(shown_index=index).within_limit(), redo
        return draft, None

    def _restore(self, card_set: CardSet) -> CardSet:
        made = {change.after.key: change for change in self.changes if change.after}
        rows = []
        for row in card_set.rows:
            change = made.get(row.key)
            if not change or not change.after or change.after.sides != row.sides:
                rows.append(row)  # The step left it alone, or she has typed in it since.
            elif change.before:
                rows.append(change.before)
        for position, before, after in self.changes:
            if before and not after:
                rows.insert(position, before)
        return card_set.with_rows(rows)


class ListStep(NamedTuple):
    """A change to the whole draft: an import, another reading, a split or a new deck."""

    before: Draft
    next_key: int  # A row with this key or a higher one was added after the step.
    is_undone: bool = False

    def take_back(self, draft: Draft, next_key: int) -> tuple[Draft, "ListStep"]:
        """Returns the earlier draft with all that was typed since, and the step back to this one."""
        current = {row.key: row for row in draft.rows}
        sets = tuple(
            each.with_rows(current.get(row.key, row) for row in each.rows) for each in self.before.sets
        )
        restored = self.before._replace(sets=sets)

        typed = [row for row in draft.rows if row.key >= self.next_key and not row.is_blank]
        if typed:
            filled = [row for row in restored.shown.rows if not row.is_blank]
            restored = restored.with_shown(restored.shown.with_rows([*filled, *typed]))
        return restored.within_limit(), ListStep(draft, next_key, not self.is_undone)
