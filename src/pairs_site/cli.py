"""The `pairs-site` command. Each subcommand imports only what it needs, which saves time and memory."""

import argparse
import gc
import io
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

    folder = argparse.ArgumentParser(add_help=False)
    folder.add_argument("--site-dir", metavar="DIR", help="your own folder (default: PAIRS_SITE_DIR)")

    command = commands.add_parser("init", help="write a small folder to start your own site from")
    command.add_argument("folder", metavar="DIR", type=Path, help="a folder that is new or empty")
    command.set_defaults(run=_init)

    command = commands.add_parser("copy", parents=[folder], help="copy a bundled page into your folder")
    command.add_argument("key", metavar="KEY", help="the page, such as faq")
    command.set_defaults(run=_copy)

    command = commands.add_parser("language", parents=[folder], help="add a language to your folder")
    command.add_argument("code", metavar="CODE", help="its code, such as su")
    command.add_argument("--name", default="", help="its name in the language menu")
    command.set_defaults(run=_add_language)

    command = commands.add_parser("serve", parents=[folder], help="run the service")
    command.add_argument(
        "--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)"
    )
    command.add_argument(
        "--port", type=int, default=8000, help="the port to listen on (default: %(default)s)"
    )
    command.add_argument(
        "--workers", type=int, default=1, help="the number of processes (default: %(default)s)"
    )
    command.add_argument(
        "--reload",
        action="store_true",
        help="refresh the browser when a file is saved, and show mistakes there",
    )
    command.add_argument("--access-log", action="store_true", help="log each request, without its query")
    command.set_defaults(run=_serve)

    command = commands.add_parser("build", parents=[folder], help="write the static site to a folder")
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

    command = commands.add_parser("check", parents=[folder], help="check content, catalogs and links")
    command.set_defaults(run=_check)
    commands.add_parser("secret", help="print a new secret").set_defaults(run=_print_secret)
    return parser


def _init(folder: Path) -> None:
    from .app.owner.starter import init

    init(folder)


def _copy(key: str, site_dir: str | None) -> None:
    from .app.owner.copying import copy_page

    copy_page(key, _folder_to_write(site_dir))


def _add_language(code: str, name: str, site_dir: str | None) -> None:
    from .app.owner.languages import add_language

    add_language(code, name.strip(), _folder_to_write(site_dir))


def _serve(site_dir: str | None, **options: Any) -> None:
    gc.disable()  # Modules last as long as the process, and sweeping them would be a tenth of a start.
    from .app.server import serve

    gc.freeze()
    gc.enable()
    os.environ.update(_folder_variable(site_dir))  # Workers are new processes, which read the environment.
    serve(**options)


def _folder_variable(site_dir: str | None) -> dict[str, str]:
    """Returns the variable that --site-dir stands in for, if it was given."""
    if site_dir is None:
        return {}
    if not site_dir or not Path(site_dir).is_dir():
        raise ConfigError(f"--site-dir is not a folder: {site_dir!r}. `pairs-site init DIR` makes one.")
    return {"PAIRS_SITE_DIR": site_dir}


def _folder_to_write(site_dir: str | None) -> Path:
    folder = _content_settings(site_dir).site_dir
    if not folder:
        raise ConfigError("Name your folder, with --site-dir or PAIRS_SITE_DIR.")
    return folder


def _content_settings(site_dir: str | None) -> Settings:
    """Only the service has a use for the secret."""
    return Settings.from_env({**os.environ, **_folder_variable(site_dir), "PAIRS_SECRET": ""})


def _build(
    out: Path, base_url: str | None, play_url: str | None, no_service: bool, site_dir: str | None
) -> None:
    gc.disable()  # The process is short, and keeps nearly all that it imports or makes.
    from .app.export import build

    settings = _content_settings(site_dir)
    base_url = public_address(base_url, "--base-url") if base_url else settings.base_url
    if not base_url:
        raise ConfigError("Say where the site will be served, with --base-url or PAIRS_BASE_URL.")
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
    gc.freeze()  # Python's last collection, as it exits, would be a tenth of a rebuild.


def _check(site_dir: str | None) -> None:
    gc.disable()  # as for a build
    from .app.check import check

    settings = _content_settings(site_dir)
    problems, notes = check(settings.site_dir, settings.cache_dir)
    gc.freeze()
    for note in notes:
        print(f"note: {note}")
    if problems:
        raise ConfigError("\n".join(map(str, problems)))
    print("Content, catalogs and links are in order.")


def _print_secret() -> None:
    print(secrets.token_hex(32))


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # On Windows, a pipe cannot take an Arabic name.
    arguments = vars(_parser().parse_args(argv))
    try:
        arguments.pop("run")(**arguments)
    except ConfigError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0
