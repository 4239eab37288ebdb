"""Strokes, the polylines from pen-down to pen-up: validation, hashing and resampling."""

import sys
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import ArrayLike, NDArray

from knn_gui.errors import InputError

type Stroke = NDArray[np.float64]
"""Points as (n, 2) rows of x and y, in any units, with y pointing down."""

type Drawing = tuple[Stroke, ...]

MAX_COORDINATE = 1e100
MAX_STROKES = 10_000


def validate_iterable[Item](items: Iterable[Item], name: str) -> Iterator[Item]:
    """Return an iterator over `items`, or raise an `InputError` that refers to them as `name`."""
    try:
        return iter(items)
    except TypeError:
        raise InputError(f"{name} must be a list, not {type(items).__name__}") from None


def validate_drawing(strokes: Iterable[ArrayLike]) -> Drawing:
    """Return the non-empty `strokes` as (n, 2) float arrays. Raise `InputError` if malformed."""
    drawing = []
    for stroke_number, stroke in enumerate(validate_iterable(strokes, "a drawing"), start=1):
        if stroke_number > MAX_STROKES:
            raise InputError("has more than the limit of {:,} strokes", MAX_STROKES)
        try:
            points = np.asarray(stroke)
        except ValueError:
            points = np.array(None)  # A ragged sequence, which the shape check below rejects.
        if points.shape in {(0,), (0, 2)}:
            continue
        if points.shape[1:] != (2,) or points.dtype.kind not in "iuf":
            raise InputError("stroke {} must be a list of [x, y] pairs of numbers", stroke_number)
        is_integer, points = points.dtype.kind != "f", points.astype(np.float64)
        if not (is_integer or np.abs(points).max() <= MAX_COORDINATE):
            raise InputError(
                "stroke {} has a coordinate that is not a usable number (within ±{})",
                stroke_number,
                MAX_COORDINATE,
            )
        drawing.append(points)
    return tuple(drawing)


def hash_stroke(stroke: Stroke) -> int:
    """Return a hash of the coordinates, for use as a cache key."""
    return hash(stroke.tobytes())


def compute_arc_lengths(stroke: Stroke) -> NDArray[np.float64]:
    """Return the (n,) cumulative arc length at each point, starting at 0."""
    steps = stroke[1:] - stroke[:-1]
    return np.concatenate([[0.0], np.hypot(steps[:, 0], steps[:, 1]).cumsum()])


def resample_stroke(stroke: Stroke, spacing: float, max_count: int = sys.maxsize) -> Stroke:
    """Return (n, 2) points at uniform arc length along `stroke`, both ends included.

    They are at most `spacing` apart, unless that requires more than `max_count` points.
    """
    arc_lengths = compute_arc_lengths(stroke)
    count = min(int(np.ceil(arc_lengths[-1] / spacing)) + 1, max_count)
    samples = np.arange(count) * (arc_lengths[-1] / max(count - 1, 1))
    return np.column_stack([np.interp(samples, arc_lengths, axis) for axis in stroke.T])
