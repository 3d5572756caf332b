"""What the names of an operator's folders and pictures mean."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from os import fsencode
from pathlib import Path

from ..decks.link import CONTROL_CHARACTER, MAX_SIDE, MAX_TITLE, tidy

# Also formats that are not supported, so that `check` says why such a file is missing from the game.
PICTURE_SUFFIX = re.compile(r"(?:\.(?:svg|png|webp|jpe?g|jfif|hei[cf]|avif|gif|bmp|tiff?))+$", re.IGNORECASE)

_COPY_MARK = re.compile(r"(?: ?\(\d+\)| - (?:Copy|Salin|Salinan)| copy(?: \d+)?)+$")


def theme_id(folder_name: str) -> str:
    plain = unicodedata.normalize("NFKD", folder_name).encode("ascii", "ignore").decode()
    if words := re.findall("[a-z0-9]+", plain.lower()):
        return "-".join(words)
    return f"theme-{sha256(fsencode(tidy(folder_name))).hexdigest()[:6]}"


def theme_label(folder_name: str) -> str:
    """A hyphen stands for a space, except in a doubled word such as "buah-buahan"."""
    spaced = re.sub(r"\b(\w{3,})-(?=\1)|-", lambda match: match[0] if match[1] else " ", folder_name)
    label = _words(spaced)[:MAX_TITLE].strip() or theme_id(folder_name)
    return label[0].upper() + label[1:]


def picture_names(paths: Sequence[Path]) -> dict[Path, str]:
    """A copy, such as "kucing (1).png", has its original's name. A numbered series keeps its numbers."""
    written = {path: _words(PICTURE_SUFFIX.sub("", path.name)) for path in paths}
    bare = {path: _COPY_MARK.sub("", name) or name for path, name in written.items()}
    originals = {name.casefold() for name in written.values()}
    sharing = Counter(name.casefold() for name in bare.values())
    return {
        path: name if name.casefold() in originals or sharing[name.casefold()] == 1 else written[path]
        for path, name in bare.items()
    }


def _words(name: str) -> str:
    return tidy(CONTROL_CHARACTER.sub(" ", name).replace("_", " "))[:MAX_SIDE].strip()
