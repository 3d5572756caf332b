"""The answer for a page that holds a seat."""

from starlette.responses import Response

from ...web.responses import PRIVATE, html
from ...web.visit import Visit


def private_page(visit: Visit, text: str, status: int) -> Response:
    """No shared cache may keep a seat. Back must show the same seat, not a new one."""
    response = html(visit.request, text, status)
    response.headers["cache-control"] = PRIVATE
    return response
