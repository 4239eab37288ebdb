"""Online handwriting features: zoned histograms of pen direction, curvature and pen-up motion.

They hold what rasterization loses: a filled loop of a 9 still has a loop's curvature, and the flag
of a 1 is drawn upwards where the bar of a 7 is drawn horizontally.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.stroke_batch import (
    LENGTH_QUANTUM,
    StrokeBatch,
    ValueArray,
    compute_step_lengths,
    iterate_batch_slices,
    sample_arc_lengths,
)
from knn_gui.core.strokes import Drawing

_GRID_SIZE = 5
_DIRECTION_COUNT = 9
TRAJECTORY_FEATURE_COUNT = _GRID_SIZE**2 * (_DIRECTION_COUNT + 3)

_CELL_CENTRES = (np.arange(_GRID_SIZE) - _GRID_SIZE // 2)[:, None, None, None]
_ANGLES = np.arange(_DIRECTION_COUNT) * 2 * np.pi / _DIRECTION_COUNT
_DIRECTION_FILTERS = np.column_stack(
    [np.cos(_ANGLES), np.sin(_ANGLES), np.full(_DIRECTION_COUNT, -0.5)]
)
"""Maps (dx, dy, 1) to each bin's cosine less 0.5, which is positive within 60° of the bin."""


@dataclass(frozen=True)
class TrajectoryParameters:
    sample_count: int = 48
    """Directions sampled along a trajectory, at uniform arc length."""
    direction_stride: int = 3
    """The samples that one direction spans, which smooths the staircase of mouse coordinates."""
    grid_span_sigmas: float = 3.6
    """The side of the grid, in standard deviations of the trajectory's coordinates."""
    aspect_exponent: float = 0.25
    """1 gives both axes equal variance, which would flatten a 1's flag; 0 keeps the aspect."""
    min_aspect_ratio: float = 0.3
    """A narrower trajectory is stretched only as much as one of this ratio."""
    pooling_sigma_cells: float = 0.6
    """The width of the Gaussian that distributes a sample over the cells."""
    curvature_weight: float = 0.6
    """The weight of the two curvature channels, relative to the pen-up channel."""
    gain: float = 50
    """Scales the square roots of the histograms to the range of a byte."""
    max_continuation_gap: float = 0.1
    """In drawing sizes: a stroke that starts this near the previous one's end continues it."""


PARAMETERS = TrajectoryParameters()


def compute_trajectory_features(drawings: Sequence[Drawing]) -> NDArray[np.uint8]:
    """Return (n, 300) features of non-empty `drawings`.

    Each cell of a 5×5 grid has 9 direction bins, 2 for the signs of curvature and 1 for pen-up.
    """
    return measure_trajectories(drawings)[0]


def measure_trajectories(drawings: Sequence[Drawing]) -> tuple[NDArray[np.uint8], ValueArray]:
    """Return the features of non-empty `drawings`, and their (n, 2) stroke statistics.

    Those are the stroke count, and the pen-down length in drawing sizes. A stroke that starts
    within `max_continuation_gap` of the previous one's end is not counted.
    """
    features = np.empty((len(drawings), TRAJECTORY_FEATURE_COUNT), np.uint8)
    statistics = np.empty((len(drawings), 2))
    for rows in iterate_batch_slices(drawings):
        batch = StrokeBatch(drawings[rows])
        step_lengths = _normalize_points(batch)
        features[rows] = _compute_histograms(*_resample_trajectories(batch, step_lengths))
        statistics[rows, 0], statistics[rows, 1] = _compute_stroke_statistics(batch, step_lengths)
    return features, statistics


def _compute_stroke_statistics(
    batch: StrokeBatch, step_lengths: ValueArray
) -> tuple[ValueArray, ValueArray]:
    strokes, jumps = batch.strokes_by_drawing, step_lengths[batch.points_by_stroke.first_indices]
    lengths = batch.points_by_drawing.reduce_sum(step_lengths) - strokes.reduce_sum(jumps)
    lift_counts = strokes.reduce_sum(jumps > PARAMETERS.max_continuation_gap / LENGTH_QUANTUM)
    return 1 + lift_counts, lengths * LENGTH_QUANTUM


