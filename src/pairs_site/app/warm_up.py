"""Prepares the site as the server starts, so that no visitor waits for templates to compile."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from anyio import create_task_group, to_thread

from ..engine.link import read_link
from ..engine.play import advance
from ..pages.renderer import FRONT_PAGE, Renderer
from ..pages.site import Site
from ..pages.templating import parse
from ..play.pages import changed_parts
from ..sources.language_codes import DEFAULT
from ..web.service import Service


@asynccontextmanager
async def warming_up(service: Service) -> AsyncIterator[None]:
    """Prepares the front page and a flip before the server listens, and the rest while it serves."""
    site = service.likeliest_site()
    await _run(partial(_prepare_from_cache, site.renderers[DEFAULT]))
    await _run(partial(_prepare_front_page, service, site, site.renderers[DEFAULT]))
    async with create_task_group() as background:
        background.start_soon(_run_later_steps, service, site)
        yield
        background.cancel_scope.cancel()


async def _run_later_steps(service: Service, site: Site) -> None:
    for step in _later_steps(service, site):
        await _run(step)


def _later_steps(service: Service, site: Site) -> Iterator[Callable[[], object]]:
    """Yields them in the order in which visitors need them. Each is short, since a shutdown waits for it."""
    usual = site.renderers[DEFAULT]
    yield partial(_compress_files_of_front_page, site, usual)
    for renderer in site.renderers.values():
        if renderer is not usual:
            yield partial(_prepare_front_page, service, site, renderer)
    for template in site.data.templates:
        yield partial(usual.env.get_template, template)
    yield lambda: [files.hashed for files in usual.files.values()]
    yield parse.cache_clear  # The syntax trees take 5 MB, and all that needs them is done.


async def _run(step: Callable[[], object]) -> None:
    # An owner's faulty template must not stop the whole site. The request that needs it reports the fault.
    with suppress(Exception):
        await to_thread.run_sync(step)


def _prepare_from_cache(renderer: Renderer) -> None:
    """The front page names the digest of every theme's cards, and drawing hundreds of themes takes seconds.

    The cache is closed again before the server listens, so no visitor's text can reach it.
    """
    with renderer.data.cache.section("start"):
        renderer.page(renderer.pages[FRONT_PAGE])


def _prepare_front_page(service: Service, site: Site, renderer: Renderer) -> None:
    site.resource(renderer.pages[FRONT_PAGE].route).encoded("br")
    game = read_link(site.data.pairs, "").game
    changed_parts(renderer, advance(service.keys, game, [("card", "0")], now=0, page=False))


def _compress_files_of_front_page(site: Site, renderer: Renderer) -> None:
    text = site.resource(renderer.pages[FRONT_PAGE].route).body.decode()
    for name in site.data.assets.hashed:
        file = site.data.assets.named(name)
        if file.compressible and site.urls.static(name) in text:
            file.encoded("br")
