"""Reads the sides in a theme's file. docs/reference/themes.md describes how they are written."""

import re
from collections.abc import Collection, Container, Mapping
from dataclasses import dataclass

from babel import Locale

from ..decks.alphabets import text_side
from ..decks.link import CONTROL_CHARACTER, tidy
from ..decks.sides import Kind, Side, Wording
from ..sources.language_codes import SOURCE
from ..sources.overlay import BadFile
from .drawings import SHAPES

_LANGUAGE_TAG = re.compile("[a-z]{2,3}(?:-[A-Za-z0-9]+)*")
_PICTURE_SUFFIXES = (".svg", ".png", ".webp", ".jpg", ".jpeg")
_LONGEST_TEXT = 90  # The fourth principle of Pancasila needs this much.
_MOST_DOTS = 25
_MOST_SLICES = 12


def slug(name: str) -> str:
    return name.replace(" ", "-")


@dataclass(frozen=True, kw_only=True)
class SideReader:
    languages: Collection[str]
    statics: Container[str]
    pictures: str  # their folder

    def blank(self, written: object) -> Side:
        """From "kind" or "kind:language"."""
        kind, _, lang = str(written).partition(":")
        if kind not in list(Kind):
            raise BadFile(f"no kind of side {kind!r}; the kinds are {', '.join(Kind)}")
        if lang and not (_LANGUAGE_TAG.fullmatch(lang) if kind == Kind.TEXT else lang in self.languages):
            raise BadFile(f"no language {lang!r} for a {kind} side")
        return Side(Kind(kind), "", lang)

    def side(self, blank: Side, written: object) -> Side:
        """From its value, or from a table of `value`, `spoken`, `voice` and its words by language."""
        table = dict(written) if isinstance(written, dict) else {"value": written}
        value, spoken, voice = (table.pop(field, None) for field in ("value", "spoken", "voice"))
        names = _wording(table)
        text = _text(table.get(SOURCE, names[0][1]) if value is None and names else value)
        if wanted := _wanted_instead(blank.kind, text):
            raise BadFile(f"{text!r} is not {wanted}")
        plain = blank.kind is Kind.TEXT and not names
        side = text_side(text, blank.lang) if plain else blank._replace(text=text, names=names)
        if spoken is not None:
            side = side._replace(spoken=_wording(spoken), spoken_lang="")
        if voice is not None:
            side = side._replace(spoken_lang=_language(voice))
        if side.kind is Kind.FLAG:
            return side._replace(picture=self._picture("vendor/flags", text.lower()))
        return (
            side._replace(picture=self._picture(self.pictures, text)) if side.kind is Kind.PICTURE else side
        )

    def _picture(self, folder: str, name: str) -> str:
        stem = f"{folder.strip('/')}/{slug(name)}"
        for suffix in _PICTURE_SUFFIXES:
            if stem + suffix in self.statics:
                return stem + suffix
        raise BadFile(f"no static file {stem} that ends in {', '.join(_PICTURE_SUFFIXES)}")


def _text(written: object) -> str:
    if type(written) not in (str, int):
        raise BadFile("a side must be text in quotes, a whole number, or a table of texts")
    text = tidy(str(written))
    if not 0 < len(text) <= _LONGEST_TEXT or CONTROL_CHARACTER.search(text):
        raise BadFile(f"a side must have 1 to {_LONGEST_TEXT} characters that show")
    return text


def _language(written: object) -> str:
    if not (isinstance(written, str) and _LANGUAGE_TAG.fullmatch(written)):
        raise BadFile(f"{written!r} is not a language's code; a side's other fields are value, spoken, voice")
    return written


def _wording(written: object) -> Wording:
    if isinstance(written, Mapping):
        return tuple((_language(code), _text(text)) for code, text in written.items())
    return (("", _text(written)),)


def _wanted_instead(kind: Kind, text: str) -> str:
    """Empty if a side of this kind can show the text."""
    match kind:
        case Kind.DOTS if not (text.isdecimal() and 0 < int(text) <= _MOST_DOTS):
            return f"a number of dots from 1 to {_MOST_DOTS}"
        case Kind.COLOR if not re.fullmatch("#[0-9a-fA-F]{6}", text):
            return "a colour such as #ff8800"
        case Kind.SHAPE if text not in SHAPES:
            return f"one of the shapes {', '.join(SHAPES)}"
        case Kind.FRACTION | Kind.PIE if not re.fullmatch("[0-9]{1,3}/[1-9][0-9]{0,2}", text):
            return "a fraction such as 3/4"
        case Kind.PIE:
            shaded, count = map(int, text.split("/"))
            return "" if max(shaded, 2) <= count <= _MOST_SLICES else f"part of 2 to {_MOST_SLICES} slices"
        case Kind.CLOCK if not re.fullmatch("([01]?[0-9]|2[0-3]):[0-5][0-9]", text):
            return "a time such as 3:30"
        case Kind.FLAG | Kind.COUNTRY if text not in Locale(SOURCE).territories:
            return "a country's code, such as ID"
    return ""
