"""What a post of the editor's form says, and what its buttons do."""

from ..decks.link import CONTROL_CHARACTER, LANGUAGE_TAG, MAX_UNCOMPOSED, tidy
from ..web.uploads import Form
from ..wordlists.material import Material
from ..wordlists.reader import as_side, flaw_in
from ..wordlists.reading import AUTO, Choices, Reason, Row
from .draft import MOST_ROWS, Draft, Import, Work, new_id, swapped

_MORE_ROWS = 5
_FLAWS = (Reason.ONE_SIDE, Reason.SIDE_TOO_LONG, Reason.LOST_LETTERS, Reason.FORMULA_ERROR, Reason.OPEN_QUOTE)
_NOTES = (Reason.CHECK_HEADER, Reason.OTHER_SEPARATOR, Reason.LINES_JOINED, Reason.LINES_SPLIT)
_REASONS = {reason.value: reason for reason in Reason}


def posted_work(work: Work, form: Form) -> Work:
    """Lays the rows, title and languages that were on show over the work that the hidden field carried."""
    draft = work.draft.with_rows(
        _row(form, number) for number in range(1, MOST_ROWS + 1) if form.has(f"a{number}")
    )
    title = tidy(CONTROL_CHARACTER.sub(" ", tidy(form.text("title"))[: MAX_UNCOMPOSED + 1]))
    if title != draft.table.title:
        draft = draft.with_tables(draft.table._replace(title=title))._replace(own_title=title)
    languages = _language(form.text("language1")), _language(form.text("language2"))
    if languages != draft.languages:
        draft = draft._replace(languages=languages, own_languages=languages)
    return work._replace(draft=draft._replace(id=draft.id or new_id()))


def edited(work: Work, form: Form) -> Work:
    """The script resends each press until it is answered, so there may be several, all on the rows shown."""
    swaps, removed = form.texts("swap"), set(form.texts("remove"))
    numbered = [(str(number), row) for number, row in enumerate(work.draft.table.rows, 1)]
    rows = [
        swapped(row) if swaps.count(number) % 2 else row for number, row in numbered if number not in removed
    ]
    draft = work.draft.with_rows(rows + [Row()] * _MORE_ROWS * form.has("more"))
    if swaps.count("all") % 2:
        draft = draft.with_columns_swapped()
    if form.has("split"):
        draft = draft.split()
    shown = _last_number(form, "set", len(draft.sets))
    draft = draft if shown is None else draft._replace(shown=shown)
    if form.has("new"):
        return work.changed_to(Draft(new_id()))
    if form.has("undo"):
        return work.undone()
    if form.has("split") or any(number in removed and any(row.sides) for number, row in numbered):
        return work.changed_to(draft)
    return work._replace(draft=draft)


def how_to_read(form: Form, material: Material, so_far: Import) -> Import:
    """Another table of the file has its own columns and separator."""
    table = _last_number(form, "version", len(material.contents.tables) + 1)
    how = so_far if table in (None, so_far.table) else Import(table=table or 0, adds=so_far.adds)
    chosen = [(name, form.text(name)) for name in Choices._fields if form.text(name) not in ("", AUTO)]
    chosen += [pressed.partition(":")[::2] for pressed in form.texts("choose")]
    choices = {name: value[:20] for name, value in chosen if name in Choices._fields}
    return how._replace(choices=how.choices._replace(**choices), adds=how.adds or form.has("add"))


def _row(form: Form, number: int) -> Row:
    """Mending what kept a row out ticks it. Ticking a row settles its reason."""
    sides = as_side(form.text(f"a{number}")), as_side(form.text(f"b{number}"))
    reason = _REASONS.get(form.text(f"why{number}"))
    ticked = form.has(f"use{number}") or (reason in _FLAWS and not flaw_in(sides))
    return Row(sides, ticked, reason if ticked == (reason in _NOTES) else None)


def _language(tag: str) -> str:
    return tag if LANGUAGE_TAG.fullmatch(tag) else ""


def _last_number(form: Form, name: str, count: int) -> int | None:
    pressed = "".join(form.texts(name)[-1:])[:4]
    return int(pressed) if pressed.isdecimal() and int(pressed) < count else None
