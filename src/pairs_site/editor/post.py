"""One post of the editor's form: what it asks for, and what the answer must tell."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..engine.link import printable
from ..pages.language import Language
from ..web.uploads import Form
from ..web.visit import Visit
from ..wordlists.reading import MAX_BYTES, Fault
from .packing import unpack
from .posted import PostedTable, take_table
from .state import EditorState
from .views.pictures import languages_to_ask

_LONGEST_FILE_NAME = 100


class Press(NamedTuple):
    """A button's name and value."""

    name: str
    value: str = "1"


@dataclass
class Post:
    visit: Visit
    form: Form
    state: EditorState
    table: PostedTable
    pasted: str  # This text stands in the list's box until it has become rows.
    is_damaged: bool  # A hidden field did not come back whole, in this post or before it.
    offers_pictures: bool
    has_imported: bool = False
    refusal: Fault | None = None
    unconfirmed: Press | None = None  # It would cost her mended rows, so she is asked first.

    @classmethod
    def read(cls, visit: Visit, form: Form) -> "Post":
        """Returns the editor as the teacher left it, before any button acts."""
        state, is_damaged = unpack(form.text("state"), form.text("row_step"))
        table = take_table(state, form)
        # A list that is too long is cut to just over the limit: little is sent back, and it is still refused.
        pasted = form.text("pairs").replace("\r\n", "\n")[: MAX_BYTES + 1]
        return cls(
            visit=visit,
            form=form,
            state=state,
            table=table,
            pasted=pasted,
            is_damaged=is_damaged or form.has("warned"),
            offers_pictures=bool(form.text("offering")),
        )

    @cached_property
    def picture_languages(self) -> list[Language]:
        return languages_to_ask(self.visit.renderer.language, self.visit.site.data.languages)

    @property
    def is_table_only(self) -> bool:
        """Says whether the script has left out the field `state`, and wants the table's parts alone."""
        return self.form.text("only") == "table" and is_from_htmx(self.visit)

    @property
    def file_name(self) -> str:
        return printable(self.form.part("file").filename[-_LONGEST_FILE_NAME:])


def has_file(form: Form) -> bool:
    return bool(form.part("file").filename or form.part("file").data)


def is_from_htmx(visit: Visit) -> bool:
    return visit.posted and visit.request.headers.get("hx-request") == "true"
