"""Reads a move's form within a limit."""

from urllib.parse import parse_qsl

from starlette.requests import Request

from ..engine.game import Refused
from .uploads import read_body

MAX_BODY = 8192

Fields = list[tuple[str, str]]


async def read_fields(request: Request, limit: int = MAX_BODY) -> Fields:
    """A URL-encoded form, in order."""
    text = (await _whole_body(request, limit)).decode("latin-1").rstrip()
    if "\n" in text:  # multipart, say: reading it as empty would silently start a new game
        raise Refused("action")
    return parse_qsl(text, keep_blank_values=True)


async def _whole_body(request: Request, limit: int) -> bytes:
    """Refuses as soon as the declared or the received size passes the limit."""
    declared = request.headers.get("content-length", "")
    if len(declared) > 12 or (declared.isdecimal() and int(declared) > limit):
        raise Refused("size")
    body = await read_body(request, limit)
    if len(body) > limit:
        raise Refused("size")
    return body
