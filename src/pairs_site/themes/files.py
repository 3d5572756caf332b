"""Reads themes/<id>.toml. docs/reference/themes.md describes the format."""

import re
from collections import Counter
from collections.abc import Collection, Container, Hashable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any

from ..decks.link import MIN_PAIRS, word_key
from ..decks.sides import Family, Kind, Pair, Side
from ..decks.themes import Group, Theme
from ..sources.fields import FieldTypes, check_fields, line_of
from ..sources.overlay import BUNDLED, BadFile, Problem, Sources, read_text, read_toml
from ..sources.stamps import file_stamp, stamp_of
from .folders import PictureFolder
from .lists import load_lists
from .sides import SideReader, slug

THEME_FILES = "*.toml"

_FIELDS: FieldTypes = {
    "label": (str, dict),
    "description": (str, dict),
    "source": (str, dict),
    "keywords": str,
    "group": str,
    "order": int,
    "sample": str,
    "graded": bool,
    "pictures": str,
    "sides": list,
    "pairs": list,
    "alike": list,
    "printed": list,
}
_ID = re.compile("[a-z0-9]+(?:[-_][a-z0-9]+)*")
_LAST = 1000  # the order of a theme that gives none
LONGEST_ON_A_SQUARE = 5  # characters


def load_themes(
    sources: Sources,
    languages: Collection[str],
    statics: Container[str],
    folders: Collection[PictureFolder] = (),
) -> dict[str, Theme]:
    """By id, in the order of the pickers. An operator's theme replaces the bundled one of its name."""
    themes = {}
    surroundings = stamp_of([*languages, statics])

    def read(path: Path) -> Theme:
        return _ThemeFile(read_toml(path), languages, statics).theme(path.stem)

    for _, path in sources.layers("themes", THEME_FILES):
        if any(path == folder.file for folder in folders):
            continue
        try:
            inputs = ("theme", file_stamp(path), surroundings)
            themes[path.stem] = sources.cache.reuse(inputs, partial(read, path))
        except BadFile as error:
            place = line_of(error.field, read_text(path)) if error.field else ""
            sources.problems.append(Problem(path, f"{place}bad theme: {error}"))
    themes |= load_lists(sources)
    for folder in folders:
        themes |= folder.themes(
            lambda fields, name: _ThemeFile(fields, languages, statics).theme(name), sources
        )
    ranked = sorted(
        themes.values(), key=lambda theme: (list(Group).index(theme.group), theme.order, theme.id)
    )
    return {theme.id: theme for theme in ranked}


def added_by_owner(themes: Mapping[str, Theme]) -> list[str]:
    """Returns the ids of the themes that she has added, without those that replace a bundled one."""
    bundled = {path.stem for path in (BUNDLED / "site/themes").glob(THEME_FILES)}
    return [name for name in themes if name not in bundled]


