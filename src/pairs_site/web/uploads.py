"""Reads a form that may hold a file. Past a limit, it keeps what it can."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import parse_qsl

from anyio import fail_after
from python_multipart.exceptions import FormParserError
from python_multipart.multipart import MultipartParser, parse_options_header
from starlette.exceptions import HTTPException
from starlette.requests import Request

LONGEST_SILENCE = 60  # seconds between two pieces of a body, as nginx allows

_MOST_SKIPPED = 32 * 1024 * 1024
_MOST_ESCAPES = 512 * 1024  # urllib needs up to 200 bytes for each, and no other thread runs meanwhile
_MAX_HEADER = 2048  # twice what the longest name of a file needs


@dataclass
class Part:
    name: str = ""
    filename: str = ""
    data: bytearray = field(default_factory=bytearray)

    @property
    def text(self) -> str:
        return self.data.decode(errors="replace")


@dataclass
class Form:
    parts: list[Part] = field(default_factory=list)
    cut_short: bool = False  # it was past the limit
    broken: bool = False

    @cached_property
    def _named(self) -> dict[str, Part]:
        return {part.name: part for part in reversed(self.parts)}

    def has(self, name: str) -> bool:
        return name in self._named

    def part(self, name: str) -> Part:
        return self._named.get(name) or Part(name)

    def text(self, name: str) -> str:
        return self.part(name).text

    def texts(self, name: str) -> list[str]:
        return [part.text for part in self.parts if part.name == name]


async def read_body(request: Request, limit: int, and_last: int = 0) -> bytes:
    """One byte past the limit, and so many from its end: the fields that follow a file which is too large."""
    body, length = bytearray(), 0
    chunks = request.stream()
    while chunk := await _next_chunk(chunks):
        body += chunk
        length += len(chunk)
        if len(body) > limit + 2 * and_last:
            del body[limit + 1 : len(body) - and_last]
        if length > (_MOST_SKIPPED if and_last else limit):
            break
    return bytes(body)


async def _next_chunk(chunks: AsyncIterator[bytes]) -> bytes:
    """Returns nothing at the body's end. Only silence is limited, so that a slow phone can take its time."""
    try:
        with fail_after(LONGEST_SILENCE):
            return await anext(chunks, b"")
    except TimeoutError:
        raise HTTPException(408, headers={"connection": "close"}) from None


def parse_form(body: bytes, content_type: str, limit: int, most_fields: int) -> Form:
    """Multipart or URL-encoded. Starlette's own reader has no total limit, and gives all or nothing."""
    form = Form(cut_short=len(body) > limit)
    try:
        kind, options = _header_options(content_type.encode("latin-1"))
        if kind == b"multipart/form-data":
            _read_multipart(body, options[b"boundary"], form, most_fields)
        else:
            _read_urlencoded(body, form, most_fields)
    except (FormParserError, KeyError, ValueError):
        form.broken = True
    return form


def _header_options(value: bytes) -> tuple[bytes, dict[bytes, bytes]]:
    if len(value) > _MAX_HEADER:
        raise FormParserError("header too long")
    return parse_options_header(value)


def _read_urlencoded(body: bytes, form: Form, most_fields: int) -> None:
    if body.count(b"%") > _MOST_ESCAPES:
        body, form.cut_short = body[:_MOST_ESCAPES], True
    for name, value in parse_qsl(
        body.decode(errors="replace"), keep_blank_values=True, max_num_fields=most_fields
    ):
        form.parts.append(Part(name, data=bytearray(value.encode())))


def _read_multipart(body: bytes, boundary: bytes, form: Form, most_fields: int) -> None:
    header, value, ended = bytearray(), bytearray(), []

    def begin_part() -> None:
        if len(form.parts) == most_fields:
            raise FormParserError("too many fields")
        form.parts.append(Part())

    def end_header() -> None:
        if header.lower() == b"content-disposition":
            _, options = _header_options(bytes(value))
            form.parts[-1].name = options.get(b"name", b"").decode(errors="replace")
            form.parts[-1].filename = options.get(b"filename", b"").decode(errors="replace")
        header.clear()
        value.clear()

    MultipartParser(
        boundary,
        {
            "on_part_begin": begin_part,
            "on_header_field": lambda data, start, end: header.extend(data[start:end]),
            "on_header_value": lambda data, start, end: value.extend(data[start:end]),
            "on_header_end": end_header,
            "on_part_data": lambda data, start, end: form.parts[-1].data.extend(data[start:end]),
            "on_end": lambda: ended.append(True),
        },
    ).write(body)
    form.broken = not ended and not form.cut_short
