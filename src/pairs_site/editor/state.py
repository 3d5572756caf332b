"""All that the editor knows during one request. The server keeps none of it, so the form carries it."""

from dataclasses import dataclass, field

from ..decks.link import Deck
from ..wordlists.material import Material
from ..wordlists.reading import Row
from .draft import CardSet, Draft, RowKeys
from .undo import ListStep, RowStep


@dataclass
class EditorState:
    draft: Draft = field(default_factory=Draft.empty)
    keys: RowKeys = field(default_factory=RowKeys)
    # The latest list or file is kept, with the draft that it met, so that it can be read another way.
    material: Material = field(default_factory=Material)
    before_import: Draft | None = None
    # Where there is a step of each kind, the one on rows is the later.
    list_step: ListStep | None = None
    row_step: RowStep | None = None

    @classmethod
    def of_deck(cls, deck: Deck) -> "EditorState":
        state = cls()
        rows = tuple(state.keys.keyed(Row(pair)) for pair in deck.pairs)
        state.draft = state.draft.with_shown(state.draft.shown._replace(title=deck.title, rows=rows))
        state.draft = state.draft._replace(languages=deck.languages)
        return state

    @property
    def last_step(self) -> RowStep | ListStep | None:
        return self.row_step or self.list_step

    def change_rows(self, before: CardSet, after: CardSet) -> None:
        """Changes one set, as a step that can be taken back."""
        self.draft = self.draft.with_set(after)
        step = RowStep.between(before, after)
        if step.changes:
            self.row_step = step

    def replace_draft(self, draft: Draft) -> None:
        """Changes the whole draft, as a step that can be taken back unless the draft was empty."""
        if not self.draft.is_empty:
            self.list_step = ListStep(self.draft, self.keys.next)
        elif self.list_step:
            self.list_step = self.list_step._replace(next_key=self.keys.next)
        self.draft = draft
        self.row_step = None

    def forget_import(self) -> None:
        """Drops the latest list or file, so that no draft offers to read it another way."""
        self.material = Material()
        self.before_import = None
        self.draft = self.draft._replace(report=None)
        if self.list_step:
            self.list_step = self.list_step._replace(before=self.list_step.before._replace(report=None))

    def undo_row_step(self) -> None:
        if self.row_step:
            self.draft, self.row_step = self.row_step.take_back(self.draft)

    def undo_list_step(self) -> None:
        if not self.list_step:
            return
        was_empty = self.draft.is_empty
        self.draft, redo = self.list_step.take_back(self.draft, self.keys.next)
        self.list_step = None if was_empty else redo
        self.row_step = None
