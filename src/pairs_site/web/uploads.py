"""Reads a form that may hold a file. Past a limit it stops, and keeps what came before."""

from dataclasses import dataclass, field
from urllib.parse import parse_qsl

from python_multipart.exceptions import FormParserError
from python_multipart.multipart import MultipartParser, parse_options_header
from starlette.requests import Request

_MAX_FIELDS = 32


@dataclass
class Part:
    name: str = ""
    filename: str = ""
    data: bytearray = field(default_factory=bytearray)


@dataclass
class Form:
    parts: list[Part] = field(default_factory=list)
    cut_short: bool = False  # at the limit, within the last part
    broken: bool = False

    def part(self, name: str) -> Part:
        return next((part for part in self.parts if part.name == name), Part(name))

    def text(self, name: str) -> str:
        return self.part(name).data.decode(errors="replace")


async def read_form(request: Request, limit: int) -> Form:
    """Multipart or URL-encoded. Starlette's own reader has no total limit, and gives all or nothing."""
    body, form = bytearray(), Form()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            form.cut_short = True
            del body[limit:]
            break
    kind, options = parse_options_header(request.headers.get("content-type"))
    try:
        if kind == b"multipart/form-data":
            _read_multipart(bytes(body), options[b"boundary"], form)
        else:
            fields = parse_qsl(body.decode(errors="replace"), max_num_fields=_MAX_FIELDS)
            form.parts = [Part(name, data=bytearray(value.encode())) for name, value in fields]
    except (FormParserError, KeyError, ValueError):
        form.broken = True
    return form


def _read_multipart(body: bytes, boundary: bytes, form: Form) -> None:
    header, value, ended = bytearray(), bytearray(), []

    def begin_part() -> None:
        if len(form.parts) == _MAX_FIELDS:
            raise FormParserError("too many fields")
        form.parts.append(Part())

    def end_header() -> None:
        if header.lower() == b"content-disposition":
            _, options = parse_options_header(bytes(value))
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
