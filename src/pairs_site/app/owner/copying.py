"""`pairs-site copy`: copies a bundled page into the owner's folder, for her to edit."""

from pathlib import Path

from ...brand.site_file import load_brand
from ...pages.content import bundled_file
from ...pages.language import load_languages
from ...settings import ConfigError
from ...sources.language_codes import DEFAULT, language_code
from ...sources.nearest import nearest
from ...sources.overlay import BUNDLED, Sources
from .writing import write_new


def copy_page(key: str, site_dir: Path) -> None:
    """A language that has no bundled text gets the Indonesian one, to translate."""
    key = _bundled_key(key)
    for code in _published_languages(site_dir):
        original = bundled_file(code, key)
        if not original.exists():
            original = bundled_file(DEFAULT, key)
        write_new(_folder_of(code, site_dir) / original.name, original.read_bytes())


def _bundled_key(written: str) -> str:
    keys = sorted(path.stem for path in (BUNDLED / "site/content" / DEFAULT).glob("*.md"))
    key = written.strip().lower().removesuffix(".md")
    if key not in keys:
        raise ConfigError(
            f"No bundled page has the key {written!r}; the nearest is {nearest(key, keys)!r}. "
            f"The keys are {', '.join(keys)}."
        )
    return key


def _published_languages(site_dir: Path) -> list[str]:
    sources = Sources(site_dir)
    languages = load_languages(sources)
    chosen = load_brand(sources, languages).offer.languages
    if sources.problems:
        raise ConfigError("\n".join(map(str, sources.problems)))
    return [code for code in languages if code in chosen or not chosen]


def _folder_of(code: str, site_dir: Path) -> Path:
    """Returns the folder that she has already, since pt-BR may also be spelled pt_BR."""
    for folder in site_dir.glob("content/*"):
        if language_code(folder.name) == code:
            return folder
    return site_dir / "content" / code
