"""The geometry of drawn sides. Each fills a square from -50 to 50, with y pointing down."""

from math import cos, sin, tau
from typing import NamedTuple

_PIE_RADIUS = 46


class Shape(NamedTuple):
    path: str
    color: str


class Slice(NamedTuple):
    path: str
    shaded: bool


class Hands(NamedTuple):
    """In degrees, clockwise from twelve."""

    hour: float
    minute: float


def _point(turn: float, radius: float) -> tuple[float, float]:
    """So much of a turn, clockwise from the top."""
    return round(radius * sin(turn * tau), 1), round(-radius * cos(turn * tau), 1)


def _at(turn: float, radius: float) -> str:
    return "{:zg} {:zg}".format(*_point(turn, radius))


def _polygon(*radii: float, start: float = 0) -> str:
    """A corner at each radius, evenly spaced."""
    return f"M{'L'.join(_at(start + n / len(radii), radius) for n, radius in enumerate(radii))}Z"


_RED, _ORANGE, _YELLOW, _GREEN = "#ef5b50", "#f79a3e", "#fbd23c", "#58b968"
_TEAL, _BLUE, _PURPLE, _PINK = "#45c2c0", "#569df0", "#a982dd", "#f58cb8"

SHAPES = {
    "circle": Shape("M-42 0A42 42 0 0 1 42 0A42 42 0 0 1-42 0Z", _RED),
    "oval": Shape("M-46 0A46 27 0 0 1 46 0A46 27 0 0 1-46 0Z", _GREEN),
    "semicircle": Shape("M-45 22A45 45 0 0 1 45 22Z", _ORANGE),
    "triangle": Shape("M0 -40L45 38L-45 38Z", _GREEN),
    "square": Shape("M-37 -37L37 -37L37 37L-37 37Z", _BLUE),
    "rectangle": Shape("M-46 -24L46 -24L46 24L-46 24Z", _ORANGE),
    "rhombus": Shape(_polygon(46, 30, 46, 30), _TEAL),
    "trapezoid": Shape("M-23 -27L23 -27L46 27L-46 27Z", _PURPLE),
    "pentagon": Shape(_polygon(*[45] * 5), _ORANGE),
    "hexagon": Shape(_polygon(*[46] * 6, start=1 / 12), _TEAL),
    "octagon": Shape(_polygon(*[46] * 8, start=1 / 16), _PINK),
    "star": Shape(_polygon(*[47, 20] * 5), _YELLOW),
    "heart": Shape("M0 42C-72-8-30-62 0-24C30-62 72-8 0 42Z", _PINK),
    "crescent": Shape("M26-38A43 43 0 1 0 26 38A39 39 0 0 1 26-38Z", _YELLOW),
    "arrow": Shape("M-44-14H6V-36L45 0L6 36V14H-44Z", _BLUE),
    "plus": Shape("M-14-42H14V-14H42V14H14V42H-14V14H-42V-14H-14Z", _RED),
    "lightning": Shape("M14-46L-30 8H-4L-14 46L30-10H4Z", _ORANGE),
    "cube": Shape("M-40-20L-20-40H40V20L20 40H-40ZM-40-20H20V40M20-20L40-40", _PURPLE),
    "cone": Shape("M0-45L34 31A34 12 0 0 1-34 31ZM-34 31A34 12 0 0 1 34 31", _YELLOW),
    "cylinder": Shape("M-30-32A30 12 0 0 1 30-32V32A30 12 0 0 1-30 32ZM30-32A30 12 0 0 1-30-32", _BLUE),
}
NUMERALS = {hour: _point(hour / 12, 38) for hour in range(1, 13)}  # where each stands on a clock


def slices(fraction: str) -> list[Slice]:
    shaded, count = map(int, fraction.split("/"))
    corners = [_at(n / count, _PIE_RADIUS) for n in range(count + 1)]
    arc = f"A{_PIE_RADIUS} {_PIE_RADIUS} 0 0 1"
    return [Slice(f"M0 0L{corners[n]}{arc} {corners[n + 1]}Z", shaded=n < shaded) for n in range(count)]


def hands(time: str) -> Hands:
    hour, minute = map(int, time.split(":"))
    return Hands(hour=hour % 12 * 30 + minute / 2, minute=minute * 6)
