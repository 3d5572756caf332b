"""What a text's script tells: its language, and the name of a letter that stands alone."""

import re

from .pictures import drawing
from .sides import Kind, Side

JAVANESE = re.compile("[\ua980-\ua9df]")
ARABIC = re.compile("[\u0600-\u06ff\u0750-\u077f\ufb50-\ufdff\ufe70-\ufefc]")
_SCRIPTS = {"ar": ARABIC, "jv": JAVANESE}

_HIJAIYAH = (
    "ألف باء تاء ثاء جيم حاء خاء دال ذال راء زاي سين شين صاد ضاد "
    "طاء ظاء عين غين فاء قاف كاف لام ميم نون واو هاء همزة ياء"
)
_CARAKAN = "ha na ca ra ka da ta sa wa la pa dha ja ya nya ma ga ba tha nga"
_LETTER_NAMES = {
    **dict(zip("ابتثجحخدذرزسشصضطظعغفقكلمنوهءي", _HIJAIYAH.split(), strict=True)),
    **dict(zip("ꦲꦤꦕꦫꦏꦢꦠꦱꦮꦭꦥꦝꦗꦪꦚꦩꦒꦧꦛꦔ", _CARAKAN.split(), strict=True)),
}


def text_side(text: str, lang: str = "") -> Side:
    """`lang` is for a text whose language is known."""
    if text.isascii():
        return Side(Kind.TEXT, text, lang)
    side = Side(Kind.TEXT, text, lang or _language_of(text), picture=drawing(text))
    if name := _LETTER_NAMES.get(text.rstrip("ـ")):  # primers write هـ with a joining stroke
        # Few phones have a Javanese voice, and the Indonesian one can say these names.
        return side._replace(spoken=(("", name),), spoken_lang="id" if JAVANESE.match(text) else "")
    return side


def _language_of(text: str) -> str:
    """Empty unless all its letters are in one of the scripts."""
    for lang, script in _SCRIPTS.items():
        if script.search(text) and not any(map(str.isalpha, script.sub("", text))):
            return lang
    return ""
