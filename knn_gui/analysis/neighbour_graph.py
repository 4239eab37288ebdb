"""The symmetric k-nearest-neighbour graph of a reference set, and its cache on disk."""

import hashlib
from collections.abc import Callable
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from knn_gui.classification.reference_set import ReferenceSet
from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS
from knn_gui.core.examples import PAGE_SIZE
from knn_gui.core.progress import Progress, ProgressCallback
from knn_gui.index.backend import FeatureMatrix
from knn_gui.index.l1_index import L1Index, Neighbours
from knn_gui.system.array_cache import load_or_compute

NEIGHBOUR_COUNT = 15
_USER_SEARCH_COUNT = 32
"""A user example's search also returns references that are not nodes, so it asks for more."""
_BATCH_SIZE = 512


def compute_edge_weights(distances: NDArray[np.integer]) -> NDArray[np.float64]:
    """Return (distance + 1)⁴. A sparse matrix would drop a duplicate's edge if it weighed 0.

    With plain distances, a shortest path takes a few long steps through malformed examples.
    """
    return np.square(np.square(distances + 1.0))


def build_graph(
    references: ReferenceSet, is_node: NDArray[np.bool_], on_progress: ProgressCallback
) -> csr_array:
    """Return the symmetric (n, n) edge weights between the references in `is_node`, by position.

    The first built-in batch is linked within itself, so that its cache entries outlive any change
    to the user's examples. Those are linked to all nodes.
    """
    dataset, blocks = references.dataset, []
    user_count = int(references.metadata.is_user_example.sum())
    batch = next((b for b in dataset.batches if b.collection in BUILT_IN_COLLECTIONS), None)
    total = user_count + len(batch or ())

    def report_progress(offset: int, completed: int) -> None:
        on_progress(Progress(offset + completed, total))

    if user_count:
        features = np.concatenate([shard.features for shard in references.shards])
        search = partial(references.search_neighbours, count=_USER_SEARCH_COUNT)
        name, report = f"graph of {dataset.collections}", partial(report_progress, 0)
        blocks.append((0, _load_neighbours(name, features, user_count, search, report, True)))
    if batch:
        features = references.shards[-1].features[: len(batch)]
        get_index = cache(partial(L1Index, features, references.matcher.device))

        def search_batch(queries: FeatureMatrix) -> Neighbours:
            return get_index().search(queries, NEIGHBOUR_COUNT + 1)

        name, report = f"graph of {batch.collection}", partial(report_progress, user_count)
        neighbours = _load_neighbours(name, features, len(batch), search_batch, report, False)
        blocks.append((user_count, neighbours))
    edges = [_select_edges(offset, neighbours, is_node) for offset, neighbours in blocks]
    rows, columns, distances = map(np.concatenate, zip(*edges, strict=True))
    graph = csr_array((compute_edge_weights(distances), (rows, columns)), (len(dataset),) * 2)
    return graph.maximum(graph.T)


def _select_edges(
    offset: int, neighbours: Neighbours, is_node: NDArray[np.bool_]
) -> tuple[NDArray[np.int32], ...]:
    """Return the rows, columns and distances of each node's edges to its nearest other nodes.

    The rows and indices of `neighbours` count from position `offset`.
    """
    columns = neighbours.indices + np.int32(offset)
    rows = np.arange(offset, offset + len(columns), dtype=np.int32)[:, None]
    mask = is_node[rows] & is_node[columns] & (rows != columns)
    mask &= mask.cumsum(axis=1, dtype=np.int8) <= NEIGHBOUR_COUNT
    return np.broadcast_to(rows, mask.shape)[mask], columns[mask], neighbours.distances[mask]


def _load_neighbours(
    name: str,
    features: FeatureMatrix,
    query_count: int,
    search: Callable[[FeatureMatrix], Neighbours],
    report_progress: Callable[[int], None],
    is_private: bool,
) -> Neighbours:
    """Return the results of `search` for the first `query_count` of `features`, which it searches.

    Each page of results is cached by itself, so that a cancelled job resumes where it stopped.
    """

    def search_rows(start: int, stop: int) -> NDArray[np.int32]:
        results = []
        for row in range(start, stop, _BATCH_SIZE):
            report_progress(row)
            results.append(search(features[row:stop][:_BATCH_SIZE]))
        return np.concatenate(results, axis=1)

    digest = hashlib.sha256(np.ascontiguousarray(features).data).digest()
    pages = []
    for start in range(0, query_count, PAGE_SIZE):
        stop = min(start + PAGE_SIZE, query_count)
        key = f"{stop} {NEIGHBOUR_COUNT} {_USER_SEARCH_COUNT}".encode()
        compute = partial(search_rows, start, stop)
        pages.append(load_or_compute(f"{name} {start}", [digest, key], compute, is_private))
    return Neighbours(*np.concatenate(pages, axis=1))
