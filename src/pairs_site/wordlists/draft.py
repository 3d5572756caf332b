"""What is in the editor: the typed list, with any uploaded file's text below it."""

import zlib
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ..decks.link import MAX_UNCOMPOSED, DeckError, decode, tidy
from .decisions import read_decisions, write_decisions
from .files import Unreadable
from .lines import plain_breaks
from .reader import DIVIDER, read_list, write_list
from .reading import MAX_BYTES, MAX_LINES, Choices, Fault, Reading, Remark
from .source import Source, Upload, open_upload

_MOST_LOADED = 9 * (MAX_LINES + 1)


class Draft(NamedTuple):
    text: str = ""
    title: str = ""
    choices: Choices = Choices()
    loaded: str = ""  # the fingerprint of the text that came from a file, then that of each of its lines
    source: Source = Source()

    def bounded(self) -> "Draft":
        """What is too long is cut to just over its limit: little is sent back, and it is still refused."""
        title = self.title if len(self.title) <= MAX_UNCOMPOSED else tidy(self.title)
        return self._replace(
            text=plain_breaks(self.text[: 2 * MAX_BYTES + 2])[: MAX_BYTES + 1],
            title=title[: MAX_UNCOMPOSED + 1],
            choices=self.choices._replace(rows=write_decisions(read_decisions(self.choices.rows))),
            loaded=" ".join(filter(str.isalnum, self.loaded[:_MOST_LOADED].split())),
        )

    def refused(self, cause: Fault, detail: str = "") -> tuple["Draft", Reading]:
        return self.bounded(), Reading(remarks=[Remark(cause, detail=detail)])

    def _without(self, marks: Collection[str]) -> str:
        """All but the file's lines with these fingerprints. One that she added there, or changed, stays."""
        divider = next(reversed(list(DIVIDER.finditer(self.text))), None)
        above, below = (
            (self.text[: divider.start()], self.text[divider.end() :]) if divider else ("", self.text)
        )
        lines = [] if _fingerprint(below) in marks else below.split("\n")
        own = "\n".join(line for line in lines if not line.strip() or _fingerprint(line) not in marks)
        return "\n".join(filter(None, (above.rstrip(), own.strip("\n")))).rstrip()

    @property
    def holds_file(self) -> bool:
        return self._without(set(self.loaded.split())) != self.text.rstrip()

    def with_file(self, source: Source) -> "Draft":
        """Its text takes the place of an earlier file's. With nothing typed, it keeps its line numbers."""
        text, marks = source.text, _fingerprints(source.text)
        # A line that she mended both here and in the file need not stay twice.
        typed = self._without({*self.loaded.split(), *marks}) if self.loaded else self.text.rstrip()
        if typed.strip() and typed.strip() != text.strip():
            name = source.name if DIVIDER.match(f"--- {source.name} ---") else f"{source.name or '_'}.txt"
            text, hers = f"{typed}\n\n--- {name} ---\n{text}", set(_fingerprints(typed))
            marks = [mark for mark in marks if mark not in hers]
        return self._replace(text=text, loaded=" ".join(marks), source=source)

    def rewritten(self, lines: Sequence[tuple[int, str]]) -> "Draft":
        """Each new line has the number of the one that it was, or 0. A file's lines remain the file's."""
        marks, before = set(self.loaded.split()), ["", *self.text.split("\n")]
        filed = [line for number, line in lines if number and _fingerprint(before[number]) in marks]
        text = "\n".join(line for _, line in lines)
        return self._replace(text=text, loaded=" ".join(dict.fromkeys(map(_fingerprint, filed))))

    def with_version(self, chosen: int) -> "Draft":
        """Another sheet of the file, whose columns are its own, or another encoding."""
        if not self.source.versions or chosen not in range(len(self.source.versions) + 1):
            return self
        choices = self.choices if self.source.encoded else Choices(rows=self.choices.rows)
        return self._replace(choices=choices).with_file(self.source._replace(chosen=chosen))


def open_link(code: str) -> tuple[Draft, Reading]:
    try:
        deck = decode(code)
    except DeckError:
        return Draft().refused(Fault.BROKEN_LINK)
    text, choices = write_list(deck)
    return Draft(text, deck.title, choices), read_list(text, deck.title, choices)


def submit(draft: Draft, upload: Upload | None = None) -> tuple[Draft, Reading]:
    draft = draft.bounded()
    if upload and len(draft.text) <= MAX_BYTES:
        try:
            draft = draft.with_file(open_upload(upload))
        except Unreadable as error:
            return draft.refused(error.cause, upload.name)
    # In characters, since a file within the limit may grow on its way to UTF-8.
    if len(draft.text) > MAX_BYTES:
        return draft.refused(Fault.TEXT_TOO_LARGE)
    return draft, read_list(draft.text, draft.title, draft.choices)


def _fingerprints(text: str) -> list[str]:
    lines = [line for line in text.split("\n") if line.strip()]
    return list(dict.fromkeys(map(_fingerprint, [text, *lines[:MAX_LINES]])))


def _fingerprint(text: str) -> str:
    return f"{zlib.crc32(text.strip().encode()):x}"
