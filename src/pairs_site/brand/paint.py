"""Works site.toml into the bundled style sheets and patterns, so that it costs no request."""

import re
from dataclasses import dataclass

from .colours import BLACK, WHITE, is_dark, legible, mix
from .palette import DARK, LIGHT, Palette, Scheme, text_on

_COLOUR = re.compile("#[0-9a-f]{6}")
_DARK_SCREEN = "screen and (prefers-color-scheme: dark)"
_CARD_BACKS = ".board > button::before, .fan > :first-child, .pile i"
_TOOL_DYES = "css/games/dyes/"
# An operator's logo may have any shape.
_LOGO_RULES = """
.game-page .brand { flex: none; }
.brand img { flex: none; width: auto; max-width: 6rem; }
.brand img, #related img { object-fit: contain; }
"""
_LONG_NAME_RULES = """
header.top h1, .top .brand { font-size: max(13px, min(3.4vw, 1.05rem)); }
"""


@dataclass(frozen=True, kw_only=True)
class Paint:
    palette: Palette
    has_logo: bool
    has_long_name: bool
    dyes_tools: bool

    def __call__(self, name: str, text: str) -> str:
        """The text of a bundled static file, in the operator's colours."""
        if name.startswith(_TOOL_DYES) and not self.dyes_tools:
            return ""
        swaps = self._swaps(name)
        text = _COLOUR.sub(lambda match: swaps.get(match[0], match[0]), text)
        if name == "css/_base.css":
            text += f"@media not {_DARK_SCREEN} {{ {_rules(self.palette.light, LIGHT)} }}"
            text += f"@media {_DARK_SCREEN} {{ {_rules(self.palette.dark, DARK)} }}"
            text += _LOGO_RULES * self.has_logo + _LONG_NAME_RULES * self.has_long_name
        return text

    def _swaps(self, name: str) -> dict[str, str]:
        """Each bundled shade of indigo and gold, with what takes its place."""
        light, deep = self.palette.light, self.palette.deep
        back = light.card_back
        swaps: dict[str, str] = {}
        if light.highlight != LIGHT.highlight:
            swaps |= {LIGHT.highlight: light.highlight, "#e9cf98": mix(light.highlight, WHITE, 0.5)}
        if name == "pictures/card-back.svg" and back != LIGHT.card_back:
            return swaps | {"#22325c": legible(back, on=WHITE), "#b4c2e4": mix(back, WHITE, 0.62)}
        if name == "pictures/kawung.svg" and self.palette != Palette():
            # One pattern lies on the footer and on the cards, by day and by night, so they show through it.
            lines = {} if is_dark(back) else {"#e9cf98": mix(back, BLACK, 0.45)}
            return swaps | lines | {"#35508f": "#ffffff24" if is_dark(back) else "#ffffff55"}
        if deep != LIGHT.header and name.startswith(("css/", "pictures/logo.svg")):
            whiter = {"#22325c": 0, "#2b4178": 0.08, "#4463ab": 0.22}
            swaps |= {old: mix(deep, WHITE, share) for old, share in whiter.items()}
        return swaps


def _rules(scheme: Scheme, usual: Scheme) -> str:
    """Only for what differs, so that an operator's own style sheet still decides the rest."""
    variables = {"gold": scheme.highlight}
    if (scheme.background, scheme.text) != (usual.background, usual.text):
        variables |= {
            "cloth": scheme.background,
            "paper": scheme.paper,
            "tint": scheme.tint,
            "line": mix(scheme.tint, scheme.text, 0.13),
            "edge": legible(scheme.tint, on=scheme.background, ratio=3.5),
            "ink": scheme.text,
            "soft": legible(mix(scheme.text, scheme.background, 0.3), on=scheme.tint),
        }
    if scheme.accent != usual.accent:
        variables |= {"accent": scheme.accent, "on-accent": text_on(scheme.accent), "warm": scheme.accent}
    rules = f":root {{ {''.join(f'--{name}: {colour};' for name, colour in variables.items())} }}"
    if is_dark(scheme.background) != is_dark(usual.background):
        rules += f":root {{ color-scheme: {'dark' if is_dark(scheme.background) else 'light'}; }}"
    if scheme.header != usual.header:
        ring = legible(scheme.highlight, on=scheme.header, ratio=3)
        rules += f".top, .bottom {{ --indigo: {scheme.header}; --gold: {ring}; }}"
        rules += f"header.top, footer.bottom, footer.bottom a {{ color: {text_on(scheme.header)}; }}"
    if (scheme.card_back, scheme.header) != (usual.card_back, usual.header):
        rules += f"{_CARD_BACKS} {{ --indigo: {scheme.card_back}; }}"
    return rules
