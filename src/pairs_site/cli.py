"""The `pairs-site` command. Each subcommand imports only what it needs, which saves time and memory."""

import argparse
import gc
import os
import secrets
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from .settings import ConfigError, Settings, public_address

_INTERRUPTED = 130  # what a shell reports after Ctrl+C


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="pairs-site", description="Find the pairs: the game and its site.")
    parser.add_argument("--version", action="version", version=version("pairs-site"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser("serve", help="run the service")
    command.add_argument(
        "--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)"
    )
    command.add_argument(
        "--port", type=int, default=8000, help="the port to listen on (default: %(default)s)"
    )
    command.add_argument(
        "--workers", type=int, default=1, help="the number of processes (default: %(default)s)"
    )
    command.add_argument("--reload", action="store_true", help="restart when code or content changes")
    command.add_argument("--access-log", action="store_true", help="log each request, without its query")
    command.set_defaults(run=_serve)

    command = commands.add_parser("build", help="write the static site to a folder")
    command.add_argument(
        "out", metavar="OUT", type=Path, help="the folder; files that a build did not write are kept"
    )
    command.add_argument(
        "--base-url", metavar="URL", help="where it will be served (default: PAIRS_BASE_URL)"
    )
    service = command.add_mutually_exclusive_group()
    service.add_argument(
        "--no-service", action="store_true", help="for a file host alone: leave out all that needs a server"
    )
    service.add_argument(
        "--play-url", metavar="URL", help="the service, if the files go on a plain file host"
    )
    command.set_defaults(run=_build)

    commands.add_parser("check", help="check content, catalogs and links").set_defaults(run=_check)
    commands.add_parser("secret", help="print a new secret").set_defaults(run=_print_secret)
    return parser


def _serve(**options: Any) -> None:
    from .app.server import serve

    serve(**options)


def _content_settings() -> Settings:
    """Only the service has a use for the secret."""
    return Settings.from_env({**os.environ, "PAIRS_SECRET": ""})


def _build(out: Path, base_url: str | None, play_url: str | None, no_service: bool) -> None:
    from .app.export import build

    settings = _content_settings()
    base_url = public_address(base_url, "--base-url") if base_url else settings.base_url
    if not base_url:
        raise ConfigError("Say where the site will be served, with --base-url or PAIRS_BASE_URL.")
    gc.disable()  # the process is short, and keeps nearly all that it makes
    play_url = play_url and public_address(play_url, "--play-url")
    count = build(
        out,
        base_url,
        play_url,
        settings.site_dir,
        settings.has_rooms,
        has_service=not no_service,
        cache_dir=settings.cache_dir,
    )
    print(f"The site is in {out}: {count} files.")


def _check() -> None:
    from .app.check import check

    settings = _content_settings()
    gc.disable()  # as for a build
    problems, notes = check(settings.site_dir, settings.cache_dir)
    for note in notes:
        print(f"note: {note}")
    if problems:
        raise ConfigError("\n".join(map(str, problems)))
    print("Content, catalogs and links are in order.")


def _print_secret() -> None:
    print(secrets.token_hex(32))


def main(argv: Sequence[str] | None = None) -> int:
    arguments = vars(_parser().parse_args(argv))
    try:
        arguments.pop("run")(**arguments)
    except ConfigError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0
