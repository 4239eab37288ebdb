"""Drawings concatenated into ragged arrays, so that each NumPy call processes a whole batch.

Results are bit-identical whichever other drawings are in the batch.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.strokes import Stroke

type ValueArray = NDArray[Any]

LENGTH_QUANTUM = 2.0**-30
"""The fixed-point unit of length, which makes cumulative sums exact at any offset in a batch."""

_BATCH_POINT_COUNT = 4000
"""With more points in a batch, the intermediate arrays would not fit the CPU cache."""
_MIN_POINTS_PER_DRAWING = _BATCH_POINT_COUNT // 128
"""A shorter drawing counts as this many points, which bounds the drawings in a batch."""


class RaggedIndex(NamedTuple):
    """A partition of an array's last axis into contiguous, non-empty groups."""

    sizes: NDArray[np.intp]
    first_indices: NDArray[np.intp]
    last_indices: NDArray[np.intp]

    @classmethod
    def from_sizes(cls, sizes: NDArray[np.intp]) -> Self:
        ends = sizes.cumsum()
        return cls(sizes, ends - sizes, ends - 1)

    def reduce_min(self, values: ValueArray) -> ValueArray:
        return np.minimum.reduceat(values, self.first_indices, axis=-1)

    def reduce_max(self, values: ValueArray) -> ValueArray:
        return np.maximum.reduceat(values, self.first_indices, axis=-1)

    def reduce_sum(self, values: ValueArray) -> ValueArray:
        return np.add.reduceat(values, self.first_indices, axis=-1)

    def repeat_values(self, values: ValueArray) -> ValueArray:
        """Return `values`, one per group, expanded to one per element."""
        return values.repeat(self.sizes, axis=-1)


class StrokeBatch:
    """The points of non-empty drawings, with their grouping into strokes and drawings."""

    def __init__(self, drawings: Sequence[Sequence[Stroke]]) -> None:
        strokes = list(chain.from_iterable(drawings))
        self.points_by_stroke = RaggedIndex.from_sizes(np.fromiter(map(len, strokes), np.intp))
        self.points = np.empty((2, self.points_by_stroke.last_indices[-1] + 1))
        """(2, point count): x and y. This is a copy, which callers may modify in place."""
        np.concatenate(strokes, out=self.points.T)
        self.strokes_by_drawing = RaggedIndex.from_sizes(np.fromiter(map(len, drawings), np.intp))
        self.points_by_drawing = RaggedIndex.from_sizes(
            np.add.reduceat(self.points_by_stroke.sizes, self.strokes_by_drawing.first_indices)
        )


def iterate_batch_slices(drawings: Sequence[Sequence[Stroke]]) -> Iterator[slice]:
    """Yield consecutive slices of `drawings` with about `_BATCH_POINT_COUNT` points each."""
    start = point_count = 0
    for stop, strokes in enumerate(drawings, start=1):
        point_count += max(sum(map(len, strokes)), _MIN_POINTS_PER_DRAWING)
        if point_count >= _BATCH_POINT_COUNT or stop == len(drawings):
            yield slice(start, stop)
            start, point_count = stop, 0


def compute_step_lengths(points: ValueArray, paths: RaggedIndex) -> ValueArray:
    """Return the (n,) distance to each of (2, n) `points` from its predecessor, in quanta.

    A path's first point gets 1 `LENGTH_QUANTUM`, so that cumulative sums keep paths distinct.
    """
    steps = points[:, 1:] - points[:, :-1]
    steps *= steps
    lengths = np.empty(points.shape[1])
    np.rint(np.sqrt(steps[0] + steps[1]) / LENGTH_QUANTUM, out=lengths[1:])
    lengths[paths.first_indices] = 1
    return lengths


def sample_arc_lengths(
    arc_lengths: ValueArray, paths: RaggedIndex, counts: NDArray[np.intp]
) -> ValueArray:
    """Return `counts[i]` uniformly spaced arc lengths on each path i, concatenated, in quanta.

    Both ends are included. `arc_lengths` is the cumulative sum of `compute_step_lengths`.
    """
    samples, starts = RaggedIndex.from_sizes(counts), arc_lengths[paths.first_indices]
    spacings = (arc_lengths[paths.last_indices] - starts) / np.maximum(counts - 1, 1)
    indices = np.arange(samples.last_indices[-1] + 1) - samples.repeat_values(samples.first_indices)
    offsets = np.rint(indices * samples.repeat_values(spacings))
    return np.asarray(offsets + samples.repeat_values(starts))
