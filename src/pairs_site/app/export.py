"""The site as files."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..pages.site import Site
from ..pages.site_data import SiteData
from ..settings import ConfigError
from ..sources.cache import Cache
from ..sources.language_codes import DEFAULT
from ..sources.resource import ENCODINGS, Resource
from .export_folder import write_folder
from .features import FEATURES


def build(
    out: Path,
    base_url: str,
    play_url: str | None = None,
    site_dir: Path | None = None,
    has_rooms: bool = True,
    has_service: bool = True,
    cache_dir: Path | None = None,
) -> int:
    """Returns the number of files in the site."""
    if cache_dir and cache_dir.resolve().is_relative_to(out.resolve()):
        cache_dir = None  # It names the owner's folders, so it must not be published.
    data = SiteData(FEATURES, site_dir, without=() if has_service else ("join-a-room",), cache_dir=cache_dir)
    data.require_sound()
    if not has_service and not data.has_device:
        raise ConfigError("--no-service needs the device, and site.toml says on_device = false")
    data.warn_of_left_out()
    with data.cache.section("export"):
        try:
            files = _render(Site(data, base_url, play_url, has_rooms=has_rooms, has_service=has_service))
        except Exception as error:  # an operator's template can raise anything
            raise ConfigError(str(data.blame(error, site_dir or out))) from error
        # Rendering finds dead links and wrong placeholders. A build that has one keeps nothing for the next.
        data.require_sound()
    write_folder(out, files)
    return len(files)


def _render(site: Site) -> dict[str, bytes]:
    files = {"404.html": site.renderers[DEFAULT].error("missing").encode()}
    copies = []
    # The compressors release the interpreter's lock. More of them than cores would only slow the rendering.
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for route in _routes_with_assets_first(site):
            resource = site.resource(route)
            name = route[1:] + ("index.html" if route.endswith("/") else "")
            files[name] = resource.body
            if resource.compressible and site.urls.has_service:  # A plain file host uses no such copy.
                copies.append(pool.submit(_compressed_copies, name, resource, site.data.cache))
    for job in copies:
        files |= job.result()
    return files


def _routes_with_assets_first(site: Site) -> Iterator[str]:
    """Listing the other routes renders the device's files, and the assets can be compressed meanwhile."""
    assets = [f"/static/{name}" for name in site.data.assets.resources]
    yield from assets
    yield from sorted(
        set(site.routes) - set(assets), key=lambda route: (not route.startswith("/static/"), route)
    )


def _compressed_copies(name: str, resource: Resource, cache: Cache) -> dict[str, bytes]:
    def compress() -> dict[str, bytes]:
        # Brotli's best is too slow for every page of every build.
        encodings = ENCODINGS if name.startswith("static/") else ("gzip",)
        return {name + ENCODINGS[encoding]: resource.encoded(encoding) for encoding in encodings}

    return cache.reuse(("compressed", name, resource.digest, resource.lasting), compress)