def _normalize_points(batch: StrokeBatch) -> ValueArray:
    """Fit each drawing to the unit square in place, and return the points' step lengths."""
    points, drawings = batch.points, batch.points_by_drawing
    points -= drawings.repeat_values(drawings.reduce_min(points))
    sizes = drawings.reduce_max(points).max(axis=0)
    points /= drawings.repeat_values(np.where(sizes, sizes, 1.0))
    # Rounding absorbs the floating-point error of scaling, so that equal shapes give equal bytes.
    return compute_step_lengths(points.round(6, out=points), drawings)


def _resample_trajectories(
    batch: StrokeBatch, step_lengths: ValueArray
) -> tuple[ValueArray, ValueArray]:
    """Return (2, n, samples) points at uniform arc length, pen-up moves included.

    Also return the (n, samples) cumulative pen-up length, in sample intervals.
    """
    points, drawings = batch.points, batch.points_by_drawing
    arc_lengths, jumps = step_lengths.cumsum(), np.zeros(len(step_lengths))
    stroke_starts = batch.points_by_stroke.first_indices
    jumps[stroke_starts] = step_lengths[stroke_starts]
    pen_up_lengths = jumps.cumsum()
    pen_up_lengths -= drawings.repeat_values(pen_up_lengths[drawings.first_indices])
    counts = np.full(len(drawings.sizes), PARAMETERS.sample_count + PARAMETERS.direction_stride)
    samples = sample_arc_lengths(arc_lengths, drawings, counts).reshape(len(counts), -1)
    resampled = np.array([np.interp(samples, arc_lengths, axis) for axis in points])
    intervals = np.maximum(samples[:, 1:2] - samples[:, :1], 1)
    return resampled, np.interp(samples, arc_lengths, pen_up_lengths) / intervals


def _compute_histograms(points: ValueArray, pen_up_lengths: ValueArray) -> ValueArray:
    """Return (n, 300) features from 0 to 255, for the output of `_resample_trajectories`."""
    points -= points.mean(axis=2, keepdims=True)
    sigmas = np.sqrt((points * points).mean(axis=2, keepdims=True))
    sizes = np.maximum(*sigmas)
    scales = np.where(sizes, sizes, 1.0)
    aspects = np.maximum(sigmas / scales, PARAMETERS.min_aspect_ratio) ** PARAMETERS.aspect_exponent
    points *= _GRID_SIZE / PARAMETERS.grid_span_sigmas / (aspects * scales)

    stride = PARAMETERS.direction_stride
    ends, starts = points[..., stride:], points[..., :-stride]
    dx, dy = ends - starts
    dx += (dx == 0) & (dy == 0)
    dx, dy = (dx, dy) / np.sqrt(dx * dx + dy * dy)
    pen_up = (pen_up_lengths[:, stride:] - pen_up_lengths[:, :-stride]) / stride
    # Curvature is the chord between consecutive unit directions, signed by their cross product.
    curvature, ddx, ddy = np.zeros_like(pen_up), dx[:, 1:] - dx[:, :-1], dy[:, 1:] - dy[:, :-1]
    chords = np.sqrt(ddx * ddx + ddy * ddy)
    curvature[:, 1:] = np.copysign(chords, dx[:, :-1] * dy[:, 1:] - dy[:, :-1] * dx[:, 1:])
    pen_down = 1 - pen_up
    curvature *= PARAMETERS.curvature_weight * pen_down
    bins = _DIRECTION_FILTERS @ np.array([dx * pen_down, dy * pen_down, pen_down]).reshape(3, -1)
    channels = np.concatenate([bins.reshape(-1, *pen_up.shape), [curvature, -curvature, pen_up]])
    channels = channels.clip(min=0)

    offsets = (ends + starts) / 2 - _CELL_CENTRES
    exponents = offsets * offsets / (-2 * PARAMETERS.pooling_sigma_cells**2)
    x_weights, y_weights = np.exp(exponents).swapaxes(0, 1)
    weights = (y_weights[:, None] * x_weights).reshape(-1, *pen_up.shape)
    histograms = (weights.swapaxes(0, 1) @ channels.transpose(1, 2, 0)).reshape(len(pen_up), -1)
    return np.asarray(np.minimum(np.sqrt(histograms) * (PARAMETERS.gain * (sizes > 0)), 255))
