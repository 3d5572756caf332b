"""A search of the gallery, for a browser without script."""

from urllib.parse import urlencode

from starlette.responses import Response

from ..engine.link import printable
from ..pages.content import Page
from ..pages.renderer import Renderer
from ..web.responses import respond, shared_page
from ..web.visit import Visit

_LONGEST = 60


async def search_page(visit: Visit) -> Response:
    asked = printable(visit.request.query_params["q"][:_LONGEST])

    def answer() -> Response:
        return respond(visit.request, shared_page(_results_html, visit.renderer, visit.page, asked))

    return await visit.aside(answer, visit.service.page_queue)


def _results_html(renderer: Renderer, page: Page, asked: str) -> str:
    return renderer.page(page, urlencode({"q": asked}), asked=asked, noindex=True)
