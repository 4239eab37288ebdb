"""Time `L1Index` beside its installed peers, in one process and on the same queries."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from knn_gui.errors import DeviceError
from knn_gui.index.backend import FeatureMatrix
from knn_gui.index.l1_index import L1Index
from knn_gui.index.peers import PEERS, DistanceSearch

K = 10
ROUND_COUNT = 5
_TURN_SECONDS = 0.15
_MIN_BATCH_SIZE, _MAX_BATCH_SIZE = 64, 2048
_BATCH_SECONDS = 1.0


@dataclass(frozen=True)
class SearchTiming:
    """Median seconds a query, from queries in host memory to results there."""

    name: str
    single_seconds: float
    batched_seconds: float


def time_searches(
    references: FeatureMatrix, queries: FeatureMatrix, device: str
) -> list[SearchTiming]:
    """Return the timing of `L1Index` on `device`, "cpu" or "gpu", and then of each installed peer.

    The searches take turns, so that a slow moment of the machine affects them all. Raises
    DeviceError if their distances disagree, or if the GPU fails meanwhile.
    """
    index = L1Index(references, device)
    searches: dict[str, DistanceSearch] = {"L1Index": lambda rows: index.search(rows, K).distances}
    for name, build_search in PEERS[device.upper()].items():
        with suppress(ImportError):
            searches[name] = build_search(references, K)
    for sample in (queries[:1], queries[:_MIN_BATCH_SIZE]):
        expected = searches["L1Index"](sample)
        for name, search in searches.items():
            if not np.array_equal(search(sample), expected):
                raise DeviceError(f"L1Index and {name} give different distances on the {device}.")

    batch_sizes = {name: _choose_batch_size(search, queries) for name, search in searches.items()}
    rounds = [
        [
            [np.median([*_time_calls(search, queries, size)]) for size in (1, batch_sizes[name])]
            for name, search in searches.items()
        ]
        for _ in range(ROUND_COUNT)
    ]
    if index.device.kind != device.upper():
        raise DeviceError(f"The benchmark stopped, because {index.device.cpu_reason}.")
    return list(map(SearchTiming, searches, *np.median(rounds, axis=0).T.tolist()))


def _choose_batch_size(search: DistanceSearch, queries: FeatureMatrix) -> int:
    """Return the full batch size, or less for a search that would take over a second for it."""
    affordable_size = int(_BATCH_SECONDS / next(_time_calls(search, queries, _MIN_BATCH_SIZE)))
    return min(max(affordable_size, _MIN_BATCH_SIZE), _MAX_BATCH_SIZE, len(queries))


def _time_calls(search: DistanceSearch, queries: FeatureMatrix, batch_size: int) -> Iterator[float]:
    """Yield the seconds a query of successive batches, for one turn."""
    deadline = time.perf_counter() + _TURN_SECONDS
    for start in range(0, len(queries) - batch_size + 1, batch_size):
        start_time = time.perf_counter()
        search(queries[start : start + batch_size])
        yield (time.perf_counter() - start_time) / batch_size
        if time.perf_counter() > deadline:
            return
