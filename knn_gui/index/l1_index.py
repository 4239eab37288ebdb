"""The exact L1 nearest-neighbour index."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from knn_gui.index.backend import INDEX_BITS, FeatureMatrix, SearchBackend, SortKeys, pack_sort_keys
from knn_gui.index.cpu.backend import CpuBackend
from knn_gui.index.cpu.brute_force import BruteForceSearch, RowReducer
from knn_gui.index.device import Device, select_device
from knn_gui.index.gpu.backend import GpuBackend
from knn_gui.index.migration import MigratingBackend

MAX_FEATURE_COUNT = 2**20
_MIN_GPU_ROW_COUNT = 8193
"""A smaller index does not repay a GPU's compilation, which takes seconds for each size."""


class Neighbours(NamedTuple):
    """(m, k) arrays: a row for each query, nearest first, ties to the lowest index."""

    distances: NDArray[np.int32]
    indices: NDArray[np.int32]

    @classmethod
    def from_unsorted(cls, distances: NDArray[np.int32], indices: NDArray[np.integer]) -> Self:
        """Sort along the last axis. NumPy sorts one packed key several times faster than two."""
        return cls.from_sort_keys(np.sort(pack_sort_keys(distances, indices)))

    @classmethod
    def from_sort_keys(cls, keys: SortKeys) -> Self:
        return cls((keys >> INDEX_BITS).astype(np.int32), keys.astype(np.int32))

    def take_nearest(self, count: int) -> Neighbours:
        return Neighbours(self.distances[..., :count], self.indices[..., :count])


class L1Index:
    """Exact nearest neighbours by the sum of absolute differences. Build once, query often.

    Parameters
    ----------
    references : uint8 array of shape (n, d)
        With d up to 1,048,576. It is copied.
    device : {"auto", "cpu", "gpu"}, default "auto"
        Where `search` runs, if n is above 8,192; the results are the same. "auto" starts on the
        CPU, and moves to a GPU once searches have taken 2 s in all. "gpu" waits for the GPU.
    capacity : int, optional
        Compiling takes a moment for each new n. Indexes that are given the same capacity, at
        least their n, share compiled programs.
    lazy : bool, default False
        Building the CPU's lower bound takes about half a second. If lazy, small searches get a
        full scan instead, until `warm_up` is called.

    Raises
    ------
    TypeError, ValueError
        From any method: for a wrong dtype, and for a wrong shape, index or k.

    Examples
    --------
    Of references at the same distance, the lowest index comes first.

    >>> index = L1Index(np.array([[0, 0], [9, 0], [0, 9]], np.uint8))
    >>> distances, indices = index.search(np.array([[5, 5]], np.uint8), k=2)
    >>> distances.tolist(), indices.tolist()
    ([[9, 9]], [[1, 2]])
    """

    def __init__(
        self,
        references: FeatureMatrix,
        device: str | Device = "auto",
        *,
        capacity: int = 0,
        lazy: bool = False,
    ) -> None:
        _check_matrix("references", references)
        if 0 in references.shape or references.shape[1] > MAX_FEATURE_COUNT:
            raise ValueError(
                f"references need at least one row, and 1 to {MAX_FEATURE_COUNT:,} columns,"
                f" not shape {references.shape}"
            )
        self.shape: tuple[int, int] = references.shape
        self.device = device if isinstance(device, Device) else select_device(device)
        self._brute_force = BruteForceSearch(references, capacity)
        self._backend: SearchBackend = CpuBackend(self._brute_force, lazy)
        if not self.device.cpu_reason and len(self) >= _MIN_GPU_ROW_COUNT:
            gpu_backend = GpuBackend(self.references, self.device.gpu_name)
            self._backend = MigratingBackend(self._backend, gpu_backend, self.device)

    @property
    def references(self) -> FeatureMatrix:
        """A read-only view of the index's copy."""
        return self._brute_force.references

    def __len__(self) -> int:
        return self.shape[0]

    def __reduce__(self) -> tuple[type[Self], tuple[FeatureMatrix, str]]:
        """Pickle the references alone. "gpu" becomes "auto", so that any machine can load it."""
        return type(self), (self.references, "cpu" if self.device.is_cpu_requested else "auto")

    def search(self, queries: FeatureMatrix, k: int = 1) -> Neighbours:
        """Return the k nearest references of each row of `queries`, uint8 of shape (m, d)."""
        self._check_queries(queries)
        if isinstance(k, bool) or not isinstance(k, int | np.integer):
            raise TypeError(f"k must be an integer, not {k!r}")
        if not 1 <= k <= len(self):
            raise ValueError(f"k must be from 1 to the {len(self):,} references, not {k}")
        return Neighbours.from_sort_keys(self._backend.search(queries, int(k)))

    def distances(
        self, queries: FeatureMatrix, reduce_rows: RowReducer = np.asarray
    ) -> NDArray[np.int32]:
        """Return the (m, n) distances from each query to every reference, computed on the CPU.

        `reduce_rows` is applied to a few rows at a time, so that all need not be held at once.
        """
        self._check_queries(queries)
        return self._brute_force.compute_distances(queries, reduce_rows)

    def distances_to(
        self, query: NDArray[np.uint8], indices: NDArray[np.integer]
    ) -> NDArray[np.int32]:
        """Return the distances from one query, of shape (d,), to the references at `indices`."""
        self._check_queries(query[None])
        if indices.dtype.kind not in "iu":
            raise TypeError(f"indices must have an integer dtype, not {indices.dtype}")
        if len(invalid := indices[(indices < 0) | (indices >= len(self))]):
            raise ValueError(f"indices must be from 0 to {len(self) - 1:,}, not {invalid[0]}")
        return self._brute_force.compute_distances_to(query, indices)

    def warm_up(self, k: int, query_count: int = 1) -> None:
        """Build and compile now all that searches of `query_count` queries might wait for."""
        self.distances(self.references[:1].repeat(query_count, axis=0))
        self.distances_to(self.references[0], np.zeros(1, int))
        self._backend.warm_up(query_count, k)

    def _check_queries(self, queries: FeatureMatrix) -> None:
        _check_matrix("queries", queries)
        if queries.shape[1] != self.shape[1]:
            raise ValueError(
                f"queries must have {self.shape[1]} columns, as the references do,"
                f" not shape {queries.shape}"
            )


def _check_matrix(name: str, matrix: object) -> None:
    if not isinstance(matrix, np.ndarray):
        raise TypeError(f"{name} must be a NumPy array of uint8, not {type(matrix).__name__}")
    if matrix.dtype != np.uint8:
        raise TypeError(f"{name} must have dtype uint8, not {matrix.dtype}")
    if matrix.ndim != 2:
        raise ValueError(f"{name} must have two dimensions, a row each, not shape {matrix.shape}")
