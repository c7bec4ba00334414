"""The student's result beside the expected one: as images, or as bars."""

import math
from dataclasses import dataclass

from PIL import Image

from warpbook.check.events import BufferShape
from warpbook.check.transcript import Comparison

RIGHT, NEVER_WRITTEN = 0, 3
_DIFFERENCE_COLOURS = [(225, 230, 236), (240, 170, 60), (214, 40, 57), (40, 44, 60)]
MOST_BARS = 1100


@dataclass(frozen=True)
class Images:
    theirs: Image.Image
    expected: Image.Image
    difference: Image.Image


@dataclass(frozen=True)
class Bars:
    """None stands for an element that was never written, or is not a number."""

    theirs: list[float | None]
    expected: list[float | None]
    difference: list[float | None]


def as_images(comparison: Comparison, shape: BufferShape) -> Images:
    size, channels = (shape.width, shape.height), shape.channels
    is_colour = shape.element_bytes == 1 and channels in (3, 4)
    finite = [value for value in comparison.expected if math.isfinite(value)] or [0]
    low, high = (0, 255) if is_colour else (min(finite), max(finite))

    def draw(values: list[float]) -> Image.Image:
        scale = 255 / (high - low or 1)
        levels = bytes(
            round(min(max((v - low) * scale, 0), 255)) if math.isfinite(v) else 0 for v in values
        )
        if is_colour:
            return Image.frombytes("RGBA"[:channels], size, levels).convert("RGB")
        return Image.frombytes("L", size, levels[::channels]).convert("RGB")

    states = comparison.states
    worst = (max(states[i : i + channels]) for i in range(0, len(states), channels))
    marks = bytes(level for state in worst for level in _DIFFERENCE_COLOURS[state])
    return Images(
        draw(comparison.actual), draw(comparison.expected), Image.frombytes("RGB", size, marks)
    )


def as_bars(comparison: Comparison) -> Bars:
    """A long array is shown around its first wrong element."""
    theirs: list[float | None] = []
    expected: list[float | None] = []
    difference: list[float | None] = []
    start = first_shown(comparison)
    for i in range(start, min(start + MOST_BARS, len(comparison.states))):
        got, wanted, state = comparison.actual[i], comparison.expected[i], comparison.states[i]
        is_known = state != NEVER_WRITTEN and math.isfinite(got - wanted)
        theirs.append(got if is_known else None)
        expected.append(wanted if math.isfinite(wanted) else None)
        difference.append(0 if state == RIGHT else got - wanted if is_known else None)
    return Bars(theirs, expected, difference)


def first_shown(comparison: Comparison) -> int:
    first_wrong = next((i for i, state in enumerate(comparison.states) if state != RIGHT), 0)
    return first_wrong // MOST_BARS * MOST_BARS
