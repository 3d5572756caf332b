"""Reads a request's body within a limit."""

from urllib.parse import unquote_plus

from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope

from ..engine.game import Refused

MAX_BODY = 8192


async def read_body(scope: Scope, receive: Receive, limit: int) -> bytes:
    """Refuses as soon as the declared or the received size passes the limit."""
    for name, value in scope["headers"]:
        if name == b"content-length" and (len(value) > 12 or (value.isdigit() and int(value) > limit)):
            raise Refused("size")
    body = b""
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        chunk: bytes = message.get("body", b"")
        body += chunk
        if len(body) > limit:
            raise Refused("size")
        if not message.get("more_body"):
            return body


def parse_fields(body: bytes) -> list[tuple[str, str]]:
    """A URL-encoded form, in order. A flip has nothing to unquote, and `parse_qsl` is slow to see that."""
    text = body.decode("latin-1")
    if "\n" in text.rstrip():  # multipart, say: reading it as empty would silently start a new game
        raise Refused("action")
    fields = [field.partition("=")[::2] for field in text.rstrip().split("&")]
    if "%" in text or "+" in text:
        return [(unquote_plus(name), unquote_plus(value)) for name, value in fields]
    return fields
