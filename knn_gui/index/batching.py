"""Apply a kernel that was compiled for a fixed number of rows to any number of rows."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from knn_gui.system.parallel import map_parallel

type Array = NDArray[Any]

MAX_UNBATCHED_COUNT = 10
"""Up to this many rows take less time one by one than as a batch, or on several threads."""


def map_batches(kernel: Callable[[Array], Array], rows: Array, batch_size: int) -> Array:
    """Call `kernel` on exactly `batch_size` rows at a time, and concatenate the results.

    Fixed sizes bound the memory and never recompile. Many rows are shared among threads.
    """

    def run_batch(start: int) -> Array:
        batch = rows[start : start + batch_size]
        if len(batch) == batch_size:
            return kernel(batch)
        # Pad by repetition, since rows of zeros may be far harder to search for.
        return kernel(np.resize(batch, (batch_size, *rows.shape[1:])))[: len(batch)]

    if len(rows) == batch_size:
        return kernel(rows).copy()
    map_starts = map_parallel if len(rows) > max(MAX_UNBATCHED_COUNT, batch_size) else map
    return np.concatenate(list(map_starts(run_batch, range(0, len(rows) or 1, batch_size))))


def map_index_batches(kernel: Callable[[Array], Array], indices: Array, batch_size: int) -> Array:
    """Like `map_batches`, but on the calling thread, and padding with index 0."""
    starts = range(0, len(indices) or 1, batch_size)
    batches = (pad_array(indices[start : start + batch_size], batch_size) for start in starts)
    return np.concatenate(list(map(kernel, batches)))[: len(indices)]


def pad_array(array: Array, *shape: int) -> Array:
    """Return `array` with its leading axes zero-padded to `shape`; itself, if it has that shape."""
    if array.shape[: len(shape)] == shape:
        return array
    padded = np.zeros(shape + array.shape[len(shape) :], array.dtype)
    padded[tuple(map(slice, array.shape))] = array
    return padded


def round_up(count: int, multiple: int) -> int:
    return -(-count // multiple) * multiple


def round_up_to_power_of_two(count: int) -> int:
    return 1 << (count - 1).bit_length()
