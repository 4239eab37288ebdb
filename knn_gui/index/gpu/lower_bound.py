"""Prune references by a lower bound on the L1 distance that is one int8 matrix product.

Each feature's range is split into segments. With q_j and r_j the values clipped to segment j,
|q - r| = sum(|q_j - r_j|) >= sum(s_j * (r_j - q_j)) for any signs s_j. Taking s_j = +1 where q is
at or below the middle of the segment, and -1 elsewhere, is exact in every segment but q's own.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from knn_gui.index.backend import INDEX_BITS, FeatureMatrix
from knn_gui.index.batching import round_up_to_power_of_two
from knn_gui.index.gpu.brute_force import compute_l1, unpack_bytes
from knn_gui.index.gpu.selection import compact_mask, select_top_k
from knn_gui.index.runtime import Tensor, tf

BUCKET_COUNT = 512
CANDIDATE_CAPACITY = 2048
OVERFLOW = -1
"""The sort key of a query that has more than CANDIDATE_CAPACITY candidates."""
_SAMPLE_SIZE = 4096


@dataclass(frozen=True, eq=False)
class Segments:
    """Ranges of feature values. Each array is (segment_count, feature_count) uint8."""

    lower: NDArray[np.uint8]
    middle: NDArray[np.uint8]
    upper: NDArray[np.uint8]

    @classmethod
    def from_references(cls, references: FeatureMatrix, segment_count: int) -> Self:
        """Split each feature evenly between its 1st and 99th percentiles; ends reach 0 and 255."""
        sample = references[:: max(len(references) // _SAMPLE_SIZE, 1)]
        low, high = np.percentile(sample, [1, 99], axis=0)
        points = np.linspace(low, high, 2 * segment_count + 1).round().astype(np.uint8)
        points[0], points[-1] = 0, 255
        return cls(points[:-1:2], points[1::2], points[2::2])

    def clip_rows(self, rows: FeatureMatrix) -> NDArray[np.int8]:
        """Return (row_count, segment_count * feature_count) clipped values, less 128."""
        clipped = rows[:, None].clip(self.lower, self.upper)
        clipped -= 128
        return clipped.view(np.int8).reshape(len(rows), -1)


def prune_top_k(
    references: Tensor,
    clipped_references: Tensor,
    queries: Tensor,
    *,
    segments: Segments,
    row_count: int,
    k: int,
) -> Tensor:
    """Return (query_count, k) exact sort keys, or a row of OVERFLOW for a query to be scanned."""
    bounds = _compute_bounds(clipped_references, queries, segments)

    # Any k exact distances give a limit that the k-th nearest cannot exceed.
    pivots = _find_bucket_minima(bounds)
    pivot_distances = compute_l1(queries, tf.gather(references, pivots), pivots < row_count)
    limits = tf.cast(select_top_k(pivot_distances, k)[:, -1:] // 2**INDEX_BITS, tf.int32)

    is_candidate = (bounds <= limits) & (tf.range(references.shape[0]) < row_count)
    candidates, counts = compact_mask(is_candidate, CANDIDATE_CAPACITY)
    is_filled = tf.range(CANDIDATE_CAPACITY) < counts
    keys = select_top_k(compute_l1(queries, tf.gather(references, candidates), is_filled), k)
    # Slots are in index order, so replacing each by its reference's index keeps ties in order.
    slots = tf.cast(keys, tf.int32)
    keys += tf.cast(tf.gather(candidates, slots, batch_dims=1) - slots, tf.int64)
    return tf.where(counts <= CANDIDATE_CAPACITY, keys, OVERFLOW)


def _compute_bounds(clipped_references: Tensor, queries: Tensor, segments: Segments) -> Tensor:
    """Return (query_count, padded_row_count) int32 lower bounds."""
    query_count = queries.shape[0]
    values = tf.reshape(tf.stack(unpack_bytes(queries), axis=2), [query_count, 1, -1])
    signs = tf.where(values <= segments.middle, 1, -1)
    clipped = tf.minimum(tf.maximum(values, segments.lower), segments.upper) - 128
    flat_signs = tf.cast(tf.reshape(signs, [query_count, -1]), tf.int8)
    products = tf.matmul(flat_signs, clipped_references, transpose_b=True, output_type=tf.int32)
    return products - tf.reduce_sum(signs * clipped, axis=[1, 2])[:, None]


def _find_bucket_minima(bounds: Tensor) -> Tensor:
    """Return (query_count, BUCKET_COUNT) indices: the least bound among those of each residue.

    The position rides in the bound's low bits. An overflow there would only worsen the choice.
    """
    buckets = tf.reshape(bounds, [bounds.shape[0], -1, BUCKET_COUNT])
    radix = round_up_to_power_of_two(buckets.shape[1])
    minima = tf.reduce_min(buckets * radix + tf.range(buckets.shape[1])[:, None], axis=1)
    return tf.bitwise.bitwise_and(minima, radix - 1) * BUCKET_COUNT + tf.range(BUCKET_COUNT)
