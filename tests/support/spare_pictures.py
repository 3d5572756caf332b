"""Keeps the browser from loading a theme's pictures before their cards turn.

Those two dozen files are a quarter of what a page load costs, and nothing shows them. A card that turns
still loads its own picture, so every page looks the same.
"""

import re

from starlette.datastructures import MutableHeaders

_HIDDEN_PICTURES = re.compile(rb"(<div hidden[^>]*>\s*)((?:<img [^>]*>\s*)+)")


def _made_lazy(found):
    return found[1] + found[2].replace(b"<img ", b'<img loading="lazy" ')


class SparePictures:
    """Stands in front of an app, and edits the pages that it sends."""

    def __init__(self, app):
        self._app = app

    async def __call__(self, scope, receive, send):
        if scope["type"] != "http" or (b"sec-fetch-dest", b"document") not in scope["headers"]:
            return await self._app(scope, receive, send)
        del MutableHeaders(scope=scope)["accept-encoding"]

        async def send_edited(message):
            if message["type"] == "http.response.start":
                del MutableHeaders(scope=message)["content-length"]
            else:
                message["body"] = _HIDDEN_PICTURES.sub(_made_lazy, message.get("body", b""))
            await send(message)

        return await self._app(scope, receive, send_edited)
