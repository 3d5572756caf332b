"""Reads themes/<id>/, a folder of pictures, as the fields of a theme file."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from ..decks.link import MIN_PAIRS, tidy
from ..decks.themes import Group, Theme
from ..sources.overlay import BadFile, Problem, Sources, read_toml
from ..sources.pictures import read_picture
from ..sources.resource import Resource
from ..sources.stamps import file_stamp
from .file_names import PICTURE_SUFFIX, picture_names, theme_id, theme_label

_MOST_PICTURES = 100  # the single file and the installed game hold them all


@dataclass(kw_only=True)
class PictureFolder:
    id: str
    path: Path
    file: Path | None  # the theme file beside it
    names: list[str] = field(default_factory=list)
    pictures: dict[Resource, list[str]] = field(default_factory=dict)  # each with its names in static/
    lost: set[str] = field(default_factory=set)  # what a theme file may call the pictures left out

    @property
    def static_folder(self) -> str:
        return f"pictures/themes/{self.id}"

    def themes(self, make: Callable[[Mapping[str, Any], str], Theme], sources: Sources) -> dict[str, Theme]:
        """Its theme, if it makes one. Only a mistake in the theme file stops the site."""
        try:
            return {self.id: make(self._fields(), self.id)}
        except BadFile as error:
            if self.file and not self.lost:
                sources.problems.append(Problem(self.file, f"bad theme: {error}"))
            else:
                sources.leave_out(self.file or self.path, cause=str(error))
            return {}

    def _fields(self) -> dict[str, Any]:
        written = read_toml(self.file) if self.file else {}
        if "pairs" not in written and len(self.names) < MIN_PAIRS:
            raise BadFile(f"a theme needs {MIN_PAIRS} usable pictures or more, and it has {len(self.names)}")
        usual = {"label": theme_label(self.path.name), "pictures": self.static_folder, "pairs": self.names}
        fields: dict[str, Any] = usual | written
        if isinstance(pairs := fields["pairs"], list):
            twins = all(isinstance(entry, str | int) for entry in pairs)
            sides = fields.setdefault("sides", ["picture", "picture" if twins else "text"])
            if sides == ["picture", "picture"]:
                fields.setdefault("group", Group.PICTURES)
            fields["pairs"] = [entry for entry in pairs if not self._shows_lost(entry)]
        return fields

    def _shows_lost(self, entry: object) -> bool:
        sides = entry.get("sides") if isinstance(entry, dict) else entry
        return any(tidy(str(side)) in self.lost for side in (sides if isinstance(sides, list) else [sides]))


def load_folders(sources: Sources) -> dict[str, PictureFolder]:
    """By theme id."""
    entries = sorted(sources.site_dir.glob("themes/[!.]*")) if sources.site_dir else []
    files = {theme_id(path.stem): path for path in entries if path.suffix == ".toml"}
    folders: dict[str, PictureFolder] = {}
    for path in entries:
        if not path.is_dir() or path.name == "__MACOSX":
            continue
        name = theme_id(path.name)
        if name in folders:
            sources.leave_out(path, cause=f"{folders[name].path.name} is the theme {name!r} already")
        else:
            folders[name] = PictureFolder(id=name, path=path, file=files.get(name))
            _add_pictures(folders[name], sources)
    return folders


def is_picture(path: Path) -> bool:
    return bool(PICTURE_SUFFIX.search(path.name)) and not path.name.startswith(".") and path.is_file()


def _add_pictures(folder: PictureFolder, sources: Sources) -> None:
    names = picture_names([path for path in folder.path.glob("*") if is_picture(path)])
    by_name: dict[str, Path] = {}
    by_digest: dict[str, Path] = {}
    kept: set[str] = set()
    # By name alone, so that a picture saved in another format keeps its place and the theme its digest.
    for path in sorted(names, key=lambda path: (names[path].casefold(), len(path.stem), path.name)):
        name, key = names[path], names[path].casefold().replace(" ", "-")
        try:
            if not name:
                raise BadFile("it has no name")
            if key in by_name:
                raise BadFile(f"{by_name[key].name} is called {name!r} too; rename one of them")
            if len(by_name) == _MOST_PICTURES:
                raise BadFile(f"a theme takes at most {_MOST_PICTURES} pictures")
            resource = sources.cache.reuse(("picture", file_stamp(path)), partial(read_picture, path))
            if resource.digest in by_digest:
                raise BadFile(f"it is the same picture as {by_digest[resource.digest].name}")
        except BadFile as error:
            sources.leave_out(path, cause=str(error))
            folder.lost.update(_spellings(path, name))
            continue
        by_name[key] = by_digest[resource.digest] = path
        folder.names.append(name)
        kept.update(_spellings(path, name))
        stems = [f"{folder.static_folder}/{text.replace(' ', '-')}" for text in _spellings(path, name)]
        folder.pictures[resource] = [stem + resource.suffix for stem in stems]
    folder.lost -= kept


def _spellings(path: Path, name: str) -> Iterator[str]:
    """What a theme file may call the picture."""
    for text in (name, tidy(path.stem)):
        yield from (text, text.lower(), text.capitalize(), text.title())
