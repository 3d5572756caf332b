"""The site and a bare Starlette route, for one server to run side by side."""

from starlette.applications import Starlette
from starlette.responses import PlainTextResponse
from starlette.routing import Route

from pairs_site.asgi import app as site


async def _read_and_answer(request):
    await request.body()
    return PlainTextResponse("ok")


_bare = Starlette(routes=[Route("/bare", _read_and_answer, methods=["POST"])])


async def app(scope, receive, send):
    await (_bare if scope.get("path") == "/bare" else site)(scope, receive, send)
