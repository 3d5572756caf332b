"""Arithmetic on colours written as #rrggbb."""

from colorsys import hls_to_rgb, rgb_to_hls

WHITE, BLACK = "#ffffff", "#000000"
READABLE = 4.5  # WCAG's least contrast for text


def mix(colour: str, other: str, share: float) -> str:
    """With that share of the other."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in channels).hex()


def contrast(first: str, second: str) -> float:
    darker, lighter = sorted(map(_luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def is_dark(colour: str) -> bool:
    return contrast(colour, WHITE) > contrast(colour, BLACK)


def legible(colour: str, *, on: str, ratio: float = READABLE) -> str:
    """The colour, made lighter or darker until it stands out that much, or as much as it can."""
    far = WHITE if is_dark(on) else BLACK
    shades = (mix(colour, far, step / 50) for step in range(50))
    return next((shade for shade in shades if contrast(shade, on) >= ratio), far)


def deepened(colour: str, *, on: str, ratio: float) -> str:
    """Dark enough to stand out that much. It keeps its saturation, since black would turn a pastel to mud."""
    hue, lightness, saturation = rgb_to_hls(*(byte / 255 for byte in bytes.fromhex(colour[1:])))
    while contrast(colour, on) < ratio:
        lightness *= 0.95
        colour = "#" + bytes(round(255 * part) for part in hls_to_rgb(hue, lightness, saturation)).hex()
    return colour


def _luminance(colour: str) -> float:
    channels = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
