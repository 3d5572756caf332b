"""`pairs-site init`: writes a small folder that works at once."""

import shlex
from pathlib import Path

from ...settings import ConfigError
from ...sources.overlay import BUNDLED
from .writing import write_new

STARTER = BUNDLED / "site/starter"


def init(folder: Path) -> None:
    _require_empty(folder)
    for original in sorted(STARTER.rglob("*.*")):
        write_new(folder / original.relative_to(STARTER), original.read_bytes())
    print(f"See your site with: pairs-site serve --site-dir {shlex.quote(str(folder))} --reload")


def _require_empty(folder: Path) -> None:
    try:
        is_taken = folder.exists() and any(folder.iterdir())
    except OSError as error:
        raise ConfigError(f"{folder} cannot be used: {error.strerror}.") from None
    if is_taken:
        raise ConfigError(f"{folder} is not empty, so nothing was written. Name a new folder.")
