"""Reads a move's form within a limit."""

from urllib.parse import parse_qsl

from starlette.requests import Request

from ..engine.game import Refused

MAX_BODY = 8192

Fields = list[tuple[str, str]]


async def read_fields(request: Request) -> Fields:
    """A URL-encoded form, in order."""
    text = (await _read_body(request)).decode("latin-1").rstrip()
    if "\n" in text:  # multipart, say: reading it as empty would silently start a new game
        raise Refused("action")
    return parse_qsl(text, keep_blank_values=True)


async def _read_body(request: Request) -> bytes:
    """Refuses as soon as the declared or the received size passes the limit."""
    declared = request.headers.get("content-length", "")
    if len(declared) > 12 or (declared.isdecimal() and int(declared) > MAX_BODY):
        raise Refused("size")
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY:
            raise Refused("size")
    return body
