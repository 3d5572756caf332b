"""The game as one HTML file, which asks for nothing."""

import json
from base64 import b64encode
from collections.abc import Iterable, Mapping
from hashlib import sha256
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from jinja2 import Environment
from markupsafe import Markup

from ..pages.assets import Assets
from ..pages.xml_text import xml_safe

_CONTENTS_SLOT = '"the contents go here"'

_SHEETS = (
    "css/front.css",
    "css/learning.css",
    "css/games/pairs-seats.css",
    "css/games/pairs-ending.css",
    "css/games/pairs-up.css",
    "css/practice.css",
    "css/child.css",
)
_SCRIPTS = ("vendor/htmx/htmx.min.js", "js/single-file.js", "js/sound.js")


def empty_file(env: Environment, assets: Assets, kit: Mapping[str, Any], styles: Iterable[str]) -> list[str]:
    """Returns the text before and after the cards and settings. The cards may bring any of `styles`."""
    style = "".join(map(assets.standalone_sheet, _SHEETS))
    scripts = [assets.named(name).body.decode() for name in _SCRIPTS]
    policy = (
        "default-src 'none'; img-src data:; font-src data:; base-uri 'none'; form-action 'none'; "
        f"style-src {' '.join(map(_hash, (style, *styles)))}; script-src {' '.join(map(_hash, scripts))}"
    )
    text = env.get_template("device/single_file.html").render(
        policy=policy,
        style=Markup(style),
        scripts=list(map(Markup, scripts)),
        logo=assets.named("pictures/logo.svg").data_url,
        kit=_json(kit),
        contents=Markup(_CONTENTS_SLOT),
    )
    return text.split(_CONTENTS_SLOT, 1)


def filled_file(
    halves: list[str],
    *,
    query: str,
    cards: Mapping[str, Any],
    pictures: Mapping[str, str],
    styles: list[str],
    scorm: bool,
) -> str:
    """`pictures` holds a data: address for each that the cards name, and `styles` has their sheets."""
    before, after = halves
    contents = {"query": query, "cards": cards, "pictures": pictures, "styles": styles, "scorm": scorm}
    return before + str(_json(contents)) + after


def scorm_package(file: str, *, manifest: str) -> bytes:
    package = BytesIO()
    with ZipFile(package, "w", ZIP_DEFLATED) as archive:
        archive.writestr("imsmanifest.xml", xml_safe(manifest))
        archive.writestr("index.html", file)
    return package.getvalue()


def _json(value: Any) -> Markup:
    """Inside a script element, only "</" and "<!" mean anything to the HTML parser."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return Markup(text.replace("</", "<\\/").replace("<!", "\\u003c!"))


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
