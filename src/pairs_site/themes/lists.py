"""Reads a word list in themes/ as a theme, with the editor's reader."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from hashlib import blake2b
from pathlib import Path

from ..decks.link import Deck
from ..decks.sides import Pair
from ..decks.themes import Theme, deck_theme
from ..sources.language_codes import DEFAULT
from ..sources.overlay import BadFile, Problem, Sources, read_bytes
from ..sources.stamps import file_stamp
from ..wordlists.files import read_file
from ..wordlists.material import Material
from ..wordlists.reading import GUESS, Choices, Note, Reading, Reason, Unreadable
from ..wordlists.sets import into_sets, is_too_long
from ..wordlists.table import PairTable
from .file_names import theme_id, theme_label

_SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", ".ods", ".docx")
_NO_LISTS = ("~$", "readme", "licen")  # the first is the lock of a file that is open in Office
_LOSSES = {
    Note.ENCODING: "read as {}: save it as UTF-8 if letters are wrong",
    Note.HIDDEN_ROWS: "hidden rows left out: {}",
    Note.HIDDEN_COLUMNS: "hidden columns left out: {}",
    Note.REST_LEFT_OUT: "left out from line {} on, since the list is too long: put the rest in another file",
    Note.TABLES_LEFT_OUT: "tables left out for their size: {}",
}


def is_word_list(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES and not path.name.lower().startswith(_NO_LISTS)


def load_lists(sources: Sources) -> dict[str, Theme]:
    """By id. A list that makes no theme is left out, and stops nothing else."""
    themes: dict[str, Theme] = {}
    for path in filter(is_word_list, sources.files("themes", "*").values()):
        try:
            name = theme_id(path.stem)
            if name in themes or path.with_name(f"{name}.toml").exists():
                raise BadFile(f"another file is the theme {name!r} already")
            found, notes = sources.cache.reuse(("list", file_stamp(path)), partial(_themes_and_notes, path))
            themes |= {theme.id: theme for theme in found}
            sources.notes += notes
        except BadFile as error:
            sources.leave_out(path, cause=str(error))
        except Unreadable as error:
            sources.leave_out(
                path, cause=f"{_in_words(error.cause)}: the editor's page explains, given this file"
            )
    return themes


def _themes_and_notes(path: Path) -> tuple[list[Theme], list[Problem]]:
    """Returns the notes too, so that a run which reuses the themes still shows them."""
    of_this_list = Sources()
    return list(_themes_in(path, of_this_list)), of_this_list.notes


def _themes_in(path: Path, sources: Sources) -> Iterator[Theme]:
    """A long list makes several, as in the editor."""
    reading = _read(path, sources)
    whole = PairTable(reading.title or theme_label(path.stem), tuple(reading.rows))
    for number, table in enumerate(into_sets(whole) if is_too_long(whole) else [whole], 1):
        for sides, ticked, reason in table.without_repeats().rows:
            if reason and not ticked and reason is not Reason.TITLE:
                row = " | ".join(filter(None, sides))
                sources.notes.append(Problem(path, f"row left out ({_in_words(reason)}): {row}"))
        deck = Deck(table.title, table.pairs(), reading.languages)
        if len(deck.families) < 2:
            raise BadFile("a theme needs at least 2 pairs that share no side")
        yield _theme(deck, theme_id(path.stem) + f"-{number}" * (number > 1))


def _read(path: Path, sources: Sources) -> Reading:
    material = Material(contents=read_file(read_bytes(path), path.name, DEFAULT))
    chosen = material.likeliest_table()
    reading = material.read(Choices(), chosen)
    if not reading.sure:
        reading = _guess_with_a_warning(material, chosen, reading, path, sources)
    losses = [_LOSSES[cause].format(detail) for cause, detail in reading.remarks if cause in _LOSSES]
    others = (table for place, table in enumerate(material.contents.tables) if place != chosen)
    losses += [
        f"table left out, since a file is one list: {table.name or table.rows[0].cells[0]}"
        for table in others
    ]
    sources.notes += [Problem(path, loss) for loss in losses]
    return reading


def _guess_with_a_warning(
    material: Material, table: int, asked: Reading, path: Path, sources: Sources
) -> Reading:
    """Nobody can be asked here.

    The reader's guess stands, so that a theme in use does not vanish, and its owner is shown the cards.
    """
    guess = material.read(Choices(columns=GUESS), table)
    if not guess.sure:
        ways = ", or ".join(" | ".join(option.pairs[0]) for option in asked.options)
        raise BadFile(
            f"it can be read in several ways ({ways}): keep only the two columns that go on the cards"
        )
    if guess.pairs:
        first = " | ".join(guess.pairs[0])
        warning = f"check its cards, since {asked.doubt}; the first pair was read as: {first}"
        sources.notes.append(Problem(path, warning))
    return guess


def _theme(deck: Deck, name: str) -> Theme:
    def named(pair: Pair) -> Pair:
        """By its words, so that a running game outlasts a row that is added above it."""
        words = "\t".join(side.text for side in pair.sides)
        return pair._replace(id=blake2b(words.encode(), digest_size=4).hexdigest())

    theme = deck_theme(deck)
    renamed = {pair.id: named(pair) for pair in theme.pairs}
    return replace(
        theme,
        id=name,
        label={DEFAULT: deck.title},
        families=tuple(tuple(renamed[pair.id] for pair in family) for family in theme.families),
        taught=tuple(renamed[each].id for each in theme.taught),
        unshared=tuple(renamed[each].id for each in theme.unshared),
        sample=theme.pairs[0].sides[0],
    )


def _in_words(cause: str) -> str:
    return cause.replace("_", " ")
