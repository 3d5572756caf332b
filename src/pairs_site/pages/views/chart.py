"""A bar chart of whole numbers and their chances, on a drawing of 320 by 132."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

_WIDTH, _MARGIN, _BASELINE, _TALLEST = 320, 12, 110, 80
_WIDEST_STEP = 40  # also the room for a marked value beyond the last bar
_MOST_BARS = 40  # more are too thin to keep apart, and become one outline
_OUTLINE_UNITS = 4  # to a unit of height, so that whole numbers are fine enough
_HALF_A_LETTER = 4


class Bar(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    marked: bool


class Tick(NamedTuple):
    x: float
    value: int


class Outline(NamedTuple):
    transform: str
    path: str


class Pointer(NamedTuple):
    path: str
    label_x: float


class Chart(NamedTuple):
    bars: list[Bar]
    outline: Outline | None
    ticks: list[Tick]
    pointer: Pointer | None


def lay_out(chances: Mapping[int, int | Fraction], marked: int | None, label: str) -> Chart:
    """`marked` is pointed out with the label, even beyond the last bar."""
    values = range(min(chances), max(chances) + 1)
    scale = _TALLEST / float(max(chances.values()))
    heights = {value: float(chances.get(value, 0)) * scale for value in values}
    beyond = marked is not None and marked > values[-1]
    room = _WIDTH - 2 * _MARGIN - (_WIDEST_STEP if beyond else 0)
    step = min(room / len(values), _WIDEST_STEP)
    left = _MARGIN + (room - step * len(values)) / 2

    def centre(value: int) -> float:
        return (
            left + step * len(values) + 28 if value > values[-1] else left + (value - values[0] + 0.5) * step
        )

    if len(values) <= _MOST_BARS:
        outline = None
        bars = [_bar(centre(value), step * 0.8, heights[value], value == marked) for value in chances]
    else:
        outline = _outline(list(heights.values()), left, step)
        bars = [_bar(centre(marked), max(step, 3), heights[marked] + 1, True)] if marked in heights else []

    digits_width = 20 if values[-1] < 100 else 28
    every = next(gap for gap in (1, 2, 5, 10, 20, 50, len(values)) if gap * step >= digits_width)
    ticked = [value for value in values if value % every == 0]
    pointer = None
    if marked is not None:
        pointer = _pointer(round(centre(marked), 1), heights.get(marked, 0), label)
        ticked += [marked] if beyond else []
    return Chart(bars, outline, [Tick(round(centre(value), 1), value) for value in ticked], pointer)


def _bar(centre: float, width: float, height: float, marked: bool) -> Bar:
    height = max(height, 1)  # however unlikely, a possible value has a bar that shows
    return Bar(
        x=round(centre - width / 2, 1),
        y=round(_BASELINE - height, 1),
        width=round(width, 1),
        height=round(height, 1),
        marked=marked,
    )


def _outline(heights: list[float], left: float, step: float) -> Outline:
    tops = "".join(f"V{int((height + 1) * _OUTLINE_UNITS)}h1" for height in heights)
    return Outline(f"matrix({step:.4f} 0 0 {-1 / _OUTLINE_UNITS} {left:.1f} {_BASELINE})", f"M0 0{tops}V0")


def _pointer(x: float, height: float, label: str) -> Pointer:
    half = _HALF_A_LETTER * len(label)
    path = f"M{x} 18h5l-4.5 7V{_BASELINE - 3 - height:.1f}h-1V25l-4.5-7z"
    return Pointer(path, label_x=min(max(x, half), _WIDTH - half))
