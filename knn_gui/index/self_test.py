"""Check a backend against NumPy, and remember the result for this hardware and software."""

import hashlib
import json
import time
from collections.abc import Callable
from contextlib import suppress

import numpy as np

from knn_gui import __version__
from knn_gui.index.backend import FeatureMatrix, SearchBackend, pack_sort_keys
from knn_gui.index.runtime import DEVICE_ERRORS, summarize_error, tf
from knn_gui.system.paths import get_cache_directory

_FAILURE_LIFETIME_SECONDS = 24 * 3600
"""A failure may be temporary, as when another program fills the GPU's memory."""
_K = 31


def generate_references(row_count: int) -> FeatureMatrix:
    """Return seeded clusters of 300 features, with extreme rows, and an eighth that are equal."""
    random = np.random.default_rng(0)
    centres = random.integers(0, 248, (61, 300), np.uint8)
    noise = random.integers(0, 8, (row_count, 300), np.uint8)
    references: FeatureMatrix = np.resize(centres, noise.shape) + noise
    references[:2] = [[0], [255]]
    references[-row_count // 8 :] = references[2]
    return references


def check_backend(
    create_backend: Callable[[FeatureMatrix], SearchBackend], row_count: int, *query_counts: int
) -> str | None:
    """Return what is wrong with a search of each number of queries, or None."""
    references = generate_references(row_count)
    try:
        backend = create_backend(references)
        for queries in (references[:count] for count in query_counts):
            distances = np.array([np.abs(references - q.astype(np.int16)).sum(1) for q in queries])
            expected = np.sort(pack_sort_keys(distances, np.arange(row_count)))[:, :_K]
            if not np.array_equal(backend.search(queries, _K), expected):
                return f"its self-test gave wrong neighbours for a batch of {len(queries)}"
    except DEVICE_ERRORS as error:
        return f"its self-test failed ({summarize_error(str(error))})"
    return None


def remember_result(
    environment: str, run_test: Callable[[], str | None], retry_failure: bool = False
) -> str | None:
    """Return the stored result of `run_test` in `environment`, or else run it and store that."""
    digest = hashlib.sha256(f"{environment} {tf.__version__} {__version__}".encode()).hexdigest()
    path = get_cache_directory() / f"self-test-{digest[:16]}.json"
    with suppress(OSError, ValueError):
        failure: str | None = json.loads(path.read_bytes())
        is_fresh = time.time() < path.stat().st_mtime + _FAILURE_LIFETIME_SECONDS
        if failure is None or (is_fresh and not retry_failure):
            return failure
    failure = run_test()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(failure))
    return failure
