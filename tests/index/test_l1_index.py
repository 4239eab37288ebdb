import pickle

import numpy as np
import pytest

from knn_gui import L1Index
from knn_gui.index import runtime

from search_data import add_ties_and_extremes, assert_exact, generate_clusters

ROWS = np.zeros((4, 3), np.uint8)


@pytest.mark.parametrize("seed", range(10))
def test_any_shape_matches_numpy(seed):
    rng = np.random.default_rng(seed)
    row_count, feature_count, query_count = (int(2 ** rng.uniform(0, n)) for n in (11, 10, 6))
    references, queries = (
        add_ties_and_extremes(
            rng, rng.integers(0, rng.choice([2, 256]), (count, feature_count), np.uint8)
        )
        for count in (row_count, query_count)
    )
    index = L1Index(references)
    for k in {1, int(rng.integers(1, row_count + 1)), row_count}:
        assert_exact(index, references, queries, k)


def test_distances_to_chosen_references():
    rng = np.random.default_rng(7)
    references, indices = rng.integers(0, 256, (300, 70), np.uint8), rng.integers(300, size=9000)
    expected = np.abs(references[indices].astype(int) - references[5]).sum(axis=1)
    np.testing.assert_array_equal(
        L1Index(references).distances_to(references[5], indices), expected
    )


@pytest.mark.parametrize("index", [-1, 4, 63, 2**40])
def test_distances_to_rejects_an_index_out_of_range(index):
    with pytest.raises(ValueError, match=f"from 0 to 3, not {index}"):
        L1Index(ROWS).distances_to(ROWS[0], np.array([0, index]))


def test_distances_too_large_for_float32_stay_exact():
    references = np.full((3, 70_000), 255, np.uint8)
    references[1, 0], references[2, 0] = 254, 253
    assert_exact(L1Index(references), references, np.zeros((1, 70_000), np.uint8), 3)


def test_results_are_writeable():
    index, query = L1Index(ROWS), ROWS[:1]
    assert all(array.flags.writeable for array in [index.distances(query), *index.search(query)])


@pytest.mark.parametrize("row_count", [5, 8193])
def test_empty_input_gives_empty_results(row_count):
    references = generate_clusters(np.random.default_rng(2), row_count, 241)
    index = L1Index(references)
    neighbours = index.search(references[:0], k=2)
    assert neighbours.distances.shape == neighbours.indices.shape == (0, 2)
    assert index.distances_to(references[0], np.zeros(0, int)).shape == (0,)


def test_the_index_copies_the_references():
    references = generate_clusters(np.random.default_rng(2), 8193, 241)
    original, index = references.copy(), L1Index(references)
    references[:] = 0
    assert_exact(index, original, original[:12], 3)


def test_changing_k_or_filling_capacity_compiles_nothing():
    rows = np.random.default_rng(3).integers(0, 256, (900, 20), np.uint8)
    L1Index(rows[:70], capacity=1000).search(rows[:1], 1)
    compilation_count = runtime.trace_kernel.cache_info().misses
    for count, k in [(71, 5), (900, 64)]:
        assert_exact(L1Index(rows[:count], capacity=1000), rows[:count], rows[:2], k)
    assert runtime.trace_kernel.cache_info().misses == compilation_count


@pytest.mark.parametrize(
    ("references", "queries", "k", "error_type", "pattern"),
    [
        (ROWS.astype(float), ROWS, 1, TypeError, "uint8, not float64"),
        (ROWS.tolist(), ROWS, 1, TypeError, "not list"),
        (ROWS[:0], ROWS, 1, ValueError, "at least one row"),
        (ROWS, ROWS.astype(np.int8), 1, TypeError, "uint8, not int8"),
        (ROWS, ROWS[0], 1, ValueError, r"two dimensions.*\(3,\)"),
        (ROWS, ROWS[:, :2], 1, ValueError, r"3 columns.*\(4, 2\)"),
        (ROWS, ROWS, 0, ValueError, "not 0"),
        (ROWS, ROWS, 5, ValueError, "4 references, not 5"),
        (ROWS, ROWS, 1.5, TypeError, "not 1.5"),
    ],
)
def test_errors_quote_the_bad_value(references, queries, k, error_type, pattern):
    with pytest.raises(error_type, match=pattern):
        L1Index(references).search(queries, k)


def test_an_index_survives_pickling():
    references = np.random.default_rng(3).integers(0, 256, (300, 70), np.uint8)
    restored = pickle.loads(pickle.dumps(L1Index(references, "cpu")))
    assert restored.device.is_cpu_requested
    assert_exact(restored, references, references[:5], 3)
