"""Prune references on the CPU by a lower bound on the L1 distance.

Summing features in groups can only shrink the distance between two rows. Any k references, scored
exactly, give a limit that the k-th nearest cannot exceed. A reference whose bound is above that
limit can neither win nor tie, so only the others are scored.
"""

from functools import cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from knn_gui.index import runtime
from knn_gui.index.backend import FeatureMatrix, SortKeys
from knn_gui.index.batching import (
    MAX_UNBATCHED_COUNT,
    map_batches,
    map_index_batches,
    pad_array,
    round_up,
)
from knn_gui.index.cpu import pruning_kernels as kernels
from knn_gui.index.cpu.brute_force import BruteForceSearch
from knn_gui.index.cpu.feature_groups import learn_feature_groups
from knn_gui.index.runtime import Kernel, ResidentArray, run_kernel

_BATCH_SIZE = 32
_SAMPLE_SIZE = 2048
_ACCUMULATOR_HEADROOM = 1.3
_GROUP_COUNT = 64
_LARGE_ROW_COUNT, _LARGE_INDEX_GROUP_COUNT = 2**18, 40
"""The sums of so many rows no longer fit the CPU's cache, so fewer groups are faster."""
_MIN_BUCKET_COUNT = 256
_MAX_LANE_COUNT = 256
_SCORING_BATCH_SIZE = 8192
_TYPICAL_K, _MAX_K = 32, 128
_MIN_ROW_COUNT, _MAX_ROW_COUNT = 8193, 2**30 // _BATCH_SIZE - 1
_MAX_FEATURE_COUNT = 4096
_MAX_CONSECUTIVE_FAILURES = 3
_RETRY_INTERVAL = 8


def is_pruning_supported(row_count: int, feature_count: int, k: int) -> bool:
    return (
        _MIN_ROW_COUNT <= row_count <= _MAX_ROW_COUNT
        and 2 * _GROUP_COUNT <= feature_count <= _MAX_FEATURE_COUNT
        and k <= _MAX_K
        and runtime.is_xla_enabled
    )


def plan_pruning(query_count: int, k: int) -> tuple[int, int]:
    """Return the batch size and the rounded k, which together identify the compiled kernels."""
    batch_size = _BATCH_SIZE if query_count > MAX_UNBATCHED_COUNT else 1
    return batch_size, _TYPICAL_K if k <= _TYPICAL_K else _MAX_K


class LowerBoundSearch:
    """Holds the references' group sums, assigned to buckets round-robin.

    The reference with the least bound in each bucket is scored first, to give the limit.
    Round-robin separates similar adjacent references, so that most of the nearest are among those.
    """

    def __init__(self, brute_force: BruteForceSearch) -> None:
        self._references, self._failure_count = brute_force.padded_references, 0
        self._feature_count = brute_force.feature_count
        rows = self._references.array[: brute_force.row_count]
        group_count = _GROUP_COUNT if len(rows) < _LARGE_ROW_COUNT else _LARGE_INDEX_GROUP_COUNT
        group_ids = learn_feature_groups(brute_force.references, group_count)
        membership = np.eye(group_count, dtype=np.float32)[group_ids]
        self._membership = ResidentArray(pad_array(membership, rows.shape[1]))
        self._step = _choose_step(brute_force.references, membership)
        sum_groups = partial(run_kernel, kernels.sum_groups, self._membership, step=self._step)
        sums = map_batches(sum_groups, rows, batch_size=4096)

        lane_count = min(len(rows) // _MIN_BUCKET_COUNT // 32 * 32, _MAX_LANE_COUNT)
        padded_count = round_up(len(rows), lane_count)
        half_totals = np.full(padded_count, kernels.PADDING_HALF_TOTAL, np.int16)
        half_totals[: len(rows)] = sums.sum(axis=1) // 2
        shape = lane_count, padded_count // lane_count, -1
        self._sums, self._half_totals = (
            ResidentArray(array.reshape(shape).transpose(1, 2, 0).copy())
            for array in (pad_array(sums, padded_count), half_totals)
        )

    def search(self, queries: FeatureMatrix, k: int) -> SortKeys | None:
        """Return (query_count, k) sort keys, or None if a scan of these queries is faster."""
        # On data where the bound keeps failing, trying it only at intervals wastes little.
        self._failure_count += 1
        if (
            self._failure_count > _MAX_CONSECUTIVE_FAILURES
            and self._failure_count % _RETRY_INTERVAL
        ):
            return None
        search = self._search_single_query if len(queries) == 1 else self._search_batch
        if (keys := search(queries, k)) is not None:
            self._failure_count = 0
        return keys

    def warm_up(self, batch_size: int, k: int) -> None:
        """Compile the kernels for `batch_size` queries, even if the bound fails on this data."""
        rows = self._references.array[:batch_size]
        if batch_size == 1:
            self._search_single_query(rows[:, : self._feature_count], k)
        else:
            self._run_bound_kernel(kernels.select_candidates, rows, k)
            self._score_candidates(rows, np.zeros(1, np.intp))

    def _search_single_query(self, query: FeatureMatrix, k: int) -> SortKeys | None:
        output = self._run_bound_kernel(kernels.search_single_query, query, k)
        if (candidate_count := output[0]) >= len(output):
            return None
        return np.sort(output[1 : 1 + candidate_count])[None, :k]

    def _search_batch(self, queries: FeatureMatrix, k: int) -> SortKeys | None:
        queries = pad_array(queries, len(queries), self._references.shape[1])
        mask = self._run_bound_kernel(kernels.select_candidates, queries, k)
        if len(positions := np.flatnonzero(mask)) > mask.size // kernels.SCAN_SPEED_RATIO:
            return None
        keys = self._score_candidates(queries, positions)
        keys.sort()
        tags = np.arange(len(queries))[:, None] << kernels.QUERY_SHIFT
        return np.asarray(keys[keys.searchsorted(tags) + np.arange(k)] - tags)

    def _score_candidates(self, queries: FeatureMatrix, positions: NDArray[np.intp]) -> SortKeys:
        bucket_count, _, lane_count = self._sums.shape
        score = partial(run_kernel, kernels.score_candidates, self._references, queries)
        score = partial(score, bucket_count=bucket_count, lane_count=lane_count)
        return map_index_batches(score, positions, _SCORING_BATCH_SIZE)

    def _run_bound_kernel(self, kernel: Kernel, queries: FeatureMatrix, k: int) -> NDArray[Any]:
        tables = self._membership, self._sums, self._half_totals, self._references
        _, max_k = plan_pruning(len(queries), k)
        return run_kernel(kernel, *tables, queries, _get_scalar(k), step=self._step, max_k=max_k)


def _choose_step(references: FeatureMatrix, membership: NDArray[np.float32]) -> int:
    """Return the least unit in which group sums and accumulators seldom saturate a byte."""
    sample = references[:: max(len(references) // _SAMPLE_SIZE, 1)]
    shuffled = np.random.default_rng(0).permutation(sample)
    mean_distance = np.abs(sample.astype(np.int16) - shuffled).sum(axis=1).mean()
    accumulator_range = _ACCUMULATOR_HEADROOM * mean_distance / kernels.ACCUMULATOR_COUNT
    return int(max(np.percentile(sample @ membership, 99), accumulator_range)) // 256 + 1


@cache
def _get_scalar(value: int) -> ResidentArray:
    return ResidentArray(np.array(value))
