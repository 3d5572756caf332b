"""The secret that `serve` keeps for itself, so that a restart ends no game."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_state_dir

from ..settings import HOW_TO_MAKE_A_SECRET, MIN_SECRET, ConfigError


def kept_secret() -> str:
    """Makes it the first time."""
    path = Path(user_state_dir("pairs-site"), "secret")
    try:
        if not path.exists():
            _make(path)
        if path.stat().st_mode & 0o077:  # a backup may have brought it back for all to read
            path.chmod(0o600)
        secret = path.read_text("utf-8-sig", "replace").strip()
    except OSError as error:
        raise ConfigError(
            f"A secret cannot be kept in {path}: {error.strerror}. "
            f"Set PAIRS_SECRET instead. {HOW_TO_MAKE_A_SECRET}"
        ) from None
    if len(secret) < MIN_SECRET:
        raise ConfigError(f"The secret in {path} is damaged. Delete that file, or set PAIRS_SECRET.")
    return secret


def _make(path: Path) -> None:
    """Whole or not at all. Of two services that start at once, the first wins and both use its secret."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(f"{secrets.token_hex(32)}\n")
        draft.flush()
        os.fsync(draft.fileno())
        with suppress(FileExistsError):
            os.link(draft.name, path)
