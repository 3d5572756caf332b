"""Reads site.toml: the site's name, logo, colours and offer. docs/reference/site-folder.md describes it."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ..decks.link import CONTROL_CHARACTER, tidy
from ..sources.fields import FieldTypes, check_fields, line_of
from ..sources.language_codes import DEFAULT, language_code
from ..sources.overlay import BadFile, Problem, Sources, parse_toml, read_text
from ..sources.pictures import read_picture
from ..sources.resource import Resource
from ..sources.stamps import file_stamp
from .logo import logo_files
from .offer import Offer
from .paint import Paint
from .palette import KEYS, Palette, make_palette

SITE_FILE = "site.toml"

_FIELDS: FieldTypes = {
    "version": int,
    "name": (str, dict),
    "logo": str,
    "theme": str,
    "themes": list,
    "languages": list,
    "without": list,
    "on_device": bool,
    "light": dict,
    "dark": dict,
}
_HEX = re.compile("#?([0-9a-f]{3}|[0-9a-f]{6})")
_SETS_A_COLOUR = re.compile(r"--(indigo|accent|cloth|paper|ink)\s*:")
_SHORT_NAME, _LONGEST_NAME = 28, 60  # characters; a short one fits a phone's header at full size


@dataclass(frozen=True, kw_only=True)
class Brand:
    names: Mapping[str, str] = field(default_factory=dict)  # by language
    logo: Path | None = None
    palette: Palette = field(default_factory=Palette)
    offer: Offer = field(default_factory=Offer)
    has_coloured_sheet: bool = False

    @property
    def dyes_tools(self) -> bool:
        """Each related tool has a colour of its own, unless the operator has chosen the site's."""
        return self.palette == Palette() and not self.has_coloured_sheet

    @property
    def paint(self) -> Paint | None:
        long_name = any(len(name) > _SHORT_NAME for name in self.names.values())
        if not (self.logo or long_name) and self.dyes_tools:
            return None
        return Paint(
            palette=self.palette,
            has_logo=bool(self.logo),
            has_long_name=long_name,
            dyes_tools=self.dyes_tools,
        )

    def name_in(self, code: str) -> str:
        """Empty unless the owner has named the site."""
        return self.names.get(code) or self.names.get(DEFAULT) or next(iter(self.names.values()), "")

    def logo_files(self, sources: Sources) -> dict[str, Resource]:
        """By the name of the static file that each stands in for."""
        if not self.logo:
            return {}
        logo, header = self.logo, self.palette.light.header
        try:
            with sources.cache.section("logo"):
                inputs = (file_stamp(logo), header)
                return sources.cache.reuse(inputs, lambda: logo_files(read_picture(logo), background=header))
        except BadFile as error:
            sources.leave_out(self.logo, cause=str(error))
            return {}


def load_brand(sources: Sources, languages: Collection[str]) -> Brand:
    return replace(_site_file(sources, languages), has_coloured_sheet=_has_coloured_sheet(sources))


def _has_coloured_sheet(sources: Sources) -> bool:
    for sheet in sources.site_dir.glob("static/css/*.css") if sources.site_dir else ():
        with suppress(BadFile):  # the asset step reports it
            if _SETS_A_COLOUR.search(read_text(sheet)):
                return True
    return False


def _site_file(sources: Sources, languages: Collection[str]) -> Brand:
    if not sources.site_dir or not (path := sources.site_dir / SITE_FILE).exists():
        return Brand()
    text = ""
    try:
        fields = parse_toml(text := read_text(path))
        if (version := fields.get("version", 1)) != 1:
            raise BadFile(f"this release reads only version = 1, not {version!r}")
        check_fields(fields, _FIELDS)
        brand = Brand(
            names=_names(fields["name"], languages) if "name" in fields else {},
            logo=_logo(fields["logo"], sources.site_dir) if "logo" in fields else None,
            palette=make_palette(light=_colours(fields, "light"), dark=_colours(fields, "dark")),
            offer=Offer.read(fields, text),
        )
    except BadFile as error:
        sources.problems.append(Problem(path, f"{line_of(error.field, text)}{error}"))
        return Brand()
    sources.notes += [Problem(path, cause) for cause in brand.palette.poor_contrasts()]
    return brand


def _names(written: str | dict[str, Any], languages: Collection[str]) -> dict[str, str]:
    table = {DEFAULT: written} if isinstance(written, str) else written
    names = {}
    for code, text in table.items():
        if language_code(code) not in languages:
            raise BadFile(f"name: no language {code!r}; the languages are {', '.join(languages)}", "name")
        name = tidy(text) if isinstance(text, str) else ""
        if not 0 < len(name) <= _LONGEST_NAME or CONTROL_CHARACTER.search(name) or {*name} & {*"{}"}:
            raise BadFile(
                f"name must be text in quotes, of 1 to {_LONGEST_NAME} characters and no braces", "name"
            )
        names[language_code(code)] = name
    return names


def _logo(written: str, folder: Path) -> Path:
    """A folder made on Windows or a Mac may spell the name with other capitals."""
    name = tidy(written).replace("\\", "/").removeprefix("./").lstrip("/").casefold()
    for path in sorted([*folder.glob("*"), *folder.glob("*/*"), *folder.glob("static/*/**/*")]):
        found = tidy(path.relative_to(folder).as_posix()).casefold()
        if found in (name, f"static/{name}") and path.is_file():
            return path
    raise BadFile(f"logo: no file {written!r} beside {SITE_FILE} or in static/", "logo")


def _colours(fields: Mapping[str, Any], scheme: str) -> dict[str, str]:
    colours = {}
    for key, value in fields.get(scheme, {}).items():
        if key in _FIELDS:
            raise BadFile(f"{key} must come above the line [{scheme}]", key)
        if key not in KEYS:
            raise BadFile(f"[{scheme}] has no colour {key!r}; the colours are {', '.join(KEYS)}", key)
        if not isinstance(value, str) or not (match := _HEX.fullmatch(value.strip().lower())):
            raise BadFile(f'[{scheme}] {key} must be a colour such as "#14452f", not {value!r}', key)
        colours[key] = "#" + "".join(digit * (6 // len(match[1])) for digit in match[1])
    return colours
