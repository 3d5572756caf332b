"""What the tests of the service share."""

from typing import NamedTuple

import anyio
from httpx2 import Headers

from tests.support.forms import Board, soup

POLICY = "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; frame-ancestors "


class Answer(NamedTuple):
    status_code: int
    headers: Headers
    text: str
    chunks_read: int


def exchange(client, method, path, query=b"", headers=None, chunks=(b"",)):
    """One request straight to the client's app, with nothing tidied. A chunk of None hangs up."""
    scope = {
        "type": "http",
        "method": method,
        "path": path,
        "query_string": query,
        # ASGI allows lists as well as tuples, and Mangum sends them.
        "headers": [[name.encode(), value.encode("latin-1")] for name, value in (headers or {}).items()],
    }
    waiting, sent = list(chunks), []

    async def receive():
        if not waiting:
            await anyio.sleep_forever()
        chunk = waiting.pop(0)
        if chunk is None:
            return {"type": "http.disconnect"}
        return {"type": "http.request", "body": chunk, "more_body": bool(waiting)}

    async def send(message):
        sent.append(message)

    client.portal.call(client.app, scope, receive, send)
    start, *body = sent or [{"status": None, "headers": []}]
    text = b"".join(message["body"] for message in body).decode(errors="replace")
    return Answer(start["status"], Headers(start["headers"]), text, len(chunks) - len(waiting))


def assets(response):
    """The addresses that a page loads."""
    tags = soup(response).select("link[rel=stylesheet], link[sizes=any], link[rel=preload], [src]")
    return sorted({tag.get("src") or tag["href"] for tag in tags})


def assert_secure(response, ancestors="'self'"):
    """A header that is sent twice fails too: the two values are read as one."""
    assert response.headers["content-security-policy"] == POLICY + ancestors
    assert response.headers["x-content-type-options"] == "nosniff"
    assert response.headers["referrer-policy"] == "same-origin"
    assert "set-cookie" not in response.headers
    if response.text.lower().startswith(("<!doctype", "<html")):
        assert response.headers.get("x-frame-options") == (None if ancestors == "*" else "SAMEORIGIN")
        assert response.headers["cross-origin-opener-policy"] == "same-origin"
        assert "camera=()" in response.headers["permissions-policy"]


def faces(board, htmx=False):
    """Turns every card of a game of pairs, and returns their faces in order."""
    seen = []
    for card in range(len(board.page.select("button[name=card]"))):
        seen.append(board.press("card", card, htmx=htmx).select_one(f"#card-{card}")["data-face"])
    return seen


def play_to_the_end(client, address="/", midway=lambda: None):
    """Plays pairs alone: one half as the script does, and after `midway` the other with plain posts."""
    board = Board(client, address)
    seen = faces(board, htmx=True)
    midway()
    for card in sorted(range(len(seen)), key=seen.__getitem__):
        assert board.post(("card", card)).status_code == 200
    assert board.page.select_one("#result")["data-winners"] == "1"
    assert board.page.select_one("#status")["data-scores"] == str(len(seen) // 2)
    return board