class _ThemeFile:
    def __init__(
        self, fields: Mapping[str, Any], languages: Collection[str], statics: Container[str]
    ) -> None:
        check_fields(fields, _FIELDS, required=("label", "pairs"))
        self._fields = fields
        pictures = fields.get("pictures", "vendor/noto")
        self._reader = SideReader(languages=languages, statics=statics, pictures=pictures)
        kinds = fields.get("sides", ["text", "text"])
        if len(kinds) != 2:
            raise BadFile('sides must name two kinds, such as ["picture", "word"]')
        self._blanks = [self._reader.blank(kind) for kind in kinds]

    def theme(self, name: str) -> Theme:
        if not _ID.fullmatch(name):
            raise BadFile("the file's name may hold only small letters a to z, digits and hyphens")
        group = self._fields.get("group", Group.LEARNING)
        if group not in list(Group):
            raise BadFile(f"no group {group!r}; the groups are {', '.join(Group)}")
        pairs = [self._pair(entry, number) for number, entry in enumerate(self._fields["pairs"], 1)]
        families = _families(pairs, self._fields.get("alike", []))
        if len(families) < MIN_PAIRS:
            raise BadFile(f"it needs at least {MIN_PAIRS} pairs that are not alike")
        return Theme(
            id=name,
            label=self._wording("label"),
            description=self._wording("description"),
            source=self._wording("source"),
            keywords=self._fields.get("keywords", ""),
            group=Group(group),
            order=self._fields.get("order", _LAST),
            sample=self._sample(pairs),
            families=families,
            taught=tuple(pair.id for pair in pairs),
            unshared=tuple(family[0].id for family in _families(pairs, alike=[])),
            printed=self._printed(pairs),
            wordy=any(_needs_width(side) for pair in pairs for side in pair.sides),
            graded=self._fields.get("graded", False),
        )

    def _wording(self, field: str) -> str | Mapping[str, str]:
        wording: str | dict[str, str] = self._fields.get(field, "")
        if isinstance(wording, dict):
            check_fields(wording, dict.fromkeys(wording, str), required=wording)
        return wording

    def _printed(self, pairs: Sequence[Pair]) -> tuple[str, ...]:
        """Returns the ids that the file names for the default print, once they are known to make a game."""
        if "printed" not in self._fields:
            return ()
        ids = tuple(slug(str(name)) for name in self._fields["printed"])
        by_id = {pair.id: pair for pair in pairs}
        for name in ids:
            if name not in by_id:
                raise BadFile(f"printed names {name!r}, which is not a pair")
        chosen = [pair for pair in pairs if pair.id in ids]
        if len(chosen) < MIN_PAIRS:
            raise BadFile(f"printed needs at least {MIN_PAIRS} pairs")
        for family in _families(chosen, alike=[]):
            if len(family) > 1:
                raise BadFile(f"printed names {family[0].id!r} and {family[1].id!r}, which share a side")
        return ids

    def _sample(self, pairs: Sequence[Pair]) -> Side:
        """From a pair's id, or written like a first side."""
        written = self._fields.get("sample", pairs[0].id)
        named = next((pair.sides[0] for pair in pairs if pair.id == written), None)
        return named or self._reader.side(self._blanks[0], written)

    def _pair(self, entry: object, number: int) -> Pair:
        """From one side, [first, second] or {id = "…", sides = [first, second]}."""
        try:
            sides = entry if isinstance(entry, list) else [entry, entry]
            table: dict[str, Any] = (
                entry if isinstance(entry, dict) and "sides" in entry else {"sides": sides}
            )
            check_fields(table, {"id": str, "sides": list}, required=("sides",))
            if len(table["sides"]) != 2:
                raise BadFile("it must have two sides")
            first, second = map(self._reader.side, self._blanks, table["sides"])
        except BadFile as error:
            raise BadFile(f"pair {number}: {error}") from None
        return Pair(table.get("id") or slug(first.text), (first, second))


def _needs_width(side: Side) -> bool:
    if side.kind is not Kind.TEXT:
        return side.written
    return any(len(text) > LONGEST_ON_A_SQUARE for text in dict(side.names).values() or [side.text])


def _meanings(side: Side) -> list[Hashable]:
    """Two sides that share one of these are the same to a player, in some language."""
    value = Fraction(side.text) if side.kind in (Kind.FRACTION, Kind.PIE) else word_key(side.text)
    names = [(code, word_key(name)) for code, name in side.names]
    return [(side.kind, side.lang, meaning) for meaning in (value, *names)]


def _families(pairs: Sequence[Pair], alike: Sequence[object]) -> tuple[Family, ...]:
    """Joins the pairs that are listed as alike, and those that share a side. The file's order is kept."""
    for name, count in Counter(pair.id for pair in pairs).items():
        if count > 1:
            raise BadFile(f"{count} pairs have the id {name!r}: remove one, or give each an id of its own")
    members = {pair.id: {pair.id} for pair in pairs}
    sharing: dict[Hashable, list[str]] = {}
    for pair in pairs:
        for meaning in (*_meanings(pair.sides[0]), *_meanings(pair.sides[1])):
            sharing.setdefault(meaning, []).append(pair.id)
    for names in [*alike, *sharing.values()]:
        if not isinstance(names, list):
            raise BadFile('alike must hold lists, such as [["cat", "lion"]]')
        ids = [slug(str(name)) for name in names]
        if unknown := [name for name in ids if name not in members]:
            raise BadFile(f"alike names {unknown[0]!r}, which is not a pair")
        joined = set().union(*(members[name] for name in ids))
        members.update(dict.fromkeys(joined, joined))
    families: dict[str, list[Pair]] = {}
    for pair in pairs:
        families.setdefault(min(members[pair.id]), []).append(pair)
    return tuple(map(tuple, families.values()))
