"""Axis-aligned bounding boxes, and measurements of sets of them."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

type Boxes = NDArray[np.float64]
"""(n, 4) rows of left, top, right and bottom, or (4,) for one box. The y axis points down."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def size(self) -> float:
        return max(self.width, self.height)

    @property
    def centre_x(self) -> float:
        return (self.left + self.right) / 2

    def add_margin(self, margin: float) -> Box:
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)


def merge_boxes(boxes: Iterable[Sequence[float]]) -> Box:
    """Return the bounding box of one or more `boxes`."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def estimate_text_height(boxes: Boxes) -> float:
    """Return the weighted median height of (n, 4) `boxes`, in their units. It is always positive.

    A box's weight grows with its area, so dots and captions have little effect. If every box is
    flat, return the largest width, or 1 if that is 0.
    """
    sides = sorted((bottom - top, right - left) for left, top, right, bottom in boxes.tolist())
    max_height, max_side = sides[-1][0], max(map(max, sides))
    if not max_height > max_side / 100:
        return float(max_side) or 1.0
    # The width is capped for long bars, and padded for a "1", which has almost no area.
    weights = (h / max_height * (min(w, 2 * h) + 0.4 * h) for h, w in sides)
    cumulative_weights = list(accumulate(weights))
    return float(sides[bisect_left(cumulative_weights, cumulative_weights[-1] / 2)][0])
