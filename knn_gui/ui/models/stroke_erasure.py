"""Cut the parts of strokes that lie under the eraser, or inside a mark's box."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.boxes import Box
from knn_gui.core.reading import Mark
from knn_gui.core.strokes import Drawing, Stroke, compute_arc_lengths

_SAMPLE_SPACING = 2
"""In drawing units. A stroke is tested for erasure at this spacing along its length."""
_MIN_REMNANT_LENGTH = 16
"""In drawing units. A shorter remnant is erased too, because it would be read as a point."""

type Region = Callable[[Stroke], NDArray[np.bool_]]
"""Returns whether each of (n, 2) points is inside."""


def erase_along_segment(strokes: Drawing, segment: Stroke, radius: float) -> Drawing:
    """Return `strokes` without the ink within `radius` of the (2, 2) `segment`.

    If no ink is that near, return the same tuple.
    """
    start, direction = segment[0], segment[1] - segment[0]
    low, high = segment.min(axis=0) - radius, segment.max(axis=0) + radius

    def is_inside(points: Stroke) -> NDArray[np.bool_]:
        fractions = ((points - start) @ direction / max(direction @ direction, 1e-9)).clip(0, 1)
        return np.asarray(np.hypot(*(points - start - fractions[:, None] * direction).T) <= radius)

    remnants: list[Stroke] = []
    for stroke in strokes:
        is_near = (stroke.max(axis=0) >= low).all() and (stroke.min(axis=0) <= high).all()
        remnants += _cut_stroke(stroke, is_inside) if is_near else [stroke]
    return strokes if list(map(id, remnants)) == list(map(id, strokes)) else tuple(remnants)


def erase_mark(strokes: Drawing, mark: Mark, marks: Sequence[Mark]) -> Drawing:
    """Return `strokes` without `mark`. A stroke that it shares with others of `marks` is cut."""
    shared_indices = {i for other in marks if other is not mark for i in other.component_indices}
    box = Box(*mark.box).add_margin(_SAMPLE_SPACING)

    def is_inside(points: Stroke) -> NDArray[np.bool_]:
        return np.asarray(((points >= box[:2]) & (points <= box[2:])).all(axis=1))

    remnants: list[Stroke] = []
    for index, stroke in enumerate(strokes):
        if index not in mark.component_indices:
            remnants.append(stroke)
        elif index in shared_indices:
            remnants += _cut_stroke(stroke, is_inside)
    return tuple(remnants)


def _cut_stroke(stroke: Stroke, is_inside: Region) -> Iterator[Stroke]:
    """Yield the parts of `stroke` outside the region, or `stroke` itself if none is inside."""
    lengths = compute_arc_lengths(stroke)

    def interpolate_points(positions: NDArray[np.floating]) -> Stroke:
        return np.column_stack([np.interp(positions, lengths, values) for values in stroke.T])

    samples = np.linspace(0, lengths[-1], int(lengths[-1] / _SAMPLE_SPACING) + 2)
    is_kept = ~is_inside(interpolate_points(samples))
    if is_kept.all():
        yield stroke
        return
    for first, stop in np.flatnonzero(np.diff(is_kept, prepend=False, append=False)).reshape(-1, 2):
        start, end = samples[first], samples[stop - 1]
        if end - start >= _MIN_REMNANT_LENGTH:
            vertices = lengths[(lengths > start) & (lengths < end)]
            yield interpolate_points(np.concatenate([[start], vertices, [end]]))
