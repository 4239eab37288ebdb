"""Geometric tests for a tap, a slow writer's unfinished digit and a repeated attempt."""

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.strokes import Drawing, resample_stroke
from knn_gui.ui.widgets.canvas import CANVAS_SPAN

_MAX_PARTIAL_TURNING_DEGREES = 400
_EXTRA_STROKE_DEGREES = 180
_SEGMENTS_PER_SIDE = 8
"""Strokes are resampled this coarsely, so that jitter adds no turning."""
_MIN_REDRAW_COVERAGE = 0.7
_MAX_TAP_SIZE = 0.025 * CANVAS_SPAN


def is_tap(strokes: Drawing) -> bool:
    """Return whether `strokes` are a single dot, allowing for a finger's jitter."""
    return len(strokes) == 1 and bool(_compute_size(strokes).max() < _MAX_TAP_SIZE)


def is_possibly_partial(strokes: Drawing) -> bool:
    """Return whether the non-empty `strokes` are simple enough to be the start of a digit.

    The measure is their total absolute turning, plus 180° for each stroke after the first. The
    first stroke of a 4 has about 100°, and a smiley over 1,000°.
    """
    degrees = _EXTRA_STROKE_DEGREES * (len(strokes) - 1.0)
    spacing = max(_compute_size(strokes).max() / _SEGMENTS_PER_SIDE, 1)
    for stroke in strokes:
        steps = np.diff(resample_stroke(stroke, spacing), axis=0) @ [1, 1j]
        degrees += np.abs(np.angle(steps[1:] * steps[:-1].conj(), deg=True)).sum()
    return bool(degrees <= _MAX_PARTIAL_TURNING_DEGREES)


def is_redrawn(old_strokes: Drawing, new_strokes: Drawing) -> bool:
    """Return whether each drawing spans 70% of the width and height of both together.

    Of two parts of one digit, at least one is much narrower or shorter than the whole.
    """
    min_size = _MIN_REDRAW_COVERAGE * _compute_size(old_strokes + new_strokes)
    return all((_compute_size(part) > min_size).all() for part in (old_strokes, new_strokes))


def _compute_size(strokes: Drawing) -> NDArray[np.float64]:
    """Return the (2,) width and height of the bounding box."""
    return np.asarray(np.ptp(np.concatenate(strokes), axis=0), float)
