"""Copies libraries, pictures, a font and emoji names out of their npm packages: `make vendor`."""

import hashlib
import json
import shutil
import subprocess
import tarfile
import tempfile
import tomllib
from pathlib import Path

from pairs_site.pages.language import load_languages
from pairs_site.pages.sources import Sources
from pairs_site.pages.theme_files import load_themes

ROOT = Path(__file__).parent.parent
MANIFEST = tomllib.loads((ROOT / ".tools/vendor.toml").read_text())
APACHE = Path("/usr/share/common-licenses/Apache-2.0")  # the picture package lacks its licence text
LANGUAGES = list(load_languages(Sources()))
FLAG_OUTLINE = b'<path fill="none" stroke="#767676" stroke-width="14" d="M0 0h640v480H0z"/>'

Files = dict[str, bytes]


def fetch(package: str, sha256: str) -> Files:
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


def theme_pictures(folder: str) -> set[str]:
    themes = load_themes(Sources(), LANGUAGES, _EveryFile()).values()
    paths = (Path(side.picture) for theme in themes for side in theme.sides)
    return {path.stem for path in paths if path.is_relative_to(folder)}


def pictures(package: Files) -> Files:
    icons = json.loads(package["icons.json"])["icons"]
    files = {"LICENSE": APACHE.read_bytes()}
    for name in [*theme_pictures("vendor/noto"), *MANIFEST["pictures"]["extra"]]:
        body = icons[MANIFEST["pictures"]["noto-names"].get(name, name)]["body"]
        files[f"{name}.svg"] = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">{body}</svg>'.encode()
        )
    return files


def flags(package: Files) -> Files:
    """Outlined, or a white stripe would vanish into the card."""
    files = {"LICENSE": package["LICENSE"]}
    for code in theme_pictures("vendor/flags"):
        drawing, end, _ = package[f"flags/4x3/{code}.svg"].rpartition(b"</svg>")
        files[f"{code}.svg"] = drawing + FLAG_OUTLINE + end
    return files


def emoji_names(package: Files) -> Files:
    """Only the short names, and only from the arrows on: what comes before is punctuation."""
    files = {"LICENSE": package["LICENSE"]}
    for code in LANGUAGES:
        if source := package.get(f"annotations/{code}/annotations.json"):
            entries = json.loads(source)["annotations"]["annotations"].items()
            names = {sign: entry["tts"][0] for sign, entry in entries if sign >= "←" and "tts" in entry}
            files[f"{code}.json"] = json.dumps(names, ensure_ascii=False, indent=0).encode()
    return files


RECIPES = {"pictures": pictures, "flags": flags, "emoji-names": emoji_names}


def main() -> None:
    for entry in MANIFEST["package"]:
        contents = fetch(entry["npm"], entry["sha256"])
        if "files" in entry:
            files = {Path(name).name: contents[name] for name in entry["files"]}
        else:
            files = RECIPES[entry["recipe"]](contents)
        files["SOURCE"] = f"{entry['npm']} (npm)\nsha256 {entry['sha256']}\n{entry['credit']}\n".encode()
        target = ROOT / entry["to"]
        shutil.rmtree(target, ignore_errors=True)
        target.mkdir(parents=True)
        for name, data in files.items():
            (target / name).write_bytes(data)


if __name__ == "__main__":
    main()
