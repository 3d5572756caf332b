"""Copies libraries, pictures, fonts and emoji names out of their npm packages: `make vendor`."""

import hashlib
import json
import shutil
import subprocess
import tarfile
import tempfile
import tomllib
from pathlib import Path

import card_fonts

from pairs_site.decks.pictures import flag
from pairs_site.pages.language import load_languages
from pairs_site.sources.overlay import Sources
from pairs_site.themes.files import load_themes

ROOT = Path(__file__).parent.parent
MANIFEST = tomllib.loads((ROOT / ".tools/vendor.toml").read_text())
APACHE = Path("/usr/share/common-licenses/Apache-2.0")  # the picture package lacks its licence text
WIDTHS = ROOT / "src/pairs_site/pages/vendor/widths.json"
LANGUAGES = list(load_languages(Sources()))
EMOJI_IN_ANDROID_9 = 11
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


def noto_names() -> dict[str, str]:
    """Noto's name for each of ours."""
    ours = sorted([*theme_pictures("vendor/noto"), *MANIFEST["pictures"]["extra"]])
    return {name: MANIFEST["pictures"]["noto-names"].get(name, name) for name in ours}


def as_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, indent=0).encode()


def pictures(package: Files) -> Files:
    icons = json.loads(package["icons.json"])["icons"]
    files = {"LICENSE": APACHE.read_bytes()}
    for name, theirs in noto_names().items():
        body = icons[theirs]["body"]
        files[f"{name}.svg"] = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">{body}</svg>'.encode()
        )
    return files


def drawings(package: Files) -> Files:
    """The static file for each emoji that has one."""
    files = {theirs: f"vendor/noto/{name}.svg" for name, theirs in noto_names().items()}
    found = {
        "".join(chr(int(point, 16)) for point in points.split("-") if point != "fe0f"): files[name]
        for points, name in json.loads(package["chars.json"]).items()
        if name in files
    }
    found |= {flag(code): f"vendor/flags/{code}.svg" for code in sorted(theme_pictures("vendor/flags"))}
    return {"LICENSE": APACHE.read_bytes(), "drawings.json": as_json(found)}


def flags(package: Files) -> Files:
    """Outlined, or a white stripe would vanish into the card."""
    files = {"LICENSE": package["LICENSE"]}
    for code in theme_pictures("vendor/flags"):
        drawing, end, _ = package[f"flags/4x3/{code}.svg"].rpartition(b"</svg>")
        files[f"{code}.svg"] = drawing + FLAG_OUTLINE + end
    return files


def emoji_names(package: Files) -> Files:
    """Only from the arrows on: what comes before is punctuation."""
    files = {"LICENSE": package["LICENSE"]}
    for code in LANGUAGES:
        if source := package.get(f"annotations/{code}/annotations.json"):
            entries = json.loads(source)["annotations"]["annotations"].items()
            names = {sign: entry["tts"][0] for sign, entry in entries if sign >= "←" and "tts" in entry}
            keywords = {sign: "|".join(entry.get("default", ())) for sign, entry in entries if sign in names}
            files |= {f"{code}.json": as_json(names), f"{code}.keywords.json": as_json(keywords)}
    return files


def emoji_list(package: Files) -> Files:
    """Those that an old phone can draw, in Unicode's order."""
    entries = json.loads(package["data-by-emoji.json"]).items()
    old = [sign for sign, entry in entries if float(entry["emoji_version"]) <= EMOJI_IN_ANDROID_9]
    return {"LICENSE": package["LICENSE"], "android-9.json": as_json(old)}


def qr_encoder(package: Files) -> Files:
    """The module is renamed, because many file hosts do not send .mjs as a script."""
    return {"LICENSE": package["LICENSE"], "lean-qr.js": package["index.mjs"]}


def latin_font(package: Files) -> Files:
    parts = (package[f"files/andika-{part}-400-normal.woff2"] for part in ("latin", "latin-ext"))
    return {"LICENSE": package["LICENSE"], "latin.woff2": card_fonts.latin(*parts)}


def arabic_font(package: Files) -> Files:
    whole = package["files/noto-naskh-arabic-arabic-500-normal.woff2"]
    return {"LICENSE": package["LICENSE"], "arabic.woff2": card_fonts.arabic(whole)}


def write_widths() -> None:
    """Measures the fonts as they were copied, so the table cannot differ from what a browser gets."""
    fonts = (ROOT / "site/static/vendor" / script for script in ("latin", "arabic", "javanese"))
    table = card_fonts.widths(*(next(folder.glob("*.woff2")).read_bytes() for folder in fonts))
    WIDTHS.write_text(json.dumps(table, ensure_ascii=False) + "\n", encoding="utf-8")


RECIPES = {
    "latin-font": latin_font,
    "arabic-font": arabic_font,
    "qr-encoder": qr_encoder,
    "pictures": pictures,
    "drawings": drawings,
    "flags": flags,
    "emoji-names": emoji_names,
    "emoji-list": emoji_list,
}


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
    write_widths()


if __name__ == "__main__":
    main()
