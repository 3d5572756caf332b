"""Runs the app under uvicorn."""

import os
import secrets
import sys
from pathlib import Path

import uvicorn

from ..pages.sources import Sources
from ..settings import HOW_TO_MAKE_A_SECRET, ConfigError, Settings
from .service import Service, listening_address


def serve(host: str, port: int, workers: int, reload: bool, access_log: bool) -> None:
    if workers < 1 or not 0 < port < 65536:
        raise ConfigError("--workers must be 1 or more, and --port from 1 to 65535.")
    if reload and workers > 1:
        raise ConfigError("--reload works with one worker only.")
    # Workers are new processes that read the environment, so that is where the settings go.
    if not Settings.from_env().secrets:
        if workers > 1:
            raise ConfigError(f"Several workers need a PAIRS_SECRET to share. {HOW_TO_MAKE_A_SECRET}")
        os.environ["PAIRS_SECRET"] = secrets.token_hex(32)
        print(
            f"PAIRS_SECRET is not set: games will not outlive this process. {HOW_TO_MAKE_A_SECRET}",
            file=sys.stderr,
        )
    if not os.environ.get("PAIRS_BASE_URL"):
        os.environ["PAIRS_BASE_URL"] = listening_address(host, port)
    settings = Settings.from_env()
    if reload or workers > 1:
        Service(settings)  # fails here in a plain sentence, not over and over in the children

    sources = Sources(settings.site_dir)
    watched = [Path(__file__).parent.parent, *sources.roots]
    uvicorn.run(
        "pairs_site.asgi:app",
        host=host,
        port=port,
        workers=workers,
        reload=reload,
        reload_dirs=[str(folder) for folder in watched] if reload else None,
        reload_includes=["*"] if reload else None,
        access_log=access_log,
        proxy_headers=access_log,  # only the log has a use for the visitor's address
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=5,
    )
