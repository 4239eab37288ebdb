"""The GPU's search backend: which kernel serves a search, and in what batches."""

from functools import cached_property
from threading import Lock
from typing import NamedTuple

import numpy as np

from knn_gui.index.backend import FeatureMatrix, SortKeys
from knn_gui.index.batching import map_batches, pad_array, round_up, round_up_to_power_of_two
from knn_gui.index.gpu import lower_bound
from knn_gui.index.gpu.brute_force import scan_top_k
from knn_gui.index.gpu.session import DeviceSession, Program
from knn_gui.index.runtime import Tensor

_ROW_ALIGNMENT_BYTES = 16
_MIN_COMPILED_K = 32
_SCAN_BATCH_SIZE = 16

_PRUNING_BATCH_SIZE = 512
_MIN_PRUNING_QUERY_COUNT = 48
_MAX_PRUNING_K = 128
_MAX_SEGMENT_COUNT = 8
_MAX_CLIPPED_ROW_BYTES = 2560
# These two keep a search within a 4 GB card, with four batches in flight.
_MAX_CLIPPED_TABLE_BYTES = 2**29
_MAX_BATCH_DISTANCE_COUNT = 2**26


class SearchPlan(NamedTuple):
    """Identifies a compiled program. Searches with equal plans need no further compilation."""

    is_pruned: bool
    batch_size: int
    k: int


class GpuBackend:
    """Exact search on `device_name`. Nothing touches the device before the first search."""

    def __init__(self, references: FeatureMatrix, device_name: str) -> None:
        self._references, self._device_name = references, device_name
        self._shape = (
            round_up(len(references), lower_bound.BUCKET_COUNT),
            round_up(references.shape[1], _ROW_ALIGNMENT_BYTES),
        )
        row_bytes = min(_MAX_CLIPPED_ROW_BYTES, _MAX_CLIPPED_TABLE_BYTES // self._shape[0])
        self._segment_count = min(row_bytes // self._shape[1], _MAX_SEGMENT_COUNT)
        self._programs: dict[SearchPlan, Program] = {}
        self._build_lock = Lock()

    def plan_search(self, query_count: int, k: int) -> SearchPlan:
        is_pruned = (
            query_count >= _MIN_PRUNING_QUERY_COUNT
            and k <= _MAX_PRUNING_K
            and self._segment_count >= 2
            and self._shape[0] > lower_bound.CANDIDATE_CAPACITY
        )
        if is_pruned:
            return self._make_plan(True, _PRUNING_BATCH_SIZE, k)
        return self._make_plan(False, _SCAN_BATCH_SIZE if query_count > 1 else 1, k)

    def search(self, queries: FeatureMatrix, k: int) -> SortKeys:
        words = np.ascontiguousarray(pad_array(queries, len(queries), self._shape[1])).view("<u4")
        keys = self._run_plan(plan := self.plan_search(len(queries), k), words)
        if plan.is_pruned and (has_overflow := keys[:, 0] == lower_bound.OVERFLOW).any():
            scan_plan = self._make_plan(False, _SCAN_BATCH_SIZE, k)
            keys[has_overflow] = self._run_plan(scan_plan, words[has_overflow])
        return keys[:, :k]

    def warm_up(self, query_count: int, k: int) -> None:
        self._get_program(plan := self.plan_search(query_count, k))
        if plan.is_pruned:
            self._get_program(self._make_plan(False, _SCAN_BATCH_SIZE, k))

    def _make_plan(self, is_pruned: bool, batch_size: int, k: int) -> SearchPlan:
        max_batch_size = max(_MAX_BATCH_DISTANCE_COUNT // self._shape[0], 1)
        rounded_k = max(round_up_to_power_of_two(k), _MIN_COMPILED_K)
        return SearchPlan(
            is_pruned, min(batch_size, max_batch_size), min(rounded_k, self._shape[0])
        )

    def _run_plan(self, plan: SearchPlan, words: np.ndarray) -> SortKeys:
        return map_batches(self._get_program(plan), words, plan.batch_size)

    def _get_program(self, plan: SearchPlan) -> Program:
        if plan not in self._programs:
            with self._build_lock:
                self._programs[plan] = self._programs.get(plan) or self._build_program(plan)
        return self._programs[plan]

    def _build_program(self, plan: SearchPlan) -> Program:
        example = np.zeros((plan.batch_size, self._shape[1] // 4), np.uint32)
        constants = {"row_count": len(self._references), "k": plan.k}
        if not plan.is_pruned:
            return self._session.build_program(scan_top_k, [self._table], example, **constants)
        segments, clipped_table = self._clipped_table
        variables = [self._table, clipped_table]
        return self._session.build_program(
            lower_bound.prune_top_k, variables, example, segments=segments, **constants
        )

    @cached_property
    def _session(self) -> DeviceSession:
        return DeviceSession(self._device_name)

    @cached_property
    def _table(self) -> Tensor:
        padded = np.ascontiguousarray(pad_array(self._references, *self._shape))
        return self._session.upload_array(padded.view("<u4"))

    @cached_property
    def _clipped_table(self) -> tuple[lower_bound.Segments, Tensor]:
        padded = pad_array(self._references, *self._shape)
        segments = lower_bound.Segments.from_references(
            padded[: len(self._references)], self._segment_count
        )
        return segments, self._session.upload_array(segments.clip_rows(padded))
