"""A language: its catalog, and how it writes numbers, dates and lists."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from datetime import date
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache, partial
from gettext import c2py
from io import StringIO
from math import floor
from pathlib import Path
from typing import Any, NamedTuple

from babel import Locale, UnknownLocaleError
from babel.core import get_global, parse_locale
from babel.dates import format_date
from babel.lists import format_list
from babel.messages.catalog import Catalog
from babel.messages.plurals import get_plural
from babel.messages.pofile import PoFileError, PoFileParser
from babel.numbers import format_decimal, format_percent, parse_pattern
from markupsafe import Markup, escape

from ..sources.fields import check_fields
from ..sources.language_codes import DEFAULT, SOURCE, language_code
from ..sources.overlay import BUNDLED, BadFile, Problem, Sources, is_bundled, read_text, read_toml
from ..sources.stamps import file_stamp

# Released message ids that are no longer used, each with the one that took its place, or "".
REWORDED: Mapping[str, str] = tomllib.loads(read_text(BUNDLED / "locales/reworded.toml"))
LANGUAGE_FILES = "*/language.toml"  # in content/
BUNDLED_LANGUAGES = {SOURCE, *(language_code(folder.name) for folder in (BUNDLED / "locales").glob("*/"))}

_SITE_NAME = "Find the Pairs"
_INDONESIAN = Locale(DEFAULT)
_CODE = re.compile("[a-z]{2,3}(?:-[A-Za-z0-9]{2,8})*")


class Labels(NamedTuple):
    """What a language takes from one catalog."""

    plural_rule: str
    texts: dict[str, tuple[str, ...]]  # Each message id has one text for each plural form.


class Language:
    def __init__(self, code: str, *, name: str = "") -> None:
        """`name` declares a language, which may then be one that Babel has no formats for."""
        known = _known_locale(code)
        self.locale = known or Locale(DEFAULT)
        self.is_declared = code not in (DEFAULT, SOURCE) and bool(name or not known)
        name = name or (known.get_display_name() or code if known else self.locale.languages.get(code, ""))
        if not name or not (known or _CODE.fullmatch(code)):
            advice = f"if it is meant, give its name in content/{code}/language.toml"
            advice = advice if _CODE.fullmatch(code) else "a code is two or three small letters, such as min"
            raise BadFile(f"{code!r} is not a language code that Babel knows; {advice}")
        self.code = code
        self.open_graph_code = _with_territory(known) if known else f"{code.partition('-')[0]}_ID"
        self.direction = self.locale.text_direction
        self.name = name[0].upper() + name[1:]
        self.own_site_name = ""  # where the operator has renamed the site
        self._plural = c2py(get_plural(self.locale).plural_expr)
        self._messages: dict[str, tuple[str, ...]] = {}
        self.translated: set[str] = set()  # the messages that its own catalogs hold
        # Babel's formatting would be a third of a roll of the dice.
        self.number = lru_cache(maxsize=1024, typed=True)(self._number)

    def learn(self, labels: Labels) -> None:
        """Later catalogs win."""
        self._plural = c2py(labels.plural_rule)
        self._messages |= labels.texts
        self.translated.update(self._messages)

    def lean_on(self, other: "Language") -> None:
        """Shows its labels in place of missing ones."""
        if _SITE_NAME not in self._messages:
            self.own_site_name = other.own_site_name
        self._messages = other._messages | self._messages

    def rename(self, site_name: str) -> None:
        self.own_site_name = site_name
        self._messages[_SITE_NAME] = (site_name,)

    def gettext(self, message: str, /, **values: Any) -> Markup:
        if values:
            return self._fill(self.text(message), message, values)
        return _label(self.text(message), message)

    def text(self, message: str) -> str:
        """The translation as plain text, with no placeholder filled."""
        texts = self._messages.get(message) or self._messages.get(REWORDED.get(message, ""))
        return texts[0] if texts else message

    def ngettext(self, singular: str, plural: str, count: int, /, **values: Any) -> Markup:
        """The count is available to the message as {n}."""
        english = singular if count == 1 else plural
        texts = self._messages.get(singular)
        text = texts[min(self._plural(count), len(texts) - 1)] if texts else english
        return self._fill(text, english, {"n": count, **values})

    def _fill(self, text: str, english: str, values: dict[str, Any]) -> Markup:
        """Translations and values are both text; only values that are already markup stay so."""
        shown = {
            name: self.number(value) if isinstance(value, int | float | Fraction) else escape(value)
            for name, value in values.items()
        }
        return _filled(text, english, shown)

    def _number(self, value: int | float | Fraction, pattern: str | None = None) -> str:
        """Exact fractions are shown to one decimal."""
        usual = "#,##0.0" if isinstance(value, Fraction) else self.locale.decimal_formats[None]
        parsed = parse_pattern(pattern or usual)
        return format_decimal(
            _half_up(value, decimals=parsed.frac_prec[1] + parsed.scale), parsed, self.locale
        )

    def percent(self, share: float | Fraction, decimals: int = 0) -> str:
        pattern = self.locale.percent_formats[None].pattern.replace(
            "0", "0." + "#" * decimals if decimals else "0"
        )
        return format_percent(_half_up(share, decimals=decimals + 2), pattern, self.locale)

    def country(self, code: str) -> str:
        """Returns its name, or "". Babel has few such names in some languages, such as Sundanese."""
        name: str = self.locale.territories.get(code) or _INDONESIAN.territories.get(code, "")
        return name

    def language_name(self, code: str) -> str:
        name: str = self.locale.languages.get(code) or _INDONESIAN.languages.get(code, code)
        return name

    def date(self, day: date) -> str:
        return format_date(day, "long", self.locale)

    def join(self, items: Iterable[str]) -> Markup:
        return Markup(format_list([str(escape(item)) for item in items], locale=self.locale))


def _filled(text: str, english: str, shown: Mapping[str, str]) -> Markup:
    try:
        return Markup(str(escape(text)).format_map(shown))
    except (LookupError, ValueError, AttributeError):  # a wrong placeholder, which `check` reports
        return Markup(str(escape(english)).format_map(shown))


@lru_cache(maxsize=4096)
def _label(text: str, english: str) -> Markup:
    """Most messages take no value, and stand on every page."""
    return _filled(text, english, {})


def _half_up(value: float | Fraction, decimals: int) -> Decimal:
    """Rounds as at school, where Babel would round a half to the even digit.

    A float counts as the decimal that it prints as: 0.285 is a tie, though its bits are a little less.
    """
    exact = Fraction(str(value))
    units = floor(abs(exact) * 10**decimals + Fraction(1, 2))
    return Decimal(f"{-units if exact < 0 else units}e-{decimals}")


def _known_locale(code: str) -> Locale | None:
    try:
        return Locale.parse(code.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        return None


def _with_territory(locale: Locale) -> str:
    likeliest = get_global("likely_subtags").get(locale.language, locale.language)
    territory = locale.territory or parse_locale(likeliest)[1]
    return f"{locale.language}_{territory}" if territory else locale.language


def forms(text: str | Iterable[str] | None) -> tuple[str, ...]:
    """A message's id or translation, as one text for each plural form."""
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def _translates(catalog: Catalog, source: str) -> bool:
    message = catalog.get(source)
    return message is not None and all(forms(message.string)) and not message.fuzzy


