"""Copies htmx, axe-core and the pictures out of their npm packages. Run it with `make vendor`."""

import hashlib
import json
import shutil
import subprocess
import tarfile
import tempfile
import tomllib
from pathlib import Path

from pairs_site.pages.language import DEFAULT, SOURCE
from pairs_site.pages.sources import Sources
from pairs_site.pages.theme_files import load_themes

ROOT = Path(__file__).parent.parent
MANIFEST = tomllib.loads((ROOT / ".tools/vendor.toml").read_text())
APACHE = Path("/usr/share/common-licenses/Apache-2.0")  # the picture package lacks its licence text


def fetch(package: str, sha256: str) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            ["npm", "pack", "--silent", package], cwd=folder, check=True, stdout=subprocess.DEVNULL
        )
        (archive,) = Path(folder).iterdir()
        if (found := hashlib.sha256(archive.read_bytes()).hexdigest()) != sha256:
            raise SystemExit(f"{package}: expected sha256 {sha256}, got {found}")
        with tarfile.open(archive) as tar:
            return {m.name.removeprefix("package/"): file.read() for m in tar if (file := tar.extractfile(m))}


class _EveryFile:
    """Lets a theme name a picture that has yet to be copied."""

    def __contains__(self, name: object) -> bool:
        return True


def theme_pictures() -> set[str]:
    themes = load_themes(Sources(), (DEFAULT, SOURCE), _EveryFile())
    paths = (Path(picture) for theme in themes.values() for picture in theme.pictures)
    return {path.stem for path in paths if path.is_relative_to("vendor/noto")}


def pictures(icons_json: bytes) -> dict[str, bytes]:
    icons = json.loads(icons_json)["icons"]
    files = {"LICENSE": APACHE.read_bytes()}
    for name in [*theme_pictures(), *MANIFEST["pictures"]["extra"]]:
        body = icons[MANIFEST["pictures"]["noto-names"].get(name, name)]["body"]
        files[f"{name}.svg"] = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">{body}</svg>'.encode()
        )
    return files


def main() -> None:
    for entry in MANIFEST["package"]:
        contents = fetch(entry["npm"], entry["sha256"])
        if "files" in entry:
            files = {Path(name).name: contents[name] for name in entry["files"]}
        else:
            files = pictures(contents["icons.json"])
        files["SOURCE"] = f"{entry['npm']} (npm)\nsha256 {entry['sha256']}\n{entry['credit']}\n".encode()
        target = ROOT / entry["to"]
        shutil.rmtree(target, ignore_errors=True)
        target.mkdir(parents=True)
        for name, data in files.items():
            (target / name).write_bytes(data)


if __name__ == "__main__":
    main()
