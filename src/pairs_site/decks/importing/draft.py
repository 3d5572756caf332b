"""What is in the editor: the typed list, with any uploaded file merged into it."""

import zlib
from typing import NamedTuple

from ..link import MAX_UNCOMPOSED, DeckError, decode, tidy
from .files import Unreadable, read_file
from .lines import plain_breaks
from .reader import read_list, write_list
from .reading import MAX_BYTES, Choices, Fault, Guess, Reading, Remark

_FINGERPRINT_LENGTH = 8


class Upload(NamedTuple):
    name: str
    data: bytes


class Draft(NamedTuple):
    text: str = ""
    title: str = ""
    choices: Choices = Choices()
    loaded: str = ""  # the fingerprint of the text, if all of it came from a file

    def bounded(self) -> "Draft":
        """What is too long is cut to just over its limit: little is sent back, and it is still refused."""
        title = self.title if len(self.title) <= MAX_UNCOMPOSED else tidy(self.title)
        return self._replace(
            text=plain_breaks(self.text)[: MAX_BYTES + 1],
            title=title[: MAX_UNCOMPOSED + 1],
            loaded=self.loaded[:_FINGERPRINT_LENGTH],
        )

    def refused(self, cause: Fault, detail: str = "") -> tuple["Draft", Reading]:
        return self.bounded(), Reading(remarks=[Remark(cause, detail=detail)])


def open_link(code: str) -> tuple[Draft, Reading]:
    try:
        deck = decode(code)
    except DeckError:
        return Draft().refused(Fault.BROKEN_LINK)
    text, choices = write_list(deck)
    return Draft(text, deck.title, choices), read_list(text, deck.title, choices)


def submit(draft: Draft, upload: Upload | None = None) -> tuple[Draft, Reading]:
    """A file goes below what was typed. It replaces an earlier file that was not edited since."""
    draft, remarks = draft.bounded(), []
    if upload and len(draft.text) <= MAX_BYTES:
        try:
            contents = read_file(upload.data, upload.name)
        except Unreadable as error:
            return draft.refused(error.cause, upload.name)
        rows = contents.tables[0].rows if contents.tables else ()
        text, encoding = contents.text or "\n".join("\t".join(row.cells) for row in rows), contents.encoding
        text, typed = plain_breaks(text), draft.text.rstrip()
        if encoding:
            remarks.append(Remark(Guess.ENCODING, detail=encoding))
        if typed and _fingerprint(typed) not in (draft.loaded, _fingerprint(text)):
            remarks.append(Remark(Guess.FILE_ADDED, other=typed.count("\n") + 3))
            draft = draft._replace(text=f"{typed}\n\n{text}")
        else:
            draft = draft._replace(text=text, loaded=_fingerprint(text))
    # In characters, since a file within the limit may grow on its way to UTF-8.
    if len(draft.text) > MAX_BYTES:
        return draft.refused(Fault.TEXT_TOO_LARGE)
    reading = read_list(draft.text, draft.title, draft.choices)
    reading.remarks[:0] = remarks
    return draft, reading


def _fingerprint(text: str) -> str:
    return f"{zlib.crc32(text.strip().encode()):x}"