class AnyCatalog(Catalog):
    """Has the default language's plural forms where Babel knows none."""

    locale = property(
        lambda self: self._locale or (self.locale_identifier and Locale(DEFAULT)), Catalog._set_locale
    )


def read_catalog(path: Path) -> Catalog:
    try:
        catalog = AnyCatalog(locale=path.parts[-3].replace("-", "_"))
        PoFileParser(catalog, abort_invalid=True).parse(StringIO(read_text(path)))
        return catalog
    except (PoFileError, ValueError) as error:
        raise BadFile(f"not a readable catalog: {error}") from None


def _read_labels(path: Path) -> Labels:
    """Skips fuzzy and empty entries, so that another language's text shows instead."""
    catalog = read_catalog(path)
    labels = Labels(catalog.plural_expr, {})
    for message in catalog:
        source, texts = forms(message.id)[0], forms(message.string)
        if source and all(texts) and not message.fuzzy:
            labels.texts[source] = texts
            if (successor := REWORDED.get(source)) and not _translates(catalog, successor):
                labels.texts[successor] = texts
    return labels


def catalog_files(sources: Sources) -> list[Path]:
    return [
        path
        for folder in sources.folders("locales")
        for path in sorted(folder.glob("*/LC_MESSAGES/messages.po"))
    ]


def load_languages(sources: Sources) -> dict[str, Language]:
    """Every language that has a catalog or a language.toml, the default first."""
    languages = {code: Language(code) for code in (DEFAULT, SOURCE)}
    for path in sources.files("content", LANGUAGE_FILES).values():
        code = language_code(path.parent.name)
        try:
            check_fields(fields := read_toml(path), {"name": str}, required=["name"])
            languages[code] = Language(code, name=fields["name"].strip())
        except BadFile as error:
            sources.problems.append(Problem(path, str(error)))
    with_labels = {SOURCE}  # a first catalog translates the site's name, and only a further one changes it
    for path in catalog_files(sources):
        code = language_code(path.parts[-3])
        try:
            language = languages.get(code) or Language(code)
            usual_name = language.text(_SITE_NAME)
            inputs = ("catalog", file_stamp(path), REWORDED)
            language.learn(sources.cache.reuse(inputs, partial(_read_labels, path)))
            renames = code in with_labels and not is_bundled(path)
            if renames and language.text(_SITE_NAME) != usual_name:
                language.rename(language.text(_SITE_NAME))
            with_labels.add(code)
            languages[code] = language
        except (BadFile, ValueError) as error:
            sources.problems.append(Problem(path, str(error)))
    for language in languages.values():
        if language.code not in (DEFAULT, SOURCE):
            language.lean_on(languages[DEFAULT])
    # Declared languages were read first, and belong after the bundled ones in the menu.
    return dict(sorted(languages.items(), key=lambda entry: entry[1].is_declared))
