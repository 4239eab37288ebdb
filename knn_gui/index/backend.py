"""The protocol of a search backend, and the sort keys in which backends return neighbours."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

type FeatureMatrix = NDArray[np.uint8]
"""Shape (row_count, feature_count)."""
type SortKeys = NDArray[np.int64]
"""`distance << INDEX_BITS | index`: ascending order is nearest first, ties to the lowest index."""

INDEX_BITS = 32
PADDING_DISTANCE = 2**29
"""The distance assigned to padding rows, which exceeds every real distance."""


class SearchBackend(Protocol):
    """Exact k-nearest-neighbour search of fixed references. It may be called from any thread."""

    def search(self, queries: FeatureMatrix, k: int) -> SortKeys:
        """Return the (query_count, k) smallest sort keys of each query, in ascending order."""

    def warm_up(self, query_count: int, k: int) -> None:
        """Build and compile everything that such a search may need."""


def pack_sort_keys(distances: NDArray[np.int32], indices: NDArray[np.integer]) -> SortKeys:
    return distances.astype(np.int64) << INDEX_BITS | indices
