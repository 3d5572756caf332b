"""The commands that read a list or a file, or read the latest one another way."""

from collections.abc import Callable

from ...wordlists.files import read_file
from ...wordlists.material import Material
from ...wordlists.reading import AUTO, Choices, Reading
from ..draft import NO_LANGUAGES, ImportSettings
from ..first_drafts import read_first_draft
from ..first_row import untick_possible_header
from ..importing import current_settings, import_list, is_mended, read_again
from ..post import Post, Press, has_file
from ..posted import whole_number

_LONGEST_CHOICE = 20


def replace_with_list(post: Post, value: str) -> None:
    _import_posted(post, adds=False)


def add_list(post: Post, value: str) -> None:
    """Adds the posted list to the table. The value `instead` adds the latest to the rows that it replaced."""
    if value == "instead":
        _read_another_way(post, Press("add", value))
    else:
        _import_posted(post, adds=True)


def try_example(post: Post, value: str) -> None:
    if post.state.draft.is_empty and not post.pasted.strip():
        post.pasted = post.visit.renderer.macro("editor/form.html", "example_list")().unescape().strip()
    if post.state.draft.is_empty:
        _import_posted(post, adds=False)


def choose_reading(post: Post, value: str) -> None:
    """Answers the reader's question with one of its options."""
    _read_another_way(post, Press("reading", value))


def change_choice(post: Post, value: str) -> None:
    """Overrules one of the reader's guesses, as in `separator:dash`."""
    _read_another_way(post, Press("choose", value))


def choose_sheet(post: Post, value: str) -> None:
    _read_another_way(post, Press("version", value))


def confirm_reading_again(post: Post, value: str) -> None:
    """Carries out a press that she was asked about. The value is its name and value, as in `version=1`."""
    name, _, pressed_value = value.partition("=")
    if name in _CHANGES:
        _read_another_way(post, Press(name, pressed_value), is_confirmed=True)


def _import_posted(post: Post, *, adds: bool) -> None:
    form = post.form
    # A second press finds the list gone, as it would if it had come in a post of its own.
    if post.has_imported or not (post.pasted.strip() or has_file(form)):
        return
    material = Material(post.pasted)
    if has_file(form):
        locale = str(post.visit.renderer.language.locale)
        contents = read_file(bytes(form.part("file").data), post.file_name, locale)
        material = Material(post.pasted, post.file_name, contents)

    settings = _first_settings(post, material)._replace(adds=adds)
    if form.has("rows"):
        reading = read_first_draft(form.text("rows"), material, settings.choices, settings.sheet)
    else:
        reading = _read(post, material, settings)
    import_list(post.state, material, settings, reading)
    post.has_imported = True


def _read(post: Post, material: Material, settings: ImportSettings) -> Reading:
    return untick_possible_header(material.read(settings.choices, settings.sheet), post.picture_languages)


def _first_settings(post: Post, material: Material) -> ImportSettings:
    """Returns what the post itself says about its list. Nothing carries over from the deck before."""
    form = post.form
    settings = ImportSettings(sheet=material.likeliest_table())
    if form.has("version"):
        settings = _with_sheet(settings, form.texts("version")[-1], material)
    settings = settings._replace(choices=_posted_choices(post, settings.choices))
    for value in form.texts("choose"):
        settings = _with_choice(settings, value, material)

    # A title or a language beside other rows is theirs, unless it was given in this very post.
    draft = post.state.draft
    if draft.is_empty or draft.shown.title != form.text("served_title"):
        settings = settings._replace(title=draft.shown.title)
    if draft.is_empty or " ".join(draft.languages) != form.text("served_languages"):
        settings = settings._replace(languages=draft.languages)
    return settings


def _posted_choices(post: Post, choices: Choices) -> Choices:
    """Applies the fields in which a program names its choices."""
    for name in Choices._fields:
        value = post.form.text(name)[:_LONGEST_CHOICE]
        if value not in ("", AUTO):
            choices = choices._replace(**{name: value})
    return choices


def _read_another_way(post: Post, press: Press, *, is_confirmed: bool = False) -> None:
    state = post.state
    if not state.draft.report:
        return
    so_far = current_settings(state.draft, state.draft.report)
    settings = _CHANGES[press.name](so_far, press.value, state.material)
    settings = settings._replace(choices=_posted_choices(post, settings.choices))
    if settings == so_far:
        return
    if is_mended(state.draft) and not is_confirmed:
        post.unconfirmed = press
        return
    if settings.sheet != so_far.sheet and not state.draft.is_empty:
        settings = settings._replace(title="", languages=NO_LANGUAGES)  # Those were the other sheet's.
    read_again(state, settings, _read(post, state.material, settings))
    post.unconfirmed = None
    if post.pasted == state.material.pasted:
        post.has_imported = True


def _with_reading(settings: ImportSettings, key: str, material: Material) -> ImportSettings:
    return settings._replace(choices=Choices.from_key(key))


def _with_choice(settings: ImportSettings, choice: str, material: Material) -> ImportSettings:
    name, _, value = choice.partition(":")
    if name not in Choices._fields:
        return settings
    return settings._replace(choices=settings.choices._replace(**{name: value[:_LONGEST_CHOICE]}))


def _with_sheet(settings: ImportSettings, number: str, material: Material) -> ImportSettings:
    """Starts from no choices, since another sheet has its own columns and separator."""
    sheet = whole_number(number)
    if sheet is None or sheet > len(material.contents.tables) or sheet == settings.sheet:
        return settings
    return settings._replace(sheet=sheet, choices=Choices())


def _with_adding(settings: ImportSettings, value: str, material: Material) -> ImportSettings:
    return settings._replace(adds=True)


_CHANGES: dict[str, Callable[[ImportSettings, str, Material], ImportSettings]] = {
    "reading": _with_reading,
    "choose": _with_choice,
    "version": _with_sheet,
    "add": _with_adding,
}
