"""The CPU's search backend: pruning where it applies, and otherwise a brute-force scan."""

from functools import partial
from threading import Lock

from knn_gui.index.backend import FeatureMatrix, SortKeys
from knn_gui.index.batching import map_batches
from knn_gui.index.cpu.brute_force import BruteForceSearch
from knn_gui.index.cpu.lower_bound import LowerBoundSearch, is_pruning_supported, plan_pruning

_MIN_BUILD_QUERY_COUNT = 256
"""This many queries at once repay building the lower bound, even for a lazy backend."""


class CpuBackend:
    """If `is_lazy`, a small search is scanned unless its pruning kernels are already compiled."""

    def __init__(self, brute_force: BruteForceSearch, is_lazy: bool = False) -> None:
        self._brute_force, self._is_lazy = brute_force, is_lazy
        self._lower_bound: LowerBoundSearch | None = None
        self._build_lock = Lock()
        self._compiled_plans: set[tuple[int, int]] = set()

    def search(self, queries: FeatureMatrix, k: int) -> SortKeys:
        batch_size, _ = plan = plan_pruning(len(queries), k)
        may_compile = not self._is_lazy or len(queries) >= _MIN_BUILD_QUERY_COUNT
        if (may_compile or plan in self._compiled_plans) and (bound := self._get_lower_bound(k)):
            keys = map_batches(partial(self._search_batch, bound, k=k), queries, batch_size)
            self._compiled_plans.add(plan)
            return keys
        return self._brute_force.search(queries, k)

    def warm_up(self, query_count: int, k: int) -> None:
        self._brute_force.search(self._brute_force.references[:1].repeat(query_count, axis=0), k)
        if lower_bound := self._get_lower_bound(k):
            batch_size, _ = plan = plan_pruning(query_count, k)
            lower_bound.warm_up(batch_size, k)
            self._compiled_plans.add(plan)

    def _get_lower_bound(self, k: int) -> LowerBoundSearch | None:
        brute_force = self._brute_force
        if not is_pruning_supported(brute_force.row_count, brute_force.feature_count, k):
            return None
        with self._build_lock:
            self._lower_bound = self._lower_bound or LowerBoundSearch(brute_force)
        return self._lower_bound

    def _search_batch(
        self, lower_bound: LowerBoundSearch, queries: FeatureMatrix, k: int
    ) -> SortKeys:
        keys = lower_bound.search(queries, k)
        return self._brute_force.search(queries, k) if keys is None else keys
