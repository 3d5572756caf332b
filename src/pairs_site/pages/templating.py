"""One Jinja environment for each language."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, MutableMapping
from contextlib import suppress
from functools import cache
from types import CodeType
from typing import Any

from jinja2 import (
    BaseLoader,
    BytecodeCache,
    Environment,
    FileSystemBytecodeCache,
    StrictUndefined,
    TemplateSyntaxError,
    nodes,
)
from jinja2.bccache import Bucket
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup

from ..engine.caching import cached_briefly
from ..sources.cache import SUFFIX, Cache
from .language import Language

DRAWINGS_KEPT = 12_000  # more than all the looks of the largest board

_BREAK_BETWEEN_TAGS = re.compile(r"(?:\A|(?<=>))\n\s*(?=<|\Z)")
_INDENT = re.compile(r"\n\s+")


class _SharedBytecode(BytecodeCache):
    """Compiles each template once for all languages, which is why no filter may depend on the language."""

    def __init__(self) -> None:
        self._compiled: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._compiled.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._compiled[bucket.key, bucket.checksum] = bucket.code


_bytecode = _SharedBytecode()


class _KeptBytecode(FileSystemBytecodeCache):
    """Keeps compiled templates in the cache's folder, for all languages and for the next run."""

    def __init__(self, kept: Cache) -> None:
        super().__init__(str(kept.folder), f"template-%s{SUFFIX}")
        self._program = kept.program

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(self._program + source)

    def load_bytecode(self, bucket: Bucket) -> None:
        _bytecode.load_bytecode(bucket)
        if bucket.code is None:
            with suppress(Exception):  # A damaged file can raise anything, and the template is then compiled.
                super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        _bytecode.dump_bytecode(bucket)
        with suppress(OSError):
            super().dump_bytecode(bucket)


class _Compact(Extension):
    """Drops the templates' indentation, and the whole line break where it only separates tags."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type == "data":
                yield token._replace(value=_INDENT.sub("\n", _BREAK_BETWEEN_TAGS.sub("", token.value)))
            else:
                yield token


@cache
def parse(source: str) -> nodes.Template:
    """A template's syntax tree, which is the same in every language."""
    return Environment(extensions=[_Compact]).parse(source)


class _Environment(Environment):
    """Compiles from the shared syntax tree, since the device's kit and the check parse the same templates."""

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        try:
            return parse(source)
        except TemplateSyntaxError:
            return super()._parse(source, name, filename)  # This fails too, and its error names the file.

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's chain of maps is slow to read, and the globals are all set before a template is loaded."""
        return {**self.globals, **(d or {})}


def clock(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    return f"{minutes}:{seconds:02}"


def through(values: Iterable[Any], macro: Callable[..., str], *first: Any) -> list[str]:
    """Like Jinja's `map`, for a macro. Each value is its last argument."""
    return [macro(*first, value) for value in values]


def labelled(values: Iterable[Any], macro: Callable[..., str], *first: Any) -> dict[str, str]:
    """Each value as a form posts it, with the label that the macro draws for it."""
    return {str(value): macro(*first, value) for value in values}


@cached_briefly(DRAWINGS_KEPT)
def _draw(macro: Callable[[Any, Any], str], appearance: Hashable, value: Hashable) -> str:
    return macro(appearance, value)


def draw_each(values: Iterable[Hashable], macro: Callable[[Any, Any], str], appearance: Hashable) -> Markup:
    """`macro(appearance, value)` for each value. It is cached, so the macro may depend on nothing else.

    Drawing is half of the cost of a flip, and "a cat, matched, in row 2" looks the same in every game.
    """
    return Markup("".join(_draw(macro, appearance, value) for value in values))


def environment(
    loader: BaseLoader, language: Language, names: Mapping[str, Any], kept: Cache | None = None
) -> Environment:
    env = _Environment(
        loader=loader,
        extensions=[_Compact],
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        optimized=False,  # folding constants gains nothing here, and slows every start and build
        bytecode_cache=_KeptBytecode(kept) if kept and kept.folder else _bytecode,
    )
    env.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    env.filters.update(clock=clock, through=through, labelled=labelled, draw_each=draw_each)
    env.globals.update(
        names,
        language=language,
        _=language.gettext,
        ngettext=language.ngettext,
        number=language.number,
        percent=language.percent,
    )
    return env
