"""Requests whose answer is the same for everyone."""

from urllib.parse import quote

from starlette.responses import Response

from ..sources.resource import Resource
from .responses import IMMUTABLE, NO_STORE, REVALIDATE, redirect, respond
from .visit import Visit

_HEALTHY = Resource(b"ok\n", "text/plain; charset=utf-8")


async def exported(visit: Visit) -> Response:
    """A page or a file just as the export holds it."""
    cache = IMMUTABLE if visit.route.startswith("/static/") else REVALIDATE

    def answer() -> Response:
        return respond(visit.request, visit.site.resource(visit.route), cache)

    return await visit.aside(answer) if visit.site.is_unmade(visit.route) else answer()


async def health(visit: Visit) -> Response:
    return respond(visit.request, _HEALTHY, NO_STORE)


async def add_final_slash(visit: Visit) -> Response:
    query = quote(visit.request.scope["query_string"], safe="%&=+")
    return redirect(visit.site.urls.page(visit.site.data.routes[f"{visit.route}/"], query))
