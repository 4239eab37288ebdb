"""Exact distances on the CPU: from queries to every reference, or to chosen references."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from knn_gui.index import runtime
from knn_gui.index.backend import PADDING_DISTANCE, FeatureMatrix, SortKeys, pack_sort_keys
from knn_gui.index.batching import (
    MAX_UNBATCHED_COUNT,
    map_batches,
    map_index_batches,
    pad_array,
    round_up,
    round_up_to_power_of_two,
)
from knn_gui.index.cpu.vectorization import compute_l1, insert_optimization_barrier
from knn_gui.index.runtime import ResidentArray, Tensor, run_kernel, tf

type RowReducer = Callable[[NDArray[np.int32]], NDArray[np.int32]]

_VECTOR_BYTES = 64
"""The widest vector register. Rows are padded to a multiple of it."""
_TILE_SIZE = 64
"""References that stay in the L1 cache while every query of a batch is compared with them."""
_BATCH_SIZE = 32
_GATHER_SIZE = 8192
_MIN_COMPILED_K = 64


class BruteForceSearch:
    """Owns the only copy of the references, padded with zeros to at least `capacity` rows."""

    def __init__(self, references: FeatureMatrix, capacity: int = 0) -> None:
        self.row_count, self.feature_count = references.shape
        padded_row_count = round_up(max(self.row_count, capacity), _TILE_SIZE)
        self.padded_references = ResidentArray(
            pad_array(references, padded_row_count, round_up(self.feature_count, _VECTOR_BYTES))
        )
        self._is_real_row = ResidentArray(np.arange(padded_row_count) < self.row_count)

    @property
    def references(self) -> FeatureMatrix:
        return self.padded_references.array[: self.row_count, : self.feature_count]

    def search(self, queries: FeatureMatrix, k: int) -> SortKeys:
        # Rounding k up lets nearby values share one compiled program.
        rounded_k = max(round_up_to_power_of_two(k), _MIN_COMPILED_K)
        arrays = self.padded_references, self._is_real_row
        run = partial(run_kernel, scan_top_k, *arrays, k=min(rounded_k, self._is_real_row.shape[0]))
        top_k = _map_query_batches(lambda batch: run(batch)[..., :k], queries)
        return pack_sort_keys(top_k[:, 0], top_k[:, 1])

    def compute_distances(
        self, queries: FeatureMatrix, reduce_rows: RowReducer = np.asarray
    ) -> NDArray[np.int32]:
        run = partial(run_kernel, scan_distances, self.padded_references)
        return _map_query_batches(
            lambda batch: reduce_rows(run(batch)[:, : self.row_count]), queries
        )

    def compute_distances_to(
        self, query: NDArray[np.uint8], indices: NDArray[np.integer]
    ) -> NDArray[np.int32]:
        run = partial(run_kernel, gather_distances, self.padded_references, query[None])
        return map_index_batches(run, indices.astype(np.int64), _GATHER_SIZE)


def _map_query_batches(
    kernel: Callable[[FeatureMatrix], NDArray[np.int32]], queries: FeatureMatrix
) -> NDArray[np.int32]:
    # Without XLA every difference is written to memory, so a batch would take too much of it.
    is_batched = runtime.is_xla_enabled and len(queries) > MAX_UNBATCHED_COUNT
    return map_batches(kernel, queries, _BATCH_SIZE if is_batched else 1)


def scan_distances(references: Tensor, queries: Tensor) -> Tensor:
    """Return (query_count, padded_row_count) distances."""
    tiles = tf.reshape(references, [-1, 1, _TILE_SIZE, references.shape[1]])
    distances = compute_l1(pad_queries(queries, references)[:, None], tiles)
    return tf.reshape(tf.transpose(distances, [1, 0, 2]), [queries.shape[0], -1])


def scan_top_k(references: Tensor, is_real_row: Tensor, queries: Tensor, *, k: int) -> Tensor:
    """Return (query_count, 2, k) distances and indices. `top_k` gives ties to the lower index."""
    distances = tf.where(is_real_row, scan_distances(references, queries), PADDING_DISTANCE)
    # XLA has a fast top_k only for float32, which is exact below 2**24.
    dtype = tf.float32 if 255 * queries.shape[1] < 2**24 else tf.int32
    negated, indices = tf.math.top_k(tf.cast(-distances, dtype), k)
    return tf.stack([-tf.cast(negated, tf.int32), indices], axis=1)


def gather_distances(references: Tensor, query: Tensor, indices: Tensor) -> Tensor:
    """Return the distances from a (1, feature_count) `query` to the references at `indices`."""
    return compute_l1(pad_queries(query, references), tf.gather(references, indices))


def pad_queries(queries: Tensor, references: Tensor) -> Tensor:
    padding = [[0, 0], [0, references.shape[1] - queries.shape[1]]]
    return insert_optimization_barrier(tf.pad(queries, padding))
