"""The site as files."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..pages.site import Site
from ..pages.site_data import SiteData
from ..settings import ConfigError
from ..sources.language_codes import DEFAULT
from ..sources.resource import ENCODINGS
from .export_folder import write_folder
from .features import FEATURES


def build(
    out: Path,
    base_url: str,
    play_url: str | None = None,
    site_dir: Path | None = None,
    has_rooms: bool = True,
    has_service: bool = True,
) -> int:
    """Returns the number of files in the site."""
    data = SiteData(FEATURES, site_dir, without=() if has_service else ("join-a-room",))
    data.require_sound()
    if not has_service and not data.has_device:
        raise ConfigError("--no-service needs the device, and site.toml says on_device = false")
    data.warn_of_left_out()
    try:
        files = _render(Site(data, base_url, play_url, has_rooms=has_rooms, has_service=has_service))
    except Exception as error:  # an operator's template can raise anything
        raise ConfigError(str(data.blame(error, site_dir or out))) from error
    data.require_sound()  # rendering finds dead links and wrong placeholders
    write_folder(out, files)
    return len(files)


def _render(site: Site) -> dict[str, bytes]:
    files = {"404.html": site.renderers[DEFAULT].error("missing").encode()}
    packed = {}
    with ThreadPoolExecutor() as pool:  # the compressors release the interpreter's lock
        for route in reversed(site.routes):  # assets first, so that they compress while pages render
            resource = site.resource(route)
            name = route[1:] + ("index.html" if route.endswith("/") else "")
            files[name] = resource.body
            # Brotli's best is too slow for every page of every build.
            for encoding in ENCODINGS if route.startswith("/static/") else ("gzip",):
                if resource.compressible:
                    packed[name + ENCODINGS[encoding]] = pool.submit(resource.encoded, encoding)
    return files | {name: job.result() for name, job in packed.items()}
