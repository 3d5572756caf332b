"""Headers, compression and revalidation. Every answer is made here, so none lacks the security headers."""

from collections.abc import Callable, Hashable
from contextlib import suppress

from starlette.requests import Request
from starlette.responses import Response

from ..engine.caching import cached_briefly
from ..sources.resource import ENCODINGS, HTML, Resource

IMMUTABLE = "public, max-age=31536000, immutable"
REVALIDATE = "no-cache"
PRIVATE = "private, no-cache"  # unlike no-store, it lets Back show the answer to a post
NO_STORE = "no-store"

RELEASE = "pairs-release"  # the header by which a page and the service tell each other theirs
_PAGES_KEPT = 8  # the page of the longest deck takes about 0.4 MB
_LONGEST_OFFER = 200  # of Accept-Encoding; a browser's has about 25 characters
_POLICY = "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; frame-ancestors "
_ALWAYS = {
    "content-security-policy": _POLICY + "'self'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",  # links can hold names and decks
}
_DOCUMENT = {
    "permissions-policy": "camera=(), geolocation=(), microphone=(self)",
    "cross-origin-opener-policy": "same-origin",
}


def _accepted(header: str) -> str | None:
    """The encoding that the client likes most; of equals, the one that packs best."""
    if len(header) > _LONGEST_OFFER:
        return None
    weights = {}
    for entry in "".join(header.lower().split()).split(","):
        name, _, weight = entry.partition(";q=")
        with suppress(ValueError):
            weights[name] = float(weight or 1)
    offers = {name: weights.get(name, weights.get("*", 0)) for name in ENCODINGS}
    best = max(offers, key=offers.__getitem__)
    return best if offers[best] > 0 and offers[best] >= weights.get("identity", 0) else None


def _encoding(request: Request, resource: Resource) -> str | None:
    return _accepted(request.headers.get("accept-encoding", "")) if resource.compressible else None


def needs_compressing(request: Request, resource: Resource) -> bool:
    """Says whether `respond` would have to compress the resource first."""
    encoding = _encoding(request, resource)
    return encoding is not None and not resource.is_encoded(encoding)


def respond(
    request: Request,
    resource: Resource,
    cache: str = REVALIDATE,
    status: int = 200,
    *,
    embeddable: bool = False,
) -> Response:
    headers = _ALWAYS | {"cache-control": cache}
    if resource.media_type == HTML:
        headers |= _DOCUMENT
        headers |= (
            {"content-security-policy": _POLICY + "*"} if embeddable else {"x-frame-options": "SAMEORIGIN"}
        )
    if resource.compressible:
        headers["vary"] = "Accept-Encoding"
    if status == 200 and request.method != "POST":
        headers["etag"] = f'W/"{resource.digest}"'  # weak: it stands for every encoding
        wanted = request.headers.get("if-none-match", "")
        if f'"{resource.digest}"' in wanted or wanted == "*":
            return Response(status_code=304, headers=headers)
    if encoding := _encoding(request, resource):
        headers["content-encoding"] = encoding
    return Response(
        resource.encoded(encoding) if encoding else resource.body, status, headers, resource.media_type
    )


def html(request: Request, text: str, status: int = 200, *, embeddable: bool = False) -> Response:
    """A page made for this one request."""
    cache = PRIVATE if request.method == "POST" else REVALIDATE if status == 200 else NO_STORE
    return respond(
        request, Resource(text.encode(), HTML, lasting=False), cache, status, embeddable=embeddable
    )


@cached_briefly(_PAGES_KEPT)
def shared_page(draw: Callable[..., str], *arguments: Hashable) -> Resource:
    """Returns the page `draw(*arguments)`, which is drawn and compressed once for a class that opens it.

    The page may depend on nothing but those arguments.
    """
    return Resource(draw(*arguments).encode(), HTML, lasting=False)


def fragments(text: str, status: int = 200) -> Response:
    """An answer to htmx, which is too small to be worth compressing."""
    return Response(text, status, bare_headers() | {"content-type": HTML})


def bare_headers() -> dict[str, str]:
    """For a stream or an attachment."""
    return _ALWAYS | {"cache-control": NO_STORE}


def other_release(own: str) -> Response:
    """Nothing was done, and the page should load itself again."""
    return Response(status_code=409, headers=bare_headers() | {RELEASE: own, "retry-after": "1"})


def redirect(location: str, status: int = 308) -> Response:
    return Response(status_code=status, headers=_ALWAYS | {"location": location})
