"""Writes an export's files to a folder, and leaves alone every file there that it did not write."""

import json
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from os.path import lexists
from pathlib import Path
from secrets import token_hex

from ..settings import ConfigError

MANIFEST = ".pairs-site.json"  # {"v": 1, "files": {name: [the SHA-256 that we gave it, …]}}


def write_folder(out: Path, files: Mapping[str, bytes]) -> None:
    try:
        _write(out, files)
    except OSError as error:
        raise ConfigError(f"{error.filename or out}: {error.strerror}") from None


def _write(out: Path, files: Mapping[str, bytes]) -> None:
    known = _read_manifest(out / MANIFEST)
    ours = {name: [found] for name in known if (found := _digest_on_disk(out, name)) in known[name]}
    if foreign := _obstacles(out, files.keys() - ours.keys()):
        raise ConfigError(
            "Nothing was written. These files are in the way, and the build did not make them as they are. "
            "Move them, or choose another folder:\n" + "\n".join(foreign)
        )
    digests = {name: [sha256(body).hexdigest()] for name, body in files.items()}
    out.mkdir(parents=True, exist_ok=True)
    # Old and new are both listed until the end, so that a build which is cut off can be run again.
    _write_manifest(out, {name: ours.get(name, []) + digests.get(name, []) for name in ours | digests})
    changed = [name for name in files if ours.get(name) != digests[name]]
    for folder in sorted(_folders_of(changed)):
        (out / folder).mkdir(exist_ok=True)
    for name in changed:
        _replace(out / name, files[name])
    for name in ours.keys() - files.keys():
        (out / name).unlink()
        with suppress(OSError):  # a folder that still holds something stays
            for folder in Path(name).parents[:-1]:
                (out / folder).rmdir()
    _write_manifest(out, digests)


def _replace(path: Path, body: bytes) -> None:
    """All at once: a server never sends half a file, and a build that is cut off leaves none."""
    draft = path.with_name(f".{token_hex(8)}.tmp")
    try:
        draft.write_bytes(body)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _folders_of(names: Iterable[str]) -> set[Path]:
    """Returns every folder on the way to these files, without the export's own."""
    innermost = {Path(folder) for name in names if (folder := name.rpartition("/")[0])}
    return innermost.union(*(folder.parents[:-1] for folder in innermost))


def _obstacles(out: Path, names: Collection[str]) -> list[str]:
    """Returns whatever already stands at these names, or where one of their folders should be."""
    found = [out / name for name in names if lexists(out / name)]
    for folder in _folders_of(names):
        path = out / folder
        if path.is_symlink() or (path.exists() and not path.is_dir()):
            found.append(path)
    return sorted(map(str, found))


def _digest_on_disk(out: Path, name: str) -> str:
    """Returns "" unless the name is that of an ordinary file inside the folder."""
    relative = Path(name)
    if relative.anchor or ".." in relative.parts:
        return ""
    path = out / relative
    if not path.is_file() or path.is_symlink():
        return ""
    return sha256(path.read_bytes()).hexdigest()


def _read_manifest(path: Path) -> dict[str, list[str]]:
    if not lexists(path):
        return {}
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        manifest = json.loads(path.read_bytes())
        if manifest["v"] == 1:
            return {name: list(filter(None, digests)) for name, digests in manifest["files"].items()}
    raise ConfigError(f"{path} is not a list of files that this release wrote. Build into an empty folder.")


def _write_manifest(out: Path, files: Mapping[str, list[str]]) -> None:
    # This gives each file a line, as `indent` would, and keeps Python's quick encoder.
    text = json.dumps({"v": 1, "files": files}, separators=(",\n", ": "), sort_keys=True)
    _replace(out / MANIFEST, text.encode())
