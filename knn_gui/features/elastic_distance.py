"""The reranking distance: an image distortion model on gradient orientations.

Each pixel holds the orientation of the outline there, whatever the pen's width. Each patch of the
query takes its least L1 distance to the reference over small shifts. The patches are combined by
an L4 norm, so the worst count the most.
"""

import operator
from dataclasses import dataclass
from functools import partial, reduce

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.mnist_frame import Images
from knn_gui.features.gradients import (
    bin_orientations,
    compute_gaussian_weights,
    compute_sobel_gradients,
)
from knn_gui.features.matcher import CANDIDATE_COUNT
from knn_gui.features.moment_normalization import NormalizationParameters, normalize_moments
from knn_gui.index.batching import map_batches, pad_array
from knn_gui.index.cpu.vectorization import insert_optimization_barrier, sum_as_int16
from knn_gui.index.runtime import Tensor, run_kernel, tf


@dataclass(frozen=True)
class ElasticParameters:
    normalization = NormalizationParameters(
        side_pixels=26, span_pixels=22.5, deslant_fraction=0.8, aspect_exponent=0.9
    )
    bin_count: int = 8
    magnitude_floor: float = 0.1
    """The gradient magnitude at which an edge counts half."""
    edge_level: int = 86
    """A pixel's bins sum to at most 1.48 times this, so the L1 between two pixels fits a byte."""
    max_shift_pixels: int = 2
    shift_cost: int = 100
    """The distance added for each squared pixel of shift."""
    patch_sigma_pixels: float = 1.4
    gain: float = 0.47
    """Puts the result at about three quarters of the distance between gradient histograms."""

    @property
    def shifts(self) -> NDArray[np.int_]:
        """The shifts that are tried along each axis, in pixels."""
        return np.arange(-self.max_shift_pixels, self.max_shift_pixels + 1)


PARAMETERS = ElasticParameters()
_WEIGHT_BITS = 5


def compute_elastic_distances(queries: Images, candidates: Images) -> NDArray[np.int32]:
    """Return (m, c) distances from (m, 28, 28) `queries` to their (m, c, 28, 28) `candidates`."""
    groups = pad_array(np.hstack([queries[:, None], candidates]), len(queries), 1 + CANDIDATE_COUNT)
    distances = map_batches(partial(run_kernel, _compare_with_first), groups, batch_size=1)
    return distances[:, 1 : 1 + candidates.shape[1]]


def _compare_with_first(images: Tensor) -> Tensor:
    """Return (m, n) distances from the first to each image, in each row of (m, n, 28, 28)."""
    flat_images = tf.reshape(images, [-1, *images.shape[2:]])
    dx, dy = compute_sobel_gradients(normalize_moments(flat_images, PARAMETERS.normalization))
    magnitudes = tf.sqrt(dx * dx + dy * dy) + PARAMETERS.magnitude_floor
    scales = insert_optimization_barrier(PARAMETERS.edge_level / magnitudes)
    responses = bin_orientations(dx, dy, PARAMETERS.bin_count) * scales
    edges = insert_optimization_barrier(_floor_to_uint8(responses))
    edges = tf.reshape(edges, [*edges.shape[:2], -1, *images.shape[:2]])
    patches = _pool_patch_distances(_compute_block_distances(edges))
    shift_costs = (PARAMETERS.shift_cost * PARAMETERS.shifts**2).tolist()
    for shift_axis in (0, 1):
        patches = reduce(
            tf.minimum, map(operator.add, tf.unstack(patches, axis=shift_axis), shift_costs)
        )
    squares = tf.square(tf.cast(tf.reshape(patches, [-1, *images.shape[:2]]), tf.float32))
    norms = tf.sqrt(tf.sqrt(tf.reduce_mean(insert_optimization_barrier(squares * squares), axis=0)))
    return tf.cast(norms * PARAMETERS.gain, tf.int32)


def _compute_block_distances(edges: Tensor) -> Tensor:
    """Return (y shift, y, x shift, x, m * n) L1 distances of 2×2 blocks, for each query shift.

    `edges` is (y, bin, x, m, n), with the query first along n.
    """
    margin, shifts = PARAMETERS.max_shift_pixels, PARAMETERS.shifts
    padding = [[margin] * 2, [0, 0], [margin] * 2, [0, 0], [0, 0]]
    references = insert_optimization_barrier(tf.pad(edges, padding))
    side, starts = references.shape[0], (margin - shifts).tolist()
    # Shifting the one query costs far less than shifting every reference.
    query = tf.pad(references[..., :1], padding)
    query = tf.stack([query[:, :, left : left + side] for left in starts], axis=2)
    flat = insert_optimization_barrier(tf.reshape(query, [-1]))
    stride = query.shape[1:].num_elements()
    flat = tf.concat([flat[top * stride : (top + side) * stride] for top in starts], axis=0)
    query = tf.reshape(insert_optimization_barrier(flat), [len(shifts), side, *query.shape[1:]])

    # |a - b| = a + b - 2·min(a, b). Intermediate bytes may wrap around, but the result fits.
    query_bins = tf.unstack(query, axis=2)
    reference_bins = tf.unstack(references[:, :, None], axis=1)
    query_totals = insert_optimization_barrier(reduce(tf.add, query_bins))
    totals = query_totals + insert_optimization_barrier(reduce(tf.add, reference_bins))
    distances = totals - 2 * reduce(tf.add, map(tf.minimum, query_bins, reference_bins))
    blocks = tf.reshape(distances, [len(shifts), side // 2, 2] * 2 + [-1])
    return sum_as_int16(blocks[:, :, y, :, :, x] for y in (0, 1) for x in (0, 1))


def _pool_patch_distances(blocks: Tensor) -> Tensor:
    """Return the same for overlapping Gaussian patches, which move with the query."""
    shifts = PARAMETERS.shifts
    weights = compute_gaussian_weights(2 * shifts, shifts, PARAMETERS.patch_sigma_pixels)
    taps = (
        np.rint(weights / weights.sum(axis=1, keepdims=True) * 2**_WEIGHT_BITS).astype(np.int16).T
    )
    count = blocks.shape[1] - PARAMETERS.max_shift_pixels
    padded = tf.pad(blocks, [[0, 0], [1, 1], [0, 0], [1, 1], [0, 0]])
    y_taps = enumerate(taps[:, :, None, None, None, None])
    rows = sum_as_int16(tap * padded[:, top : top + count] for top, tap in y_taps)
    rows = tf.bitwise.right_shift(rows, _WEIGHT_BITS)
    x_taps = enumerate(taps[:, :, None, None])
    return sum_as_int16(tap * rows[:, :, :, left : left + count] for left, tap in x_taps)


def _floor_to_uint8(levels: Tensor) -> Tensor:
    """Return the low bits of `floor(levels) + 2**23`. A plain cast would range-check each value."""
    return tf.cast(tf.bitcast(tf.floor(levels) + 2.0**23, tf.int32), tf.uint8)
