"""Reads a form that may hold a file. Past a limit it stops, and keeps what came before."""

from dataclasses import dataclass, field
from urllib.parse import parse_qsl

from python_multipart.exceptions import FormParserError
from python_multipart.multipart import MultipartParser, parse_options_header
from starlette.requests import Request

_MAX_FIELDS = 64
_MAX_TEXT = 320 * 1024  # bytes of a field that are decoded: more than any may hold
_MAX_HEADER = 2048  # twice what the longest name of a file needs


@dataclass
class Part:
    name: str = ""
    filename: str = ""
    data: bytearray = field(default_factory=bytearray)

    @property
    def text(self) -> str:
        return self.data[:_MAX_TEXT].decode(errors="replace")


@dataclass
class Form:
    parts: list[Part] = field(default_factory=list)
    cut_short: bool = False  # at the limit, within the last part
    broken: bool = False

    def part(self, name: str) -> Part:
        return next((part for part in self.parts if part.name == name), Part(name))

    def text(self, name: str) -> str:
        return self.part(name).text

    def texts(self, name: str) -> list[str]:
        return [part.text for part in self.parts if part.name == name]


async def read_body(request: Request, limit: int) -> bytes:
    """No more than one byte past the limit."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk[: limit + 1 - len(body)]
        if len(body) > limit:
            break
    return bytes(body)


def parse_form(body: bytes, content_type: str, limit: int) -> Form:
    """Multipart or URL-encoded. Starlette's own reader has no total limit, and gives all or nothing."""
    form = Form(cut_short=len(body) > limit)
    try:
        kind, options = _header_options(content_type.encode("latin-1"))
        if kind == b"multipart/form-data":
            _read_multipart(body, options[b"boundary"], form)
        else:
            _read_urlencoded(body, form)
    except (FormParserError, KeyError, ValueError):
        form.broken = True
    return form


def _header_options(value: bytes) -> tuple[bytes, dict[bytes, bytes]]:
    if len(value) > _MAX_HEADER:
        raise FormParserError("header too long")
    return parse_options_header(value)


def _read_urlencoded(body: bytes, form: Form) -> None:
    for name, value in parse_qsl(body.decode(errors="replace"), max_num_fields=_MAX_FIELDS):
        form.parts.append(Part(name, data=bytearray(value.encode())))


def _read_multipart(body: bytes, boundary: bytes, form: Form) -> None:
    header, value, ended = bytearray(), bytearray(), []

    def begin_part() -> None:
        if len(form.parts) == _MAX_FIELDS:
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
