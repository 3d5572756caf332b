"""The operator's settings, checked once at start-up."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, urlsplit

from platformdirs import user_cache_path

MIN_SECRET = 32
HOW_TO_MAKE_A_SECRET = 'Make one with: export PAIRS_SECRET="$(pairs-site secret)"'
NO_ROOMS = "off"
NETWORK_PORT = "_PAIRS_NETWORK_PORT"  # a variable by which `serve` tells its workers
BAD_RELAY_URL = (
    f"PAIRS_RELAY_URL must look like redis://127.0.0.1:6379 (rediss:// for TLS), or be {NO_ROOMS}."
)
HOW_TO_SHARE_ROOMS = (
    "Give them all one Redis or Valkey, as in PAIRS_RELAY_URL=redis://127.0.0.1:6379: see docs/deploying.md."
)
ROOMS_NEED_A_RELAY = f"Rooms are off, since several workers cannot see each other's. {HOW_TO_SHARE_ROOMS}"


class ConfigError(ValueError):
    """Settings or content that the site cannot start with. The message is for the operator."""


@dataclass(frozen=True)
class Settings:
    """The fields mean what PAIRS_SECRET, PAIRS_BASE_URL, PAIRS_SITE_DIR and PAIRS_RELAY_URL do."""

    secrets: Sequence[str] = field(default=(), repr=False)
    base_url: str | None = None
    site_dir: Path | None = None
    relay_url: str | None = field(default=None, repr=False)  # it may hold a password
    # The port of `serve`, when it listens on every address of this machine.
    network_port: int | None = field(default=None, kw_only=True)
    # Slow work is kept here from one start or build to the next. Without it, nothing is kept.
    cache_dir: Path | None = field(default=None, kw_only=True, compare=False)

    def __post_init__(self) -> None:
        given = self.secrets.split(",") if isinstance(self.secrets, str) else self.secrets
        secrets = tuple(secret.strip() for secret in given if secret.strip())
        if any(len(secret) < MIN_SECRET for secret in secrets):
            raise ConfigError(
                f"Each secret in PAIRS_SECRET needs {MIN_SECRET} characters or more. {HOW_TO_MAKE_A_SECRET}"
            )
        object.__setattr__(self, "secrets", secrets)
        if self.base_url is not None:
            object.__setattr__(self, "base_url", public_address(self.base_url, "PAIRS_BASE_URL"))
        if self.site_dir is not None:
            object.__setattr__(self, "site_dir", Path(self.site_dir))
            if not self.site_dir.is_dir():
                raise ConfigError(f"PAIRS_SITE_DIR is not a folder: {self.site_dir}")
        object.__setattr__(self, "relay_url", _relay_address(self.relay_url or ""))

    @property
    def has_rooms(self) -> bool:
        return self.relay_url != NO_ROOMS

    @classmethod
    def from_env(cls, environ: Mapping[str, str] | None = None) -> "Settings":
        environ = os.environ if environ is None else environ
        site_dir = environ.get("PAIRS_SITE_DIR")
        return cls(
            environ.get("PAIRS_SECRET", ""),
            environ.get("PAIRS_BASE_URL") or None,
            Path(site_dir) if site_dir else None,
            environ.get("PAIRS_RELAY_URL"),
            network_port=int(environ[NETWORK_PORT]) if NETWORK_PORT in environ else None,
            cache_dir=_users_cache_dir(),
        )


def _users_cache_dir() -> Path | None:
    """Returns nothing for a user who has no home, as in some containers."""
    try:
        folder = user_cache_path("pairs-site")
    except RuntimeError:
        return None
    return folder if folder.is_absolute() else None


def _relay_address(given: str) -> str | None:
    url = given.strip()
    if url.lower() == NO_ROOMS:
        return NO_ROOMS
    if url and not url.startswith(("redis://", "rediss://", "unix://")):
        raise ConfigError(BAD_RELAY_URL)
    return url or None


def public_address(url: str, name: str) -> str:
    """The address without a final slash; `name` is the setting to blame."""
    try:
        parts = urlsplit(url.strip())
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or parts.query or parts.fragment or _misleads(parts.netloc, parts.path):
        raise ConfigError(
            f"{name} must look like https://example.org or https://example.org/games, not {url!r}"
        )
    return f"{parts.scheme}://{parts.netloc}{quote(parts.path.rstrip('/'), safe='/%')}"


def _misleads(host: str, path: str) -> bool:
    """Links are made from both: a path that starts with // would name another host."""
    return bool(re.search(r"[\s@\"'<>\\]", host) or {"", ".", ".."} & set(path.rstrip("/").split("/")[1:]))
