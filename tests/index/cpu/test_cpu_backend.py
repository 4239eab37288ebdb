import numpy as np
import pytest

from knn_gui import L1Index
from knn_gui.datasets import built_in
from knn_gui.index import runtime
from knn_gui.index.cpu import brute_force, lower_bound
from knn_gui.index.cpu.brute_force import scan_top_k
from knn_gui.index.cpu.pruning_kernels import search_single_query, select_candidates
from knn_gui.index.device import select_device

from search_data import add_ties_and_extremes, assert_exact, generate_clusters, search_brute_force


@pytest.fixture
def executed_kernels(monkeypatch):
    kernels = []
    select_device("auto")  # Its self-test runs a kernel too.

    def record_kernel(kernel, *arrays, **constants):
        kernels.append(kernel)
        return runtime.run_kernel(kernel, *arrays, **constants)

    for module in (brute_force, lower_bound):
        monkeypatch.setattr(module, "run_kernel", record_kernel)
    return kernels


@pytest.mark.parametrize(("row_count", "feature_count"), [(8193, 241), (9001, 1100)])
def test_pruned_search_matches_numpy_with_ties(row_count, feature_count, executed_kernels):
    rng = np.random.default_rng(feature_count)
    rows = generate_clusters(rng, row_count + 50, feature_count)
    references, queries = rows[50:], rows[:50]
    references[rng.integers(row_count, size=700)] = queries[1]
    references[-2], references[-1] = 0, 255
    index = L1Index(references)
    assert_exact(index, references, queries, 100)
    assert select_candidates in executed_kernels
    assert scan_top_k not in executed_kernels
    assert_exact(index, references, queries, 128)
    for k in (1, 64):
        assert_exact(index, references, add_ties_and_extremes(rng, queries[:6]), k)


@pytest.mark.parametrize("seed", range(2))
def test_rounding_the_sums_loses_no_neighbour(seed, executed_kernels):
    """Neighbours differ so little here that the rounding is as large as their distances."""
    rng = np.random.default_rng(seed)
    centres, noise = rng.integers(0, 255, (10, 241)), rng.random((8250, 241)) < 0.02
    rows = (centres[rng.integers(10, size=8250)] + noise).astype(np.uint8)
    assert_exact(L1Index(rows[57:]), rows[57:], rows[:57], 100)
    assert scan_top_k not in executed_kernels


@pytest.mark.parametrize("row_count", [9000, 2**18])
def test_references_sorted_by_cluster_are_still_pruned(row_count, executed_kernels):
    rows = np.resize(generate_clusters(np.random.default_rng(5), 9000, 128), (row_count, 128))
    references = rows[np.lexsort(rows[:, :17:8].T // 8)]
    assert_exact(L1Index(references), references, rows[:11], 31)
    assert scan_top_k not in executed_kernels


@pytest.mark.parametrize("kind", ["noise", "all equal", "all zero", "far queries"])
def test_exact_where_the_bound_prunes_nothing(kind):
    rng = np.random.default_rng(0)
    references, queries = (rng.integers(0, 256, (n, 241), np.uint8) for n in (8193, 12))
    if kind == "far queries":
        references, queries = references // 64, queries | 240
    elif kind != "noise":
        references[:] = references[0] * (kind == "all equal")
    index = L1Index(references)
    assert_exact(index, references, queries[:1], 10)
    assert_exact(index, references, queries, 10)


def generate_mostly_equal_rows():
    """Return references on which the bound fails for the first row, but not for the last rows."""
    references = generate_clusters(np.random.default_rng(4), 8193, 241)
    references[:6000] = references[0]
    return references


def test_a_failing_bound_is_skipped_and_later_retried(executed_kernels):
    references = generate_mostly_equal_rows()
    index = L1Index(references)
    for _ in range(24):
        assert_exact(index, references, references[:1], 10)
    assert executed_kernels.count(scan_top_k) == 24
    assert executed_kernels.count(search_single_query) <= 6
    for query in references[-10:]:
        assert_exact(index, references, query[None], 1)
    assert executed_kernels[-1] is not scan_top_k


def test_a_lazy_index_scans_until_warmed_up_and_then_compiles_no_more(executed_kernels):
    references = generate_mostly_equal_rows()
    index = L1Index(references, lazy=True)
    assert_exact(index, references, references[-1:], 10)
    assert executed_kernels == [scan_top_k]
    index.warm_up(10)
    index.warm_up(10, query_count=70)
    compilation_count = runtime.trace_kernel.cache_info().misses
    executed_kernels.clear()
    assert_exact(index, references, np.vstack([references[-8:], 255 - references[:1]]), 10)
    assert_exact(index, references, references[-70:], 3)
    assert {search_single_query, select_candidates} <= set(executed_kernels)
    assert runtime.trace_kernel.cache_info().misses == compilation_count


def test_mnist_one_at_a_time_and_in_a_batch():
    pixels = built_in.load_collection("mnist").images.reshape(-1, 784)
    references, queries = pixels[:12_000], pixels[-150:]
    index = L1Index(references)
    assert_exact(index, references, queries, 10)
    assert_exact(index, references, queries[:2], 10)
    expected, _ = search_brute_force(references, queries[:1], 12_000)
    np.testing.assert_array_equal(np.sort(index.distances(queries[:1])), expected)


def test_works_without_xla(monkeypatch):
    rows = generate_clusters(np.random.default_rng(1), 8300, 240)
    index = L1Index(rows[3:])
    monkeypatch.setattr(runtime, "is_xla_enabled", False)
    assert_exact(index, rows[3:], rows[:3], 5)
    assert_exact(index, rows[3:], rows[:3], 100)
