"""The colours of site.toml, with those that follow from them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, replace
from typing import NamedTuple

from .colours import BLACK, READABLE, WHITE, contrast, deepened, is_dark, legible, mix

_PALE = 1.5  # a contrast with white below which a colour is too faint to make shades of


@dataclass(frozen=True, kw_only=True)
class Scheme:
    header: str
    card_back: str
    background: str
    text: str
    accent: str
    highlight: str

    @property
    def paper(self) -> str:
        """Panels, which lie a little lighter on the background."""
        return mix(self.background, WHITE, 0.05 if is_dark(self.background) else 0.7)

    @property
    def tint(self) -> str:
        return mix(self.background, self.text if is_dark(self.background) else self.accent, 0.11)


KEYS = tuple(field.name for field in fields(Scheme))

# As in css/_base.css.
LIGHT = Scheme(
    header="#22325c",
    card_back="#22325c",
    background="#fbf5e9",
    text="#232a41",
    accent="#2b4178",
    highlight="#e3a23b",
)
DARK = replace(LIGHT, background="#12172a", text="#f3ecdd", accent="#efbb62")


class Palette(NamedTuple):
    light: Scheme = LIGHT
    dark: Scheme = DARK
    deep: str = LIGHT.header  # for the games' boards, which carry pale text

    def poor_contrasts(self) -> Iterator[str]:
        for name, scheme in (("light", self.light), ("dark", self.dark)):
            for key, colour in (("text", scheme.text), ("accent", scheme.accent)):
                if (ratio := contrast(colour, scheme.background)) < READABLE:
                    better = legible(colour, on=scheme.background)
                    yield (
                        f"poor contrast in [{name}]: {key} {colour} on background {scheme.background} is "
                        f"{ratio:.2f} to 1, and reading needs {READABLE}; try {better}"
                    )


def make_palette(*, light: Mapping[str, str], dark: Mapping[str, str]) -> Palette:
    """What is left out is made to suit what is given."""
    given = [light.get(key) for key in ("header", "accent", "card_back")] if "header" in light else []
    main = next((colour for colour in given if colour and contrast(colour, WHITE) > _PALE), LIGHT.header)
    deep = deepened(main, on=LIGHT.background, ratio=7)
    day = replace(LIGHT, card_back=main)
    night = replace(DARK, accent=light.get("accent") or light.get("highlight") or DARK.accent)
    if main != LIGHT.header:
        day = replace(day, accent=deep, text=mix(deep, "#1c1c1c", 0.85))
        night = replace(night, background=mix(deep, "#0e0e0e", 0.86))
    day = _completed(day, light, accent_ratio=5.5)
    night = replace(night, header=day.header, card_back=day.card_back, highlight=day.highlight)
    return Palette(light=day, dark=_completed(night, dark, accent_ratio=7), deep=deep)


def _completed(usual: Scheme, given: Mapping[str, str], *, accent_ratio: float) -> Scheme:
    background = given.get("background", usual.background)
    suited = {
        "text": legible(usual.text, on=background, ratio=10),
        "accent": legible(usual.accent, on=background, ratio=accent_ratio),
    }
    return replace(usual, **(suited | dict(given)))


def text_on(colour: str) -> str:
    return legible(WHITE if is_dark(colour) else mix(colour, BLACK, 0.88), on=colour)
