"""A disk cache of computed arrays. An entry that cannot be read or written is recomputed."""

import hashlib
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from knn_gui.system import paths
from knn_gui.system.atomic_write import write_atomically
from knn_gui.system.erasure import overwrite_with_zeros

_PRIVATE_FILENAME = re.compile(r"((private-)?[0-9a-f]{16}|mine-\d+)\.npz")
"""Also matches the names that releases used: a bare hash (schema 2) or `mine-PAGE` (schema 1)."""
_GENERATION_FILENAME = "generation"
"""Holds a random token, which every erasure replaces."""


def load_or_compute(
    name: str,
    inputs: list[bytes | memoryview],
    compute: Callable[[], NDArray[Any]],
    is_private: bool = True,
    subdirectory: str = "",
) -> NDArray[Any]:
    """Return the array cached as `name` for exactly these `inputs`, or else cache `compute()`.

    An entry `is_private` if it derives from the user's examples. It then has no `subdirectory`.
    """
    digest = hashlib.sha256()
    for part in inputs:
        digest.update(part)
    key = digest.hexdigest()
    prefix = "private" if is_private else "built-in"
    # `name` may contain user text, so it is hashed to make a safe file name.
    name_hash = hashlib.sha256(name.encode()).hexdigest()[:16]
    path = paths.get_cache_directory() / subdirectory / f"{prefix}-{name_hash}.npz"
    # A corrupt file can raise almost any exception. The zip's CRC detects silent corruption.
    with suppress(Exception), path.open("rb") as file, np.load(file) as stored:
        array: NDArray[Any] = stored[key]
        return array
    with repeat_concurrent_erasure():
        array = compute()
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with write_atomically(path) as temporary_path:
                np.savez(temporary_path, allow_pickle=False, **{key: array})
    return array


def remove_oldest_entries(subdirectory: str, max_count: int) -> None:
    """Delete all but the `max_count` most recently written entries of `subdirectory`."""
    with suppress(OSError):
        entries = (paths.get_cache_directory() / subdirectory).glob("*.npz")
        for path in sorted(entries, key=os.path.getmtime)[:-max_count]:
            path.unlink()


def erase_private_entries() -> None:
    """Overwrite and delete every entry that derives from the user's examples, or raise OSError."""
    with suppress(OSError):  # A cache that cannot be written gains no entries either.
        paths.get_cache_directory().mkdir(parents=True, exist_ok=True)
        (paths.get_cache_directory() / _GENERATION_FILENAME).write_bytes(os.urandom(8))
    _erase_private_files()


@contextmanager
def repeat_concurrent_erasure() -> Iterator[None]:
    """Erase again on exit if an erasure ran meanwhile: the block may have cached erased data."""
    generation = _read_generation()
    try:
        yield
    finally:
        if _read_generation() != generation:
            with suppress(OSError):
                _erase_private_files()


def _read_generation() -> bytes | None:
    with suppress(OSError):
        return (paths.get_cache_directory() / _GENERATION_FILENAME).read_bytes()
    return None


def _erase_private_files() -> None:
    try:
        files = list(paths.get_cache_directory().iterdir())
    except FileNotFoundError, NotADirectoryError:
        return
    # A killed writer leaves its file in a hidden temporary directory.
    for path in [*files, *paths.get_cache_directory().glob(".*/*.npz")]:
        if _PRIVATE_FILENAME.fullmatch(path.name):
            overwrite_with_zeros(path)
            path.unlink(missing_ok=True)
