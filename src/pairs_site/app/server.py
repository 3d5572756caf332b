"""Runs the app under uvicorn."""

import asyncio
import errno
import os
import sys
from pathlib import Path
from typing import Any

import uvicorn

from ..settings import NETWORK_PORT, ConfigError, Settings
from ..web.network import own_addresses
from ..web.service import listening_address
from .factory import create_app, shared_by_routes
from .kept_secret import kept_secret
from .protocol import BoundedProtocol
from .workers import allow_many_connections, settle_rooms

_APP = "pairs_site.asgi:app"
_PREVIEW = "pairs_site.app.preview.app:create_preview"
_EVERY_ADDRESS = ("", "0.0.0.0", "::")


def serve(host: str, port: int, workers: int, reload: bool, access_log: bool) -> None:
    if workers < 1 or not 0 < port < 65536:
        raise ConfigError("--workers must be 1 or more, and --port from 1 to 65535.")
    if reload and workers > 1:
        raise ConfigError("--reload works with one worker only.")
    _require_free_port(host, port)
    _complete_environment(host, port)
    settle_rooms(several_workers=workers > 1)
    allow_many_connections()
    uvicorn.run(
        **_app_options(Settings.from_env(), reload, workers),
        host=host,
        port=port,
        workers=workers,
        access_log=access_log,
        proxy_headers=access_log,  # for the log; rooms read the header themselves
        server_header=False,
        http=BoundedProtocol,
        ws="none",
        timeout_keep_alive=30,  # so that a tap after some thought needs no new connection
        timeout_graceful_shutdown=5,
    )


def _require_free_port(host: str, port: int) -> None:
    """Tries the address first, since uvicorn would try it only after the whole start, and exit with 3."""

    async def try_to_bind() -> None:
        server = await asyncio.get_running_loop().create_server(
            asyncio.Protocol, host, port, start_serving=False
        )
        server.close()

    try:
        asyncio.run(try_to_bind())
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ConfigError(
                f"Port {port} is already in use. Stop the program that has it, or choose another with --port."
            ) from None
        raise ConfigError(
            f"The service cannot listen on {host}, port {port}: {error.strerror or error}."
        ) from None


def _complete_environment(host: str, port: int) -> None:
    """Workers are new processes that read the environment, so that is where the defaults go."""
    if not Settings.from_env().secrets:
        os.environ["PAIRS_SECRET"] = kept_secret()
    if os.environ.get("PAIRS_BASE_URL"):
        return
    if host in _EVERY_ADDRESS:
        os.environ[NETWORK_PORT] = str(port)
        _show_addresses(port)
    else:
        os.environ["PAIRS_BASE_URL"] = listening_address(host, port)


def _show_addresses(port: int) -> None:
    import segno  # late: most servers have a base URL

    addresses = [listening_address(host, port) for host in own_addresses()]
    if not addresses:
        print("This machine is on no network yet. Connect it, and open the site on it.", file=sys.stderr)
        return
    segno.make_qr(addresses[0]).terminal(sys.stderr, compact=True)
    print(f"Phones on this network open {' or '.join(addresses)}", file=sys.stderr)
    print("Behind a proxy or in a container, set PAIRS_BASE_URL to the visitors' address.", file=sys.stderr)


def _app_options(settings: Settings, reload: bool, workers: int) -> dict[str, Any]:
    """Returns what uvicorn needs to know of the app."""
    if reload:
        shared_by_routes(settings)  # A bad relay stops the preview, but bad content shows in the browser.
        # The preview follows the site's files by itself, so uvicorn restarts it only for a change of code.
        return {
            "app": _PREVIEW,
            "factory": True,
            "reload": True,
            "reload_dirs": [str(Path(__file__).parent.parent)],
        }
    app = create_app(settings)  # Bad content fails here, once, and not in each child.
    return {"app": _APP if workers > 1 else app}
