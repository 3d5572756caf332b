"""Writes new files into an owner's folder, and tells her which."""

from pathlib import Path

from ...settings import ConfigError


def write_new(path: Path, body: bytes) -> None:
    """Leaves a file alone that is there already."""
    if path.exists() or path.is_symlink():
        print(f"Kept {path}, which is there already.")
        return
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(body)
    except OSError as error:
        raise ConfigError(f"{path} cannot be written: {error.strerror}.") from None
    print(f"Wrote {path}")
