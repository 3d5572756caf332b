"""Each button of the editor is one command, which gets the post and the button's value."""

from collections.abc import Callable
from typing import NamedTuple

from ...wordlists.files import MAX_OFFICE_BYTES
from ...wordlists.reading import MAX_BYTES, Choices, Fault, Unreadable
from ..post import Post, Press, has_file
from . import lists, pictures, table


class Command(NamedTuple):
    run: Callable[[Post, str], None]
    asks_for_deck: bool = False  # Having no deck afterwards is then a fault, and not only unfinished work.
    reads_waiting_list: bool = False  # A list that waits above an empty table is read first.


COMMANDS = {
    "read": Command(lists.replace_with_list, asks_for_deck=True),
    "add": Command(lists.add_list, asks_for_deck=True),
    "example": Command(lists.try_example, asks_for_deck=True),
    "reading": Command(lists.choose_reading, asks_for_deck=True, reads_waiting_list=True),
    "choose": Command(lists.change_choice, asks_for_deck=True, reads_waiting_list=True),
    "version": Command(lists.choose_sheet, asks_for_deck=True, reads_waiting_list=True),
    "confirm": Command(lists.confirm_reading_again, asks_for_deck=True),
    "update": Command(table.update_preview, asks_for_deck=True, reads_waiting_list=True),
    "redraw": Command(table.redraw),
    "dismiss": Command(table.dismiss_warning),
    "swap": Command(table.swap),
    "remove": Command(table.remove_row),
    "more": Command(table.add_blank_rows),
    "set": Command(table.show_set, asks_for_deck=True),
    "split": Command(table.split_into_sets, asks_for_deck=True),
    "new": Command(table.start_new_deck),
    "undo": Command(table.undo),
    "search": Command(table.redraw, reads_waiting_list=True),  # Every answer shows what `find` finds.
    "picture": Command(pictures.put_picture, reads_waiting_list=True),
    "offer": Command(pictures.offer_pictures, reads_waiting_list=True),
}

_MOST_PRESSES = 40


def run_commands(post: Post) -> None:
    """Runs the presses in their order. There may be several, as the script resends any unanswered one."""
    try:
        _check_size(post)
        table.spread_pastes(post)
    except Unreadable as error:
        post.refusal = error.cause
        return
    for press in _presses_to_run(post):
        try:
            COMMANDS[press.name].run(post, press.value)
        except Unreadable as error:
            post.refusal = post.refusal or error.cause


def asks_for_deck(post: Post) -> bool:
    if post.form.text("quiet"):
        return False
    return all(COMMANDS[press.name].asks_for_deck for press in _presses(post))


def _presses(post: Post) -> list[Press]:
    presses = [Press(part.name, part.text) for part in post.form.parts if part.name in COMMANDS]
    return presses[-_MOST_PRESSES:]


def _presses_to_run(post: Post) -> list[Press]:
    """Adds the press that a post implies, as one by a program does, or one by Enter in a field."""
    presses = _presses(post)
    if _implies_reading(post, presses):
        return [Press("read"), *presses]
    if not presses and any(map(post.form.has, Choices._fields)):
        return [Press("choose", "")]
    return presses


def _implies_reading(post: Post, presses: list[Press]) -> bool:
    if Press("add") in presses or any(press.name == "read" for press in presses):
        return False
    if has_file(post.form):
        return True
    draft = post.state.draft
    if not post.pasted.strip() or (draft.question and post.pasted == post.state.material.pasted):
        return False
    if presses:
        return draft.is_empty and any(COMMANDS[press.name].reads_waiting_list for press in presses)
    return draft.is_empty or not post.form.has("quiet")


def _check_size(post: Post) -> None:
    form = post.form
    if form.broken:
        raise Unreadable(Fault.BROKEN_FORM)
    is_cut_by_its_text = form.cut_short and len(form.part("file").data) <= MAX_OFFICE_BYTES
    if len(post.pasted) > MAX_BYTES or is_cut_by_its_text:
        raise Unreadable(Fault.TEXT_TOO_LARGE)
