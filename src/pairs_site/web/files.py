"""Requests whose answer is the same for everyone."""

from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.responses import Response

from ..sources.resource import Resource
from .responses import IMMUTABLE, NO_STORE, REVALIDATE, needs_compressing, redirect, respond
from .visit import Visit

_HEALTHY = Resource(b"ok\n", "text/plain; charset=utf-8")


async def exported(visit: Visit) -> Response:
    """Answers with a page or a file just as the export holds it. Making and compressing it take a thread."""
    cache = IMMUTABLE if visit.route.startswith("/static/") else REVALIDATE

    def make_and_respond() -> Response:
        if not visit.site.serves(visit.route):
            raise HTTPException(404)
        return respond(visit.request, visit.site.resource(visit.route), cache)

    resource = visit.site.already_made(visit.route)
    if resource is None or needs_compressing(visit.request, resource):
        return await visit.aside(make_and_respond, visit.service.page_queue)
    return respond(visit.request, resource, cache)


async def health(visit: Visit) -> Response:
    return respond(visit.request, _HEALTHY, NO_STORE)


async def add_final_slash(visit: Visit) -> Response:
    query = quote(visit.request.scope["query_string"], safe="%&=+")
    return redirect(visit.site.urls.page(visit.site.data.routes[f"{visit.route}/"], query))
