"""Runs the app under uvicorn."""

import logging
import os
import sys
from copy import deepcopy
from pathlib import Path
from typing import Any

import uvicorn
from uvicorn.config import LOGGING_CONFIG

from ..settings import ON_NETWORK, ConfigError, Settings
from ..sources.overlay import KINDS, Sources
from ..web.network import own_addresses
from ..web.service import listening_address
from .factory import create_app
from .kept_secret import kept_secret
from .protocol import BoundedProtocol
from .workers import allow_many_connections, settle_rooms

_APP = "pairs_site.asgi:app"
_EVERY_ADDRESS = ("", "0.0.0.0", "::")
# The files in a folder that is copied or moved in may raise no event of their own.
_NEW_FOLDERS = [top + sub for top in KINDS for sub in ("", "/*")]


def serve(host: str, port: int, workers: int, reload: bool, access_log: bool) -> None:
    if workers < 1 or not 0 < port < 65536:
        raise ConfigError("--workers must be 1 or more, and --port from 1 to 65535.")
    if reload and workers > 1:
        raise ConfigError("--reload works with one worker only.")
    _complete_environment(host, port)
    settle_rooms(several_workers=workers > 1)
    allow_many_connections()
    settings = Settings.from_env()
    in_children = reload or workers > 1
    if in_children:
        create_app(settings)  # fails once, here, and not in each of them
    uvicorn.run(
        _APP if in_children else create_app(settings),
        host=host,
        port=port,
        workers=workers,
        access_log=access_log,
        log_config=_logging(),
        proxy_headers=access_log,  # for the log; rooms read the header themselves
        server_header=False,
        http=BoundedProtocol,
        ws="none",
        timeout_keep_alive=30,  # so that a tap after some thought needs no new connection
        timeout_graceful_shutdown=5,
        **(_reloading(settings) if reload else {}),
    )


def _complete_environment(host: str, port: int) -> None:
    """Workers are new processes that read the environment, so that is where the defaults go."""
    if not Settings.from_env().secrets:
        os.environ["PAIRS_SECRET"] = kept_secret()
    if os.environ.get("PAIRS_BASE_URL"):
        return
    if host in _EVERY_ADDRESS:
        os.environ[ON_NETWORK] = "1"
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


def _reloading(settings: Settings) -> dict[str, Any]:
    folders = [Path(__file__).parent.parent, *Sources(settings.site_dir).roots]
    return {
        "reload": True,
        "reload_dirs": [str(folder) for folder in folders],
        # With "*", uvicorn would also watch all of the working directory.
        "reload_includes": ["[!.]*.*", *_NEW_FOLDERS],
        "reload_excludes": ["*.pyc*", "*~"],
    }


def _logging() -> dict[str, Any]:
    config = deepcopy(LOGGING_CONFIG)
    config["filters"] = {"private": {"()": _WithoutQuery}}
    config["handlers"]["access"]["filters"] = ["private"]
    return config


class _WithoutQuery(logging.Filter):
    """A query can hold pupils' names and a teacher's deck."""

    def filter(self, record: logging.LogRecord) -> bool:
        record.args = tuple(
            part.partition("?")[0] if isinstance(part, str) else part for part in record.args or ()
        )
        return True
